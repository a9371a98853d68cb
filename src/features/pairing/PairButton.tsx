import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView, Session } from '../../room';
import { Button, Modal } from '../../ui';
import { lazy } from '../../shell/page/lazy';
import { t } from './messages';

const PairHost = lazy(async () => (await import('./screens/PairHost')).PairHost, 'part');

/** A paired link is a direct one, which would show this device's address to a public room's strangers. */
export const canPair = (room: RoomView | null): boolean =>
  !!globalThis.RTCPeerConnection && !room?.isPublic;

/** Shows this device's pairing code. `isUrgent`: there is no other way to reach it. */
export function PairButton(props: { session: Session; isUrgent: boolean }): VNode | null {
  const [open, setOpen] = useState(false);
  if (!canPair(props.session.state.room)) return null;
  return (
    <>
      <Button
        size="sm"
        icon="qr"
        variant={props.isUrgent ? 'brand' : 'secondary'}
        onClick={() => setOpen(true)}
      >
        {t.pair}
      </Button>
      {open && (
        <Modal title={t.pair} onClose={() => setOpen(false)}>
          <PairHost
            room={props.session.state.code}
            onLink={(link) => props.session.adopt(link, 'callee')}
          />
        </Modal>
      )}
    </>
  );
}
