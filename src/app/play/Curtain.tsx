import type { VNode } from 'preact';
import { Button, Icon, nameOf } from '../../ui';
import { interruptionOf, Remedies } from './Interruption';
import type { SeatProps } from './seat';
import { strings } from './strings';

/** Covers the game in every pause, so that none is extra time to study it. */
export function Curtain({ seat }: SeatProps): VNode {
  const t = strings();
  const interruption = interruptionOf(seat);
  if (interruption) {
    return (
      <div class="curtain" role="status" data-banner={interruption.name}>
        <Icon name={interruption.icon} />
        <h2>{interruption.title}</h2>
        <p>{interruption.text}</p>
        <Remedies session={seat.session} state={seat} />
      </div>
    );
  }
  return (
    <div class="curtain" role="status">
      <Icon name="pause" />
      <h2>{t.paused}</h2>
      {seat.isOwner ? (
        <Button
          variant="primary"
          size="lg"
          icon="play"
          onClick={() => seat.ask({ type: 'pause', paused: false })}
        >
          {t.resume}
        </Button>
      ) : (
        <p>{t.pausedBy(nameOf(seat.player(seat.room.owner)))}</p>
      )}
    </div>
  );
}
