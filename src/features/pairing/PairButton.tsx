import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../room';
import { Button, defineStrings, Modal } from '../../ui';
import { lazy } from '../../shell/page/lazy';

const strings = defineStrings({ en: { pair: 'Pair a device' }, de: { pair: 'Gerät koppeln' } });

const PairHost = lazy(async () => (await import('./PairHost')).PairHost, 'part');

/** Shows this device's pairing code. `isUrgent`: there is no other way to reach it. */
export function PairButton(props: { session: Session; isUrgent: boolean }): VNode | null {
  const [open, setOpen] = useState(false);
  if (!globalThis.RTCPeerConnection) return null;
  return (
    <>
      <Button
        size="sm"
        icon="qr"
        variant={props.isUrgent ? 'brand' : 'secondary'}
        onClick={() => setOpen(true)}
      >
        {strings().pair}
      </Button>
      {open && (
        <Modal title={strings().pair} onClose={() => setOpen(false)}>
          <PairHost
            room={props.session.state.code}
            onLink={(link) => props.session.adopt(link, 'callee')}
          />
        </Modal>
      )}
    </>
  );
}
