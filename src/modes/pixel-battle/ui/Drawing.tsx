import type { VNode } from 'preact';
import { PALETTE } from '../../../pixels';
import { Avatar, classes, Countdown, formatNumber, Icon } from '../../../ui';
import { PlayerName, say, Timer } from '../../../ui';
import { DrawingStage } from '../../../ui/drawing';
import { PromptLine, Tiles, type PhaseProps } from './parts';
import { strings } from './strings';

/** With more artists their tiles are too small for a name. */
const MOST_NAMED = 16;

const LEADERS_SHOWN = 3;

export function GetReady({ view, me, player, now }: PhaseProps<'countdown'>): VNode {
  const { heat, heats, totals } = view;
  const t = strings();
  return (
    <Countdown endsAt={view.endsAt} now={now}>
      <PromptLine label={heats > 1 ? t.heat(heat, heats) : t.draw} prompt={view.prompt} large />
      {totals.length > 0 && (
        <ol class="battle-leaders" aria-label={t.afterPrompts(heat - 1)}>
          {totals
            .filter(({ seat }, index) => index < LEADERS_SHOWN || seat === me)
            .map(({ seat, place, score }) => (
              <li key={seat}>
                {place}. <PlayerName player={player(seat)} you={seat === me} />
                <b>{t.points(score)}</b>
              </li>
            ))}
        </ol>
      )}
    </Countdown>
  );
}

export function Drawing(props: PhaseProps<'drawing'>): VNode {
  const { view, matchId, now, send } = props;
  if (!view.drawing.mine) return <Onlooking {...props} />;
  const header = <PromptLine label={strings().draw} prompt={view.prompt} />;
  return (
    <DrawingStage drawing={view.drawing} matchId={matchId} now={now} send={send} header={header} />
  );
}

/** The pots are drawn as if this many cells filled one, until one holds more. */
const FULL_POT = 40;

/** All canvases' paint by colour. It shows what the room is up to, and nobody's picture. */
function PaintPots({ paint }: { paint: number[] }): VNode {
  const t = strings();
  const most = Math.max(...paint);
  const total = paint.reduce((sum, cells) => sum + cells, 0);
  const favourite = paint.indexOf(most) === paint.lastIndexOf(most) ? paint.indexOf(most) : null;
  return (
    <figure class="battle-paint">
      <div class="battle-pots" aria-hidden="true">
        {paint.slice(1).map((cells, index) => (
          <div key={index} class="battle-pot" style={{ '--paint': PALETTE[index + 1]!.hex }}>
            <div style={{ height: `${(100 * cells) / Math.max(most, FULL_POT)}%` }}>
              {index + 1 === favourite && <Icon name="crown" />}
            </div>
          </div>
        ))}
      </div>
      <figcaption>
        {t.paintUsed(formatNumber(total))}{' '}
        {favourite !== null && t.mostUsed(say(PALETTE[favourite]!.name))}
      </figcaption>
    </figure>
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
      <PaintPots paint={view.paint} />
      <Tiles count={artists.length} class="battle-artists">
        {artists.map((seat) => (
          <div
            key={seat}
            class={classes('battle-artist', submitted.includes(seat) && 'battle-done')}
          >
            <Avatar player={player(seat)} size="55%" />
            {artists.length <= MOST_NAMED && <PlayerName player={player(seat)} />}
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
