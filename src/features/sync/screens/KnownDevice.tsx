import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, toast, Toggle, labelled } from '../../../ui';
import { NameField } from '../../../shell/profile/NameField';
import { formatMoment } from '../../../shell/page/moment';
import { Confirm } from '../../../shell/page/Confirm';
import { devices, forgetDevice, type Device } from '../exchange/devices';
import { MAX_DEVICE_NAME_LENGTH } from '../exchange/protocol';
import type { Sync } from '../exchange/sync';
import { t } from './messages';

export function KnownDevice(props: { device: Device; sync: Sync; onChange(): void }): VNode {
  const { id, name, syncedAt } = props.device;
  // Kept here too, so that a tap on Sync straight after the tick heeds it.
  const [withClasses, setWithClasses] = useState(props.device.withClasses);
  useEffect(() => setWithClasses(props.device.withClasses), [props.device.withClasses]);
  const [isAsking, setAsking] = useState(false);
  async function save(saving: Promise<boolean>): Promise<void> {
    if (!(await saving)) toast(t.notSaved, 'error');
    props.onChange();
  }
  return (
    <div class="sync-device stack">
      <div class="sync-device-head">
        <div>
          <NameField
            label={t.deviceName}
            hideLabel
            maxLength={MAX_DEVICE_NAME_LENGTH}
            name={name}
            onName={(chosen) => void save(devices.change(id, { name: chosen }))}
          />
          <p class="small">
            {syncedAt === null ? t.notSynced : t.syncedAt({ date: formatMoment(syncedAt) })}
          </p>
        </div>
        <Button icon="trash" label={labelled(t.forget, name)} onClick={() => setAsking(true)} />
      </div>
      <Toggle
        label={t.classes}
        checked={withClasses}
        onValue={(isOn) => {
          setWithClasses(isOn);
          void save(devices.change(id, { withClasses: isOn }));
        }}
      />
      <Button
        variant="primary"
        icon="refresh"
        label={labelled(t.sync, name)}
        onClick={() => props.sync.meet({ ...props.device, withClasses })}
      >
        {t.sync}
      </Button>
      {isAsking && (
        <Confirm
          question={t.forgetQuestion}
          warning={t.forgetWarning({ name })}
          action={t.forget}
          onConfirm={() => save(forgetDevice(id))}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
