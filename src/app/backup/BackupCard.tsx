import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { requestPersistence } from '../../storage';
import { MAX_BACKUP_BYTES, readBackup, type Backup } from '../../storage/backup';
import { Button, Card, download, language, PREFERENCES } from '../../ui';
import { Confirm } from '../play/Confirm';
import { ANY_ROOM, isOpenElsewhere } from '../tabs';
import { inRoom } from '../visit';
import { eraseDevice, exportDevice, importDevice, loadFormats } from './device';
import { strings } from './strings';

type Problem = keyof ReturnType<typeof strings>['problems'];
/** Its words are chosen when it is drawn, since an import may change the language. */
type Report = { problem: Problem; where?: string } | { words(): unknown[] };

const MAX_NAME_SHOWN = 40;

/** A running game would write over an import, and bring back what was erased. */
const isPlaying = async (): Promise<boolean> => inRoom.peek() || isOpenElsewhere(ANY_ROOM);

async function save(): Promise<Report> {
  await loadFormats();
  const { backup, leftOut, complete } = await exportDevice();
  const name = `pixel-parlor-${backup.exportedAt.slice(0, 10)}.json`;
  download(name, JSON.stringify(backup), 'application/json');
  return {
    words: () => [
      strings().exported(backup.records.length),
      leftOut && strings().leftOut(leftOut),
      !complete && strings().incomplete,
    ],
  };
}

async function restore(backup: Backup): Promise<Report> {
  if (await isPlaying()) return { problem: 'playing' };
  if (!(await importDevice(backup))) return { problem: 'storage' };
  void requestPersistence();
  return { words: () => [strings().imported] };
}

async function erase(): Promise<Report | null> {
  if (await isPlaying()) return { problem: 'playing' };
  if (!(await eraseDevice())) return { problem: 'storage' };
  location.reload();
  return null;
}

function sentences(report: Report): string {
  const t = strings();
  const parts =
    'words' in report
      ? report.words()
      : [
          t.problems[report.problem],
          report.where && t.where(report.where.slice(0, MAX_NAME_SHOWN)),
          t.unchanged,
        ];
  return parts.filter(Boolean).join(' ');
}

export function BackupCard(): VNode {
  const t = strings();
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [report, setReport] = useState<Report | null>(null);
  const [asking, setAsking] = useState<Backup | 'erase' | null>(null);

  const run = async (job: () => Promise<Report | null>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    setReport(null);
    setReport(await job().catch((): Report => ({ problem: 'load' })));
    setBusy(false);
  };
  const open = async (file: File): Promise<Report | null> => {
    if (file.size > MAX_BACKUP_BYTES) return { problem: 'large' };
    await loadFormats();
    const backup = readBackup(await file.text(), PREFERENCES);
    if ('problem' in backup) return backup;
    setAsking(backup);
    return null;
  };
  const onFile = (): void => {
    const file = picker.current!.files?.[0];
    // Emptied, so that the same file can be chosen again.
    picker.current!.value = '';
    if (file) void run(() => open(file));
  };
  const close = (): void => setAsking(null);

  return (
    <Card title={t.title}>
      <p class="small">{t.intro}</p>
      <div class="row" aria-busy={busy}>
        <Button variant="action" icon="download" onClick={() => run(save)}>
          {t.export}
        </Button>
        <Button icon="upload" onClick={() => picker.current!.click()}>
          {t.import}
        </Button>
        <Button variant="danger" icon="trash" onClick={() => setAsking('erase')}>
          {t.erase}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        aria-label={t.file}
        hidden
        onChange={onFile}
      />
      <p
        role="status"
        data-backup-report
        class={report && 'problem' in report ? 'field-error' : 'small'}
      >
        {report && sentences(report)}
      </p>
      {asking === 'erase' && (
        <Confirm
          question={t.eraseQuestion}
          warning={t.eraseWarning}
          action={t.erase}
          onConfirm={() => run(erase)}
          onClose={close}
        />
      )}
      {asking && asking !== 'erase' && (
        <Confirm
          question={t.importQuestion}
          warning={t.importWarning(
            new Date(asking.exportedAt).toLocaleDateString(language.value, { dateStyle: 'long' }),
            asking.records.length,
          )}
          action={t.import}
          onConfirm={() => run(() => restore(asking))}
          onClose={close}
        />
      )}
    </Card>
  );
}
