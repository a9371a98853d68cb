import type { VNode } from 'preact';
import { PALETTE } from '../../../pixels';
import { classes, Countdown, formatNumber, Icon, PlayerName } from '../../../ui';
import { DrawingStage } from '../../../ui/drawing';
import { colourName } from '../../../ui/drawing/Palette';
import { Checklist, PhaseHead } from '../../../kit/phases/ui';
import { t } from './messages';
import { PromptLine, Tiles, type PhaseProps } from './parts';

/** With more artists their tiles are too small for a name. */
const MOST_NAMED = 16;

const LEADERS_SHOWN = 3;

export function GetReady({ view, me, player, now }: PhaseProps<'countdown'>): VNode {
  const { heat, heats, totals } = view;
  return (
    <Countdown endsAt={view.endsAt} now={now}>
      <PromptLine label={heats > 1 ? t.heat({ heat, heats }) : t.draw} prompt={view.prompt} large />
      {totals.length > 0 && (
        <ol class="battle-leaders" aria-label={t.afterPrompts({ count: heat - 1 })}>
          {totals
            .filter(({ seat }, index) => index < LEADERS_SHOWN || seat === me)
            .map(({ seat, place, score }) => (
              <li key={seat}>
                {place}. <PlayerName player={player(seat)} you={seat === me} />
                <b>{t.points({ count: score })}</b>
              </li>
            ))}
        </ol>
      )}
    </Countdown>
  );
}

export function Drawing(props: PhaseProps<'drawing'>): VNode {
  const { view } = props;
  if (!view.drawing.mine) return <Onlooking {...props} />;
  const header = <PromptLine label={t.draw} prompt={view.prompt} />;
  return <DrawingStage {...props} drawing={view.drawing} header={header} />;
}

/** The pots are drawn as if this many cells filled one, until one holds more. */
const FULL_POT = 40;

/** All canvases' paint by colour. It shows what the room is up to, and nobody's picture. */
function PaintPots({ paint }: { paint: number[] }): VNode {
  const most = Math.max(...paint);
  const total = paint.reduce((sum, cells) => sum + cells, 0);
  const favourite = paint.indexOf(most) === paint.lastIndexOf(most) ? paint.indexOf(most) : null;
  return (
    <figure class="battle-paint">
      <div class="battle-pots" aria-hidden="true">
        {paint.slice(1).map((cells, index) => (
          <div key={index} class="battle-pot" style={{ '--paint': PALETTE[index + 1]! }}>
            <div style={{ height: `${(100 * cells) / Math.max(most, FULL_POT)}%` }}>
              {index + 1 === favourite && <Icon name="crown" />}
            </div>
          </div>
        ))}
      </div>
      <figcaption>
        {t.paintUsed({ cells: formatNumber(total) })}{' '}
        {favourite !== null && t.mostUsed({ colour: colourName(favourite) })}
      </figcaption>
    </figure>
  );
}

function Onlooking(screen: PhaseProps<'drawing'>): VNode {
  const { prompt, paint, asked, done } = screen.view;
  return (
    <>
      <PhaseHead screen={screen} timer="quiet">
        <PromptLine label={t.theyDraw} prompt={prompt} />
      </PhaseHead>
      <PaintPots paint={paint} />
      <Tiles count={asked.length} class="battle-artists">
        <Checklist screen={screen} class={classes(asked.length > MOST_NAMED && 'battle-unnamed')} />
      </Tiles>
      <p class="phase-foot">{t.handedIn({ done: done.length, all: asked.length })}</p>
    </>
  );
}
