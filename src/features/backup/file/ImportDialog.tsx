import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { previewCopies, travellingShelves } from '../../../storage/exchange';
import { Button, formatDate, Modal, Toggle } from '../../../ui';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { Changes } from './Changes';
import type { Choices, Plan } from './device';
import { restorableKinds, restoredKindOf, type RestoredKind } from './kinds';
import { t } from './messages';
import { t as common } from '../../../shell/page/messages';

interface Props {
  plan: Plan;
  onConfirm(choices: Choices): void;
  onClose(): void;
}

/** Says what an import will do, before it does. */
export function ImportDialog({ plan, onConfirm, onClose }: Props): VNode {
  const [restored, setRestored] = useState<Partial<Record<RestoredKind, boolean>>>({});
  const [takesPreferences, setTakesPreferences] = useState(plan.isFreshDevice);
  const restorable = restorableKinds(plan.report);
  const date = new Date(plan.backup.exportedAt);
  const shelves = travellingShelves().map(({ name }) => name);
  const restore = shelves.filter((name) => restored[restoredKindOf(name)]);
  const [report] = useLoaded(
    async () =>
      restore.length > 0 ? previewCopies(plan.backup.records, { restore }) : plan.report,
    `${restore}`,
  );

  function confirm(): void {
    onClose();
    onConfirm({ restore, takesPreferences });
  }

  return (
    <Modal title={t.importQuestion} onClose={onClose}>
      <p>{t.importWarning({ date: formatDate(date, { dateStyle: 'long' }) })}</p>
      {plan.hasOtherPreferences && (
        <Toggle
          label={t.takePreferences}
          checked={takesPreferences}
          onValue={setTakesPreferences}
        />
      )}
      {restorable.length > 0 && <p>{t.deletedHere}</p>}
      {restorable.map((kind) => (
        <Toggle
          key={kind}
          label={t.restore[kind]}
          checked={restored[kind] ?? false}
          onValue={(isOn) => setRestored({ ...restored, [kind]: isOn })}
        />
      ))}
      {/* Below the switches, which it would move from under a finger as it follows them. */}
      <Changes
        report={typeof report === 'object' ? report : plan.report}
        newFiles={plan.newFiles}
      />
      <p class="small">{t.canUndo}</p>
      <div class="button-row modal-actions">
        <Button onClick={onClose}>{common.cancel}</Button>
        <Button variant="primary" onClick={confirm}>
          {t.import}
        </Button>
      </div>
    </Modal>
  );
}
