// Records on their way between devices. A shelf is known only once its module has run, so call
// `loadFormats` first.
import type { Copy } from './copy';
import type { Mode } from '../database';
import { digest, isSame } from '../database/digest';
import { erasedShelf } from '../shelf/erasure';
import { orFalse, type Fault } from '../database/fault';
import { toStored } from '../shelf/history';
import { emptyReport, type MergeReport } from './merge-report';
import { mergeInto, type AnyStore, type MergeOptions, type Write } from './merging';
import { listRecords, rewriteRecords, type Only } from '../database/records';
import { openHistory, openRecord, TRAVELLING, valueOf } from '../shelf';
import { isAboutPupils, putBack, stampOfPupils } from './undoing';

export type { MergeOptions, MergeReport };

/** The shelves that go into backups and to other devices. */
export const travellingShelves = (): { name: string; isAboutPupils: boolean }[] =>
  [...TRAVELLING.keys()].map((name) => ({ name, isAboutPupils: isAboutPupils(name) }));

/**
 * The readable records of these shelves, upgraded. Shelves that stay on the device are skipped.
 * `only` narrows them, by shelf.
 */
export async function readCopies(
  shelves: readonly string[],
  only: Record<string, Only> = {},
): Promise<Copy[] | Fault> {
  const copies: Copy[] = [];
  for (const { name } of travellingShelves().filter(({ name }) => shelves.includes(name))) {
    const shelf = TRAVELLING.get(name)!;
    const { records, fault } = await listRecords(name, only[name] ?? {});
    if (fault) return fault;
    for (const [key, record] of records) {
      const history = openHistory(shelf, record);
      if (typeof history !== 'string')
        copies.push({ shelf: name, key, ...toStored(shelf, history)! });
    }
  }
  return copies;
}

/** Equal for two copies from `readCopies` exactly when merging them would change neither. */
export const fingerprint = ({ shelf, key, version, value, history }: Copy): string =>
  digest([shelf, key, version, value, history]);

/** True if that may have changed further records. */
async function followUp(writes: readonly Write[]): Promise<boolean> {
  let hasChanged = false;
  for (const shelf of TRAVELLING.values()) {
    if (!shelf.afterMerge) continue;
    const replaced = writes.flatMap(({ address, ...write }) => {
      if (address[0] !== shelf.name) return [];
      const [before, after] = [write.before, write.record].map((record) =>
        valueOf(openRecord(shelf, record)),
      );
      return before === undefined || isSame(before, after) ? [] : { before, after };
    });
    if (replaced.length > 0 && (await orFalse(shelf.afterMerge(replaced)))) hasChanged = true;
  }
  return hasChanged;
}

async function run(
  mode: Mode,
  copies: readonly Copy[],
  options: MergeOptions = {},
  afterwards?: (store: AnyStore, writes: Write[]) => Promise<void>,
): Promise<{ report: MergeReport; writes: Write[] } | Fault> {
  let report!: MergeReport;
  let writes!: Write[];
  const fault = await rewriteRecords(mode, async (store) => {
    // The transaction may be tried twice.
    report = emptyReport();
    writes = await mergeInto(store, copies, options, report);
    await afterwards?.(store, writes);
    return mode === 'readwrite' ? writes : [];
  });
  if (!fault && mode === 'readwrite') report.isFollowedUp = await followUp(writes);
  return fault ?? { report, writes };
}

const reportOf = (outcome: { report: MergeReport } | Fault): MergeReport | Fault =>
  typeof outcome === 'string' ? outcome : outcome.report;

/** Checks, merges and writes in one transaction. Batches may come in any order, and again. */
export const mergeCopies = (
  copies: readonly Copy[],
  options?: MergeOptions,
): Promise<MergeReport | Fault> => run('readwrite', copies, options).then(reportOf);

/** What `mergeCopies` would report. It writes nothing. */
export const previewCopies = (
  copies: readonly Copy[],
  options?: MergeOptions,
): Promise<MergeReport | Fault> => run('readonly', copies, options).then(reportOf);

/** Puts back what was here, except in records that have changed since. Gives the number of those. */
export type Undo = () => Promise<number | Fault>;

/** `mergeCopies`, with a way back if it has written anything. */
export async function mergeUndoably(
  copies: readonly Copy[],
  options?: MergeOptions,
): Promise<{ report: MergeReport; undo: Undo | null } | Fault> {
  let stamp: string | null = null;
  const outcome = await run('readwrite', copies, options, async (store, writes) => {
    const touchesPupils = writes.some(({ address }) => isAboutPupils(address[0]));
    stamp = touchesPupils ? await stampOfPupils(store) : null;
  });
  if (typeof outcome === 'string') return outcome;
  const { report, writes } = outcome;
  async function undo(): ReturnType<Undo> {
    let undone: Write[] = [];
    const fault = await rewriteRecords(
      'readwrite',
      async (store) => (undone = await putBack(store, writes, stamp)),
    );
    if (!fault) await followUp(undone);
    return fault ?? writes.length - undone.length;
  }
  return { report, undo: writes.length > 0 ? undo : null };
}

/** Takes a pupil or a class out of every record, all at once. True if that worked. */
export async function eraseForGood(id: string): Promise<boolean> {
  const { name: shelf, version } = erasedShelf;
  return typeof (await mergeCopies([{ shelf, key: id, version, value: true }])) !== 'string';
}
