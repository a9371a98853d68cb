import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Link } from '../../../room/platform/link';
import { Button, Icon, playSound } from '../../../ui';
import { GuestPairing } from './handshakes';
import { Code, copyCode, Layout, PasteField, Waiting } from './parts';
import { Scanner } from './Scanner';
import { useWording } from './wording';

interface Props {
  onLink(link: Link, room: string): void;
  isForSync?: boolean;
}

/** Takes the host's code and shows the reply until the link opens. */
export function PairGuest({ onLink, isForSync = false }: Props): VNode {
  const [scanning, setScanning] = useState(false);
  const pairing = useMemo(() => new GuestPairing(onLink, isForSync), []);
  const [code, busy] = [pairing.code.value, pairing.busy.value];
  useEffect(() => () => pairing.close(), [pairing]);
  useEffect(() => {
    if (code) playSound('pop');
  }, [code]);

  const t = useWording();
  const take = (text: string) => void pairing.take(text);
  const layout = { steps: t.guestSteps, fault: pairing.fault.value };
  if (code) {
    return (
      <Layout
        {...layout}
        step={1}
        hint={t.guestShow({ room: pairing.room })}
        stage={<Code code={code} />}
      >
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
