import type { VNode } from 'preact';
import { persistenceAnswer } from '../../../storage/database';
import { Button, Card, Icon } from '../../../ui';
import { formatMoment } from '../../../shell/page/moment';
import { Install, installed } from '../../../shell/pwa/Install';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { Slot, type PageSlots } from '../../../shell/feature';
import { ALL_LISTS, copiesNoted, lastCopiesOf, type LastCopy } from './last-copy';
import { isPersistent } from './persistence';
import { t } from './messages';

/** Of several, the one that is furthest behind counts. */
function describe(copies: (LastCopy | undefined)[]): string {
  const made = copies.filter((copy) => copy !== undefined).sort((a, b) => a.at - b.at);
  if (!made[0]) return t.never;
  return made.length < copies.length
    ? t.notAll
    : t.last[made[0].to]({ date: formatMoment(made[0].at) });
}

/** Whether these classes, or else the lists, are safe, when they were last copied, and how to. */
export function Safekeeping({ classIds, saveClass }: PageSlots['safekeeping']): VNode | null {
  const keys = classIds ?? [ALL_LISTS];
  const [copies] = useLoaded(() => lastCopiesOf(keys), `${copiesNoted.value} ${keys}`);
  const [isSafe] = useLoaded(isPersistent, persistenceAnswer.value);
  if (isSafe === undefined) return null;
  const canInstall = isSecureContext && !installed.value;
  const isSafariTab = navigator.vendor.startsWith('Apple') && !installed.value;
  const warning = [
    t.risk,
    isSafariTab && t.safari,
    classIds && t.afterLesson,
    canInstall && t.installHelps,
  ];
  return (
    <Card title={t.title}>
      {!isSafe && (
        <div class="banner tone-warning" data-unpromised>
          <Icon name="warning" />
          <p>{warning.filter(Boolean).join(' ')}</p>
        </div>
      )}
      <p class="small" data-last-copy>
        {copies && describe(copies)}
      </p>
      <div class="button-row">
        {!isSafe && canInstall && <Install />}
        {saveClass && classIds?.length === 1 ? (
          <Button icon="download" onClick={() => saveClass(classIds[0]!)}>
            {t.saveClass}
          </Button>
        ) : (
          <a class="btn" href="#/settings/backup">
            <Icon name="download" />
            {t.backup}
          </a>
        )}
        <Slot name="otherDevice" />
      </div>
    </Card>
  );
}
