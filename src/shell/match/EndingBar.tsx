import type { VNode } from 'preact';
import { Button } from '../../ui';
import { useReveal } from './Reveal';
import type { RoomProps } from '../visit/context';
import { Slot } from '../feature';
import { t } from './messages';

/** Above a room's results: whoever runs the games can keep them up, or go on at once. */
export function EndingBar({ context }: RoomProps): VNode | null {
  const { isHeld } = context.room;
  const isRevealing = useReveal(context) !== null;
  if (!context.match?.ending || isRevealing) return null;
  return (
    <div class="ending-bar">
      <Slot name="resultButtons" context={context} />
      {context.runsGames ? (
        <>
          <Button
            size="sm"
            icon="pause"
            aria-pressed={isHeld}
            onClick={() => context.ask({ type: 'hold', isHeld: !isHeld })}
          >
            {t.hold}
          </Button>
          <Button size="sm" icon="skip" onClick={() => context.ask({ type: 'end-match' })}>
            {t.goOn}
          </Button>
        </>
      ) : (
        isHeld && <p class="small">{t.held}</p>
      )}
    </div>
  );
}
