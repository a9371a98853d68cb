import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Link } from '../../../room/platform/link';
import { Button, playSound } from '../../../ui';
import { HostPairing } from './handshakes';
import { Code, copyCode, Layout, PasteField, Waiting } from './parts';
import { Scanner } from './Scanner';
import { useWording } from './wording';

/** Shows a code, takes the reply, and is ready for the next guest. */
export function PairHost({ room, onLink }: { room: string; onLink(link: Link): void }): VNode {
  const [scanning, setScanning] = useState(false);
  const pairing = useMemo(
    () =>
      new HostPairing(room, (link) => {
        playSound('join');
        onLink(link);
      }),
    [room],
  );
  const [code, busy, paired] = [pairing.code.value, pairing.busy.value, pairing.paired.value];
  useEffect(() => {
    void pairing.offer();
    return () => pairing.close();
  }, [pairing]);
  useEffect(() => setScanning(false), [code]);

  const t = useWording();
  const take = (text: string) => void pairing.take(text);
  const toggleCamera = (): void => {
    pairing.fault.value = null;
    setScanning(!scanning);
  };
  const stage = scanning ? (
    <Scanner
      onText={take}
      // A phone that is itself the hotspot shows its address only to a page with the camera.
      onOpen={() => pairing.offer()}
      onFault={(fault) => {
        pairing.fault.value = fault;
        setScanning(false);
      }}
    />
  ) : code ? (
    <Code code={code} />
  ) : busy ? (
    <Waiting reason={busy} />
  ) : (
    <Button icon="refresh" onClick={() => pairing.offer()}>
      {t.again}
    </Button>
  );

  return (
    <Layout
      steps={t.hostSteps}
      step={scanning || busy === 'connecting' ? 1 : 0}
      hint={scanning ? t.hostScan : paired > 0 ? t.paired({ count: paired }) : t.hostShow}
      stage={stage}
      fault={pairing.fault.value}
    >
      <div class="pair-buttons">
        <Button variant="primary" icon={scanning ? 'back' : 'qr'} onClick={toggleCamera}>
          {scanning ? t.showAgain : t.scanReply}
        </Button>
        <Button icon="copy" label={t.copy} disabled={!code} onClick={() => copyCode(code!)} />
      </div>
      <PasteField onText={take} />
    </Layout>
  );
}
