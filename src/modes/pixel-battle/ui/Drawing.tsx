import type { VNode } from 'preact';
import { promptText } from '../../../pixels';
import { Avatar, classes, Countdown, Icon, PlayerName, Timer } from '../../../ui';
import { DrawingStage } from '../../../ui/drawing';
import { useKeepAtOnce } from '../../shared/ui';
import { PromptLine, Tiles, type PhaseProps } from './parts';
import { strings } from './strings';

/** With more artists their tiles are too small for a name. */
const MOST_NAMED = 16;

export function GetReady({ view, now }: PhaseProps<'countdown'>): VNode {
  return (
    <Countdown endsAt={view.endsAt} now={now}>
      <PromptLine label={strings().draw} prompt={view.prompt} large />
    </Countdown>
  );
}

export function Drawing(props: PhaseProps<'drawing'>): VNode {
  const { view, matchId, now, send } = props;
  const { mine } = view.drawing;
  useKeepAtOnce(mine?.submitted ? mine.picture : null, promptText(view.prompt));
  if (!mine) return <Onlooking {...props} />;
  const header = <PromptLine label={strings().draw} prompt={view.prompt} />;
  return (
    <DrawingStage drawing={view.drawing} matchId={matchId} now={now} send={send} header={header} />
  );
}

function Onlooking({ view, now, player }: PhaseProps<'drawing'>): VNode {
  const { artists, submitted } = view.drawing;
  const t = strings();
  return (
    <>
      <div class="battle-head">
        <PromptLine label={t.theyDraw} prompt={view.prompt} />
        <Timer endsAt={view.endsAt} now={now} totalMs={view.durationMs} quiet />
      </div>
      <Tiles count={artists.length} class="battle-artists">
        {artists.map((seat) => (
          <div
            key={seat}
            class={classes('battle-artist', submitted.includes(seat) && 'battle-done')}
          >
            <Avatar player={player(seat)} size="55%" />
            {artists.length <= MOST_NAMED && <PlayerName player={player(seat)} tag={false} />}
            <Icon
              key={submitted.includes(seat)}
              name={submitted.includes(seat) ? 'check' : 'pencil'}
            />
          </div>
        ))}
      </Tiles>
      <p class="battle-foot">{t.handedIn(submitted.length, artists.length)}</p>
    </>
  );
}
