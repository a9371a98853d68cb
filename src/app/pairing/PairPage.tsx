import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button, Icon, playSound } from '../../ui';
import { Notice } from '../Notice';
import { Page } from '../Page';
import { enterThrough } from '../play/enter';
import { failures } from '../play/failures';
import { GuestPairing } from './handshakes';
import { Code, copyCode, Layout, PasteField, Waiting } from './parts';
import { Scanner } from './Scanner';
import { strings } from './strings';

export function PairPage(): VNode {
  const [title, advice] = failures()['no-webrtc'];
  return (
    <Page title={strings().joinTitle}>
      {globalThis.RTCPeerConnection ? <PairGuest /> : <Notice title={title} text={advice} />}
    </Page>
  );
}

/** Takes the host's code and shows the reply until the link opens. */
function PairGuest(): VNode {
  const [scanning, setScanning] = useState(false);
  const pairing = useMemo(() => new GuestPairing(enterThrough), []);
  const [code, busy] = [pairing.code.value, pairing.busy.value];
  useEffect(() => () => pairing.close(), [pairing]);
  useEffect(() => {
    if (code) playSound('pop');
  }, [code]);

  const t = strings();
  const take = (text: string) => void pairing.take(text);
  const layout = { steps: t.guestSteps, fault: pairing.fault.value };
  if (code) {
    return (
      <Layout {...layout} step={1} hint={t.guestShow(pairing.room)} stage={<Code code={code} />}>
        <Button icon="copy" onClick={() => copyCode(code)}>
          {t.copy}
        </Button>
        <Button variant="ghost" icon="refresh" onClick={() => pairing.startAgain()}>
          {t.again}
        </Button>
      </Layout>
    );
  }

  // The camera stays on while the reply is made: only then does a browser give its real address.
  const stage = scanning ? (
    <Scanner
      onText={take}
      onFault={(fault) => {
        pairing.fault.value = fault;
        setScanning(false);
      }}
    />
  ) : busy ? (
    <Waiting reason={busy} />
  ) : (
    <p class="pair-intro">
      <Icon name="qr" />
      {t.sameNetwork}
    </p>
  );
  const startCamera = (): void => {
    pairing.fault.value = null;
    setScanning(true);
  };
  return (
    <Layout {...layout} step={0} hint={t.guestScan} stage={stage}>
      <Button variant="primary" icon="qr" disabled={scanning} onClick={startCamera}>
        {t.scan}
      </Button>
      <PasteField onText={take} />
    </Layout>
  );
}
