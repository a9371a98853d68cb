import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Link } from '../../../room/platform/link';
import { Button, Card } from '../../../ui';
import { Notice } from '../../../shell/page/Notice';
import { FOR_SYNC } from '../../pairing/screens/handshakes';
import { PairGuest } from '../../pairing/screens/PairGuest';
import { PairHost } from '../../pairing/screens/PairHost';
import { PairingWording } from '../../pairing/screens/wording';
import type { Role } from '../exchange/handshake';
import type { Sync } from '../exchange/sync';
import { pairingWording } from './pairing-wording';
import { t } from './messages';
import { t as common } from '../../../shell/page/messages';

/** The callee shows the first code. */
export type PairingStep = 'choosing' | Role;

interface Props {
  step: PairingStep;
  sync: Sync;
  pair(step: PairingStep | null): void;
}

export function Pairing({ step, sync, pair }: Props): VNode {
  const isShown = useRef(true);
  useEffect(() => () => void (isShown.current = false), []);
  const adoptAs = (role: Role) => (link: Link) =>
    isShown.current ? void sync.adopt(link, role) : link.close();
  const { title, advice } = t.problems['no-webrtc'];
  if (!globalThis.RTCPeerConnection) return <Notice title={title} text={advice} />;
  return (
    <PairingWording.Provider value={pairingWording}>
      {step === 'choosing' && (
        <Card title={t.pair}>
          <p>{t.pairHint}</p>
          <Button variant="primary" icon="qr" onClick={() => pair('callee')}>
            {t.pairFirst}
          </Button>
          <Button variant="action" icon="eye" onClick={() => pair('caller')}>
            {t.pairSecond}
          </Button>
        </Card>
      )}
      {step === 'callee' && <PairHost room={FOR_SYNC} onLink={adoptAs(step)} />}
      {step === 'caller' && <PairGuest isForSync onLink={adoptAs(step)} />}
      <Button variant="ghost" onClick={() => pair(null)}>
        {common.cancel}
      </Button>
    </PairingWording.Provider>
  );
}
