import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, defineStrings, Modal } from '../../ui';
import { lazy } from '../lazy';
import type { SeatProps } from '../play/seat';

const strings = defineStrings({ en: { pair: 'Pair a device' }, de: { pair: 'Gerät koppeln' } });

const PairHost = lazy(async () => (await import('./PairHost')).PairHost, 'part');

/** Only the host's device can let a paired guest in. */
export function PairButton({ seat }: SeatProps): VNode | null {
  const [open, setOpen] = useState(false);
  if (seat.role !== 'host') return null;
  const isOnlyWayIn = seat.listing !== 'listed' && seat.listing !== 'pending';
  return (
    <>
      <Button
        size="sm"
        icon="qr"
        variant={isOnlyWayIn ? 'brand' : 'secondary'}
        onClick={() => setOpen(true)}
      >
        {strings().pair}
      </Button>
      {open && (
        <Modal title={strings().pair} onClose={() => setOpen(false)}>
          <PairHost session={seat.session} />
        </Modal>
      )}
    </>
  );
}
