import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { winnersOf, type Placings } from '../../engine';
import { celebrated } from '../../kit/results/ui/celebrated';
import { Avatar, Button, classes, Icon, PlayerName, playSound, scoreOf } from '../../ui';
import { modeIfLoaded } from '../modes/modes';
import type { RoomContext, RoomProps } from '../visit/context';
import { useStinger } from './Music';
import { revealSteps, ROWS_REVEALED } from './reveal-steps';
import { t } from './messages';
import './reveal.css';

const LOOK_MS = 50;

/** Empty where there is no suspense: nobody has won, or the top places are all bots'. */
function revealedOf(result: Placings, player: RoomContext['player']): Placings['ranking'] {
  const { ranking } = celebrated(result, player);
  const hasPerson = ranking.slice(0, ROWS_REVEALED).some(({ seat }) => !player(seat).bot);
  return hasPerson && winnersOf(result).length > 0 ? ranking : [];
}

/** How many places have been revealed, by the game's clock. Null while there is no reveal. */
export function useReveal({ match, room, session, player }: RoomContext): number | null {
  const ending = match?.ending;
  const hasReveal =
    ending && room.playing && !room.isRevealSkipped && !modeIfLoaded(match.mode)?.ui.revealsItself;
  const steps = hasReveal
    ? revealSteps(revealedOf(ending, player), ending.until - ending.since)
    : [];
  const read = (): number | null => {
    const shown = steps.findIndex((at) => session.now() < ending!.since + at);
    return shown < 0 ? null : shown;
  };
  // It only ever goes forward, although a heartbeat can set the clock back a little.
  const [overFor, setOverFor] = useState('');
  const [, setShown] = useState<number | null>(null);
  const key = `${match?.id} ${match?.key}`;
  const shown = overFor === key ? null : read();
  useEffect(() => {
    if (shown === null) return void (ending && setOverFor(key));
    const timer = setInterval(() => setShown(read()), LOOK_MS);
    return () => clearInterval(timer);
  }, [key, shown === null]);
  return shown;
}

/** Counts a match's places down from the last to the first, before its own results show. */
export function Reveal({ context, shown }: RoomProps & { shown: number }): VNode {
  const ending = context.match!.ending!;
  const ranking = revealedOf(ending, context.player);
  const rows = ranking.slice(0, ROWS_REVEALED);
  const mine = ranking.slice(ROWS_REVEALED).find((row) => row.seat === context.me);
  const isComplete = shown === rows.length;
  useStinger(context, isComplete ? 'winner' : 'drumroll');
  useEffect(() => void (shown > 0 && !isComplete && playSound('pop')), [shown]);
  return (
    <div class={classes('reveal', isComplete && 'rays')} data-reveal={shown}>
      <h2>
        {winnersOf(ending).includes(ranking[0]!.seat) ? t.reveal.title : t.reveal.amongPeople}
      </h2>
      <ol class="reveal-rows" aria-live="polite">
        {rows.map((row, index) =>
          index < rows.length - shown ? (
            <li key={index} class="reveal-row reveal-secret" aria-hidden>
              ?
            </li>
          ) : (
            <li key={`seat ${row.seat}`} class={`reveal-row place-${row.place}`}>
              <span class="ranking-place">{row.place}</span>
              <Avatar player={context.player(row.seat)} />
              <PlayerName player={context.player(row.seat)} you={row.seat === context.me} />
              <span class="ranking-score">
                {scoreOf(row)} {row.place === 1 && <Icon name="crown" />}
              </span>
            </li>
          ),
        )}
      </ol>
      {mine && <p>{t.reveal.you({ place: mine.place })}</p>}
      {context.runsGames && (
        <Button size="sm" icon="skip" onClick={() => context.ask({ type: 'skip', what: 'reveal' })}>
          {t.skip}
        </Button>
      )}
    </div>
  );
}
