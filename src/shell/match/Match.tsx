import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { headlineOf, ownPlaceLine } from '../../kit/results/ui/headline';
import type { MatchView } from '../../room/api';
import { Announcement, Button, language, toast } from '../../ui';
import { askFeatures } from '../feature';
import { Boundary, Broken, Loading } from '../page/Notice';
import { tallyAfter } from '../results/counting';
import { Reveal, useReveal } from './Reveal';
import { Curtain } from './Curtain';
import { isAloneIn } from '../session/auto-pause';
import { markPlayed } from '../modes/HowTo';
import { modeOnDemand, type LoadedMode } from '../modes/modes';
import { showRefusal } from '../session/refusals';
import { isPaused, type RoomProps } from '../visit/context';
import { t } from './messages';

interface MatchProps extends RoomProps {
  match: MatchView;
  quit?(): void;
  /** More buttons, for a pause that a player asked for and for a screen that has failed. */
  whilePaused?: ComponentChildren;
  /** Stands beside the game. */
  children?: ComponentChildren;
}

export function Match(props: MatchProps): VNode {
  const { context, match } = props;
  const loaded = modeOnDemand(match.mode);
  const paused = isPaused(context);
  const revealed = useReveal(context);
  const isHeld = !!match.ending && (context.room.isHeld || context.visit.kind === 'solo');
  // A game that waits for its only player would wait at a broken screen for ever, also after a reload.
  const [movesMade, setMovesMade] = useState(0);
  const moveOn = async (): Promise<void> => {
    if (!(await context.session.command({ type: 'stand-in' }))) setMovesMade(movesMade + 1);
    else toast(t.noMoveDue);
  };
  const waysOn = isAloneIn(context.room) && !match.ending && (
    <>
      <Button variant="action" icon="skip" onClick={moveOn}>
        {t.moveForMe}
      </Button>
      {props.whilePaused}
    </>
  );
  return (
    <div class="match">
      <div class="stage" inert={paused} data-held={isHeld || undefined}>
        <Boundary retryOn={`${match.id} ${match.key} ${movesMade}`} waysOn={waysOn}>
          {loaded === 'failed' && <Broken cause="load" />}
          {loaded === null && <Loading />}
          {revealed !== null && <Reveal context={context} shown={revealed} />}
          {revealed === null && loaded && loaded !== 'failed' && (
            <Screen key={match.id} {...props} loaded={loaded} />
          )}
        </Boundary>
      </div>
      {props.children}
      {paused && <Curtain context={context}>{props.whilePaused}</Curtain>}
    </div>
  );
}

function Screen({ context, match, loaded, quit }: MatchProps & { loaded: LoadedMode }): VNode {
  const { session, room } = context;
  const { ui, mode } = loaded;
  const me = context.me !== null && room.seated.includes(context.me) ? context.me : null;
  useEffect(() => void ((me !== null || context.tv) && markPlayed(mode.id)), [me]);
  const announcement = useMemo(() => {
    const { view, ending } = match;
    const onlooker = { me, player: context.player };
    const outcome = ending ? [headlineOf(ending, onlooker), ownPlaceLine(ending, onlooker)] : [];
    return [ui.announce(view, me), ...outcome.map((line) => line && `\n${line}`)];
  }, [match.key, language.value]);
  const { now, send } = useMemo(
    () => ({
      now: () => session.now(),
      async send(action: { type: string }) {
        const reason = await session.act(action);
        // In a game of many steps a second, one is nearly always under way when the phase ends.
        return reason === 'late' && mode.realTime ? reason : showRefusal(reason, ui);
      },
    }),
    [session],
  );
  return (
    <>
      <ui.Screen
        view={match.view}
        me={me}
        isOwner={context.runsGames}
        ownsRoom={context.runsGames}
        isAlone={context.visit.kind === 'solo'}
        isLent={askFeatures((part) => part.isDeviceLent?.(room, context.me))}
        tv={context.tv}
        hasBigScreen={context.members.some(
          ({ kind, presence }) => kind === 'screen' && presence !== 'away',
        )}
        matchId={match.id}
        player={context.player}
        result={match.ending}
        bests={tallyAfter(match.id)?.before.bests ?? {}}
        now={now}
        send={send}
        quit={quit ?? (() => {})}
      />
      <Announcement data-announcement>{announcement}</Announcement>
    </>
  );
}
