import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Card, Icon, Modal, TextField, toast } from '../../../ui';
import { Scanner } from '../../pairing/screens/Scanner';
import { isIos } from '../../../shell/pwa/steps/InstallSteps';
import { Unread } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { readSyncCode } from '../exchange/code';
import { loadDevices } from '../exchange/devices';
import type { Sync } from '../exchange/sync';
import { KnownDevice } from './KnownDevice';
import type { PairingStep } from './Pairing';
import { pairingWording } from './pairing-wording';
import { t } from './messages';

export function Start({ sync, pair }: { sync: Sync; pair(step: PairingStep): void }): VNode | null {
  const [devices, reload, isUnread] = useLoaded(loadDevices);
  if (!devices) return isUnread ? <Unread /> : null;
  return (
    <>
      {devices.length === 0 && <p class="muted">{t.intro}</p>}
      {devices.length > 0 && (
        <Card title={t.yours}>
          {devices.map((device) => (
            <KnownDevice key={device.id} device={device} sync={sync} onChange={reload} />
          ))}
        </Card>
      )}
      <Card title={devices.length > 0 ? t.another : t.first}>
        <p class="small">{t.firstHint}</p>
        <Button
          variant={devices.length > 0 ? 'secondary' : 'primary'}
          icon="qr"
          onClick={() => sync.showCode()}
        >
          {t.showCode}
        </Button>
        <CodeForm onCode={(code) => sync.enterCode(code)} />
      </Card>
      {isIos() && (
        <Card title={t.oneDevice}>
          <p class="small">{t.oneDeviceHint}</p>
          <a class="btn" href="#/sync/install">
            <Icon name="download" />
            {t.bringAlong}
          </a>
        </Card>
      )}
      <Button variant="ghost" icon="qr" onClick={() => pair('choosing')}>
        {t.noInternet}
      </Button>
    </>
  );
}

function CodeForm({ onCode }: { onCode(code: string): void }): VNode {
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  const [isScanning, setScanning] = useState(false);
  function take(typed: string): void {
    const code = readSyncCode(typed);
    setScanning(false);
    if (code) onCode(code);
    else setRefused(true);
  }
  return (
    <>
      <div class="field-row">
        <TextField
          clear
          label={t.code}
          placeholder="······"
          autocapitalize="characters"
          enterKeyHint="go"
          value={text}
          error={isRefused ? t.badCode : null}
          onValue={(typed) => {
            setText(typed);
            setRefused(false);
          }}
          onEnter={take}
        />
        <Button variant="action" onClick={() => take(text)}>
          {t.connect}
        </Button>
      </div>
      {/* An iPhone's own camera would open the code in Safari, never in the installed app. */}
      <Button icon="eye" onClick={() => setScanning(true)}>
        {t.scan}
      </Button>
      {isScanning && (
        <Modal title={t.scan} onClose={() => setScanning(false)}>
          <div class="pair-stage">
            <Scanner
              onText={take}
              onFault={(fault) => {
                setScanning(false);
                toast(pairingWording().faults[fault], 'warning');
              }}
            />
          </div>
        </Modal>
      )}
    </>
  );
}
