import type { VNode } from 'preact';
import { Button } from '../../ui';
import { useReveal } from './Reveal';
import { ReportLink } from '../../features/classroom/reports/ReportLink';
import type { SeatProps } from '../session/seat';
import { strings } from './strings';

/** Above a room's results: whoever runs the games can keep them up, or go on at once. */
export function EndingBar({ seat }: SeatProps): VNode | null {
  const t = strings();
  const { isHeld } = seat.room;
  const isRevealing = useReveal(seat) !== null;
  if (!seat.match?.ending || isRevealing) return null;
  return (
    <div class="ending-bar">
      <ReportLink seat={seat} />
      {seat.runsGames ? (
        <>
          <Button
            size="sm"
            icon="pause"
            aria-pressed={isHeld}
            onClick={() => seat.ask({ type: 'hold', isHeld: !isHeld })}
          >
            {t.hold}
          </Button>
          <Button size="sm" icon="skip" onClick={() => seat.ask({ type: 'end-match' })}>
            {t.goOn}
          </Button>
        </>
      ) : (
        isHeld && <p class="small">{t.held}</p>
      )}
    </div>
  );
}
