import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { requestPersistence } from '../../../storage';
import {
  MAX_BACKUP_BYTES,
  readBackup,
  writeBackup,
  type OnProgress,
  type OpenBackup,
} from '../../../storage/exchange/backup';
import type { Undo } from '../../../storage/exchange';
import type { Detail } from '../../../storage/exchange/merge-report';
import {
  fill,
  Button,
  Card,
  download,
  PREFERENCES,
  ProgressBar,
  toast,
  labelled,
} from '../../../ui';
import { Confirm } from '../../../shell/page/Confirm';
import { noteCopyOfAll } from '../safekeeping/last-copy';
import { ANY_ROOM, isOpenElsewhere } from '../../../shell/visit/tabs';
import { inRoom } from '../../../shell/visit/visit';
import {
  eraseDevice,
  exportDevice,
  importDevice,
  loadFormats,
  planImport,
  type Choices,
  type Plan,
} from './device';
import { ImportDialog } from './ImportDialog';
import { Surprises } from './Surprises';
import { t } from './messages';
import { t as common } from '../../../shell/page/messages';

type Problem = keyof typeof t.problems;
/** Its words are chosen when it is drawn, since an import may change the language. */
type Report = { problem: Problem; where?: string } | { words(): unknown[]; details?: Detail[] };

interface Progress {
  step: 'media' | 'checking' | 'importing' | 'finishing';
  done: number;
  total: number;
}

const MAX_NAME_SHOWN = 40;

/** A running game would write over an import, and bring back what was erased. */
const isPlaying = async (): Promise<boolean> => inRoom.peek() || isOpenElsewhere(ANY_ROOM);

async function save(): Promise<Report> {
  await loadFormats();
  const { backup, ...records } = await exportDevice();
  const { file, ...files } = await writeBackup(backup);
  const [leftOut, complete] = [records.leftOut + files.leftOut, records.complete && files.complete];
  const name = `pixel-parlor-${backup.exportedAt.slice(0, 10)}.json`;
  const isDownloaded = download(name, file);
  if (isDownloaded && complete) void noteCopyOfAll('file', true);
  return {
    words: () => [
      isDownloaded
        ? t.exported({ count: backup.records.filter(({ value }) => value !== undefined).length })
        : t.offered,
      leftOut && t.leftOut({ count: leftOut }),
      !complete && t.incomplete,
    ],
  };
}

/** Outlasts the card, so that one can look at what the import did before taking it back. */
const lastImport = signal<Undo | null>(null);

async function restore(
  backup: OpenBackup,
  choices: Choices,
  onProgress: OnProgress,
  stop: AbortSignal,
): Promise<Report> {
  if (await isPlaying()) return { problem: 'playing' };
  const outcome = await importDevice(backup, choices, onProgress, stop);
  if (typeof outcome === 'string') return { problem: outcome };
  void requestPersistence();
  const { newer, unreadable, details } = outcome.report;
  lastImport.value = outcome.undo ?? lastImport.value;
  return {
    details,
    words: () => [
      t.imported,
      newer && t.kept({ count: newer }),
      unreadable && t.tooLong({ count: unreadable }),
    ],
  };
}

async function undoImport(undo: Undo): Promise<Report> {
  if (await isPlaying()) return { problem: 'playing' };
  const left = await undo();
  if (typeof left === 'string') return { problem: left };
  lastImport.value = null;
  return { words: () => [left ? t.partlyUndone({ count: left }) : t.undone] };
}

async function erase(): Promise<Report | null> {
  if (await isPlaying()) return { problem: 'playing' };
  const problem = await eraseDevice();
  if (problem) return { problem };
  location.reload();
  return null;
}

function sentences(report: Report): string {
  const parts =
    'words' in report
      ? report.words()
      : [
          fill(t.problems[report.problem], { maxMb: MAX_BACKUP_BYTES / 1e6 }),
          report.where && t.where({ name: report.where.slice(0, MAX_NAME_SHOWN) }),
          report.problem !== 'unconfirmed' && t.unchanged,
        ];
  return parts.filter(Boolean).join(' ');
}

function ImportProgress({ step, done, total, onCancel }: Progress & { onCancel(): void }): VNode {
  return (
    <div class="stack" data-backup-step={step}>
      <p class="small">
        {t.steps[step]} {step !== 'media' && total > 0 && t.count({ done, total })}
      </p>
      <ProgressBar value={done} max={total} label={t.steps[step]} />
      {step !== 'media' && step !== 'checking' && (
        <Button size="sm" disabled={step === 'finishing'} onClick={onCancel}>
          {common.cancel}
        </Button>
      )}
    </div>
  );
}

export function BackupCard({ canErase = true }: { canErase?: boolean }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [report, setReport] = useState<Report | null>(null);
  const [asking, setAsking] = useState<Plan | 'erase' | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  const importing = useRef<AbortController | null>(null);
  // An import would hold up the storage of whatever page comes next.
  useEffect(() => () => importing.current?.abort(), []);

  const run = async (job: () => Promise<Report | null>): Promise<void> => {
    if (busy) return;
    setBusy(true);
    setReport(null);
    const outcome = await job().catch((): Report => ({ problem: 'load' }));
    const isStillShown = picker.current?.isConnected;
    if (outcome && !isStillShown) toast(labelled(t.title, sentences(outcome)));
    setReport(outcome);
    setProgress(null);
    setBusy(false);
  };
  const open = async (file: File): Promise<Report | null> => {
    const show: OnProgress = (done, total) => setProgress({ step: 'checking', done, total });
    show(0, 0);
    await loadFormats();
    const backup = await readBackup(file, PREFERENCES, show, (done, total) =>
      setProgress({ step: 'media', done, total }),
    );
    if ('problem' in backup) return backup;
    const plan = await planImport(backup);
    if (typeof plan === 'string') return { problem: plan };
    setAsking(plan);
    return null;
  };
  const startImport = (backup: OpenBackup, choices: Choices): Promise<Report> => {
    const show: OnProgress = (done, total) =>
      setProgress({ step: done < total ? 'importing' : 'finishing', done, total });
    importing.current = new AbortController();
    show(0, backup.files.sizes.size + backup.records.length);
    return restore(backup, choices, show, importing.current.signal);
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
        <Button
          variant="action"
          icon="download"
          disabled={progress !== null}
          onClick={() => run(save)}
        >
          {t.export}
        </Button>
        <Button icon="upload" disabled={progress !== null} onClick={() => picker.current!.click()}>
          {t.import}
        </Button>
        {canErase && (
          <Button
            variant="danger"
            icon="trash"
            disabled={progress !== null}
            onClick={() => setAsking('erase')}
          >
            {t.erase}
          </Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        aria-label={t.file}
        hidden
        onChange={onFile}
      />
      {progress && <ImportProgress {...progress} onCancel={() => importing.current?.abort()} />}
      <p
        role="status"
        data-backup-report
        class={report && 'problem' in report ? 'field-error' : 'small'}
      >
        {report && sentences(report)}
      </p>
      {report && 'words' in report && <Surprises details={report.details ?? []} />}
      {lastImport.value && !progress && (
        <div class="row">
          <Button icon="back" onClick={() => run(() => undoImport(lastImport.value!))}>
            {t.undo}
          </Button>
        </div>
      )}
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
        <ImportDialog
          plan={asking}
          onConfirm={(choices) => run(() => startImport(asking.backup, choices))}
          onClose={close}
        />
      )}
    </Card>
  );
}
