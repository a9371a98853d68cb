// The whole device as one file. See docs/storage.md for the format.
import * as v from 'valibot';
import { inTurn, transact } from '../database';
import { CopySchema, type Copy } from './copy';
import { readWithFiles, writeWithFiles, type Enclosed, type Written } from './enclosed';
import { filesOfRecords } from '../files';
import { travellingShelves } from '.';
import { faultOf, type Fault } from '../database/fault';
import { firstRevision, toStored, type Stored } from '../shelf/history';
import { forgetCopies, listRecords, wholeShelf } from '../database/records';
import { openCopy, openHistory, openRecord, TRAVELLING } from '../shelf';

const APP = 'pixel-parlor';
export const BACKUP_FORMAT = 2;
/** Photos and recordings do not count, so a device can restore as many as it can store. */
export const MAX_BACKUP_BYTES = 200_000_000;

const BackupSchema = v.object({
  app: v.literal(APP),
  format: v.picklist([1, BACKUP_FORMAT]),
  exportedAt: v.pipe(v.string(), v.isoTimestamp()),
  preferences: v.record(v.string(), v.unknown()),
  records: v.array(CopySchema),
});
export type Backup = v.InferOutput<typeof BackupSchema>;

export interface Rejection {
  problem: 'foreign' | 'damaged' | 'newer' | 'large';
  /** The shelf or preference at fault, where it is a single one. */
  where?: string;
}

/** Tells, by a preference's name, whether a value is one that it can have. */
export type PreferenceChecks = ReadonlyMap<string, { accepts(value: unknown): boolean }>;

/**
 * Unreadable records are counted and left out, since a single one would make the file useless. It
 * is not `complete` if the database does not answer, and only what memory holds went in.
 */
export async function makeBackup(
  preferences: Backup['preferences'],
): Promise<{ backup: Backup; leftOut: number; complete: boolean }> {
  const records: Backup['records'] = [];
  let leftOut = 0;
  let complete = true;
  for (const shelf of TRAVELLING.values()) {
    const listing = await listRecords(shelf.name, {});
    complete &&= listing.fault === null;
    for (const [key, record] of listing.records) {
      if (typeof openHistory(shelf, record) === 'string') leftOut++;
      else
        records.push({
          shelf: shelf.name,
          key,
          ...(record as Stored),
        });
    }
  }
  const exportedAt = new Date().toISOString();
  return {
    backup: { app: APP, format: BACKUP_FORMAT, exportedAt, preferences, records },
    leftOut,
    complete,
  };
}

/** With the photos and recordings that its records name. */
export const writeBackup = (backup: Backup): Promise<Written> =>
  writeWithFiles(backup, () => filesOfRecords(backup.records));

export type OpenBackup = Backup & { files: Enclosed };

/** Moves a date to before all others, and keeps its order among its kind. */
const LONG_AGO_MS = 1e14;

/**
 * Format 1 had no histories. A record that bears no date either counts as older than one that a
 * device holds: a backup was made of what was there before.
 */
function upgradeFormat1(backup: Backup): Backup {
  const time = Date.parse(backup.exportedAt) - LONG_AGO_MS;
  const records = backup.records.map((copy): Copy => {
    const shelf = TRAVELLING.get(copy.shelf)!;
    const reading = !shelf.dateOf && openRecord(shelf, copy);
    if (!reading || reading.status !== 'ok') return copy;
    return { ...copy, ...toStored(shelf, [firstRevision(shelf, reading.value, time)]) };
  });
  return { ...backup, format: BACKUP_FORMAT, records };
}

/** Also true of a file that was cut short. */
export const beginsLikeBackup = (text: string): boolean => text.slice(0, 40).includes(`"${APP}"`);

/** Hears how many records are done. */
export type OnProgress = (done: number, total: number) => void;

/** How long checking may keep the page from drawing. */
const CHECK_SLICE_MS = 100;

/** Checks everything in the file against this version of the app, and writes nothing. `onFiles` hears of bytes. */
export async function readBackup(
  file: Blob,
  preferences: PreferenceChecks,
  onProgress?: OnProgress,
  onFiles?: OnProgress,
): Promise<OpenBackup | Rejection> {
  const isBackup = beginsLikeBackup(await file.slice(0, 100).text());
  if (!isBackup && file.size > MAX_BACKUP_BYTES) return { problem: 'large' };
  const read = await readWithFiles(file, MAX_BACKUP_BYTES, onFiles);
  if (read === 'too-large') return { problem: 'large' };
  const { data, files } = read;
  if (data === undefined) return { problem: isBackup ? 'damaged' : 'foreign' };
  if (!v.is(v.pick(BackupSchema, ['app']), data)) return { problem: 'foreign' };
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(BACKUP_FORMAT)) }), data)) {
    return { problem: 'newer' };
  }
  const parsed = v.safeParse(BackupSchema, data);
  if (!parsed.success || isNaN(Date.parse(parsed.output.exportedAt))) return { problem: 'damaged' };
  if (!files) return { problem: 'damaged', where: 'files' };

  const { records } = parsed.output;
  let pauseAt = 0;
  for (const [done, record] of records.entries()) {
    if (performance.now() >= pauseAt) {
      onProgress?.(done, records.length);
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + CHECK_SLICE_MS;
    }
    const history = openCopy(record);
    if (typeof history === 'string') return { problem: history, where: record.shelf };
  }
  for (const [where, value] of Object.entries(parsed.output.preferences)) {
    const known = preferences.get(where);
    if (known && (value === null || !known.accepts(value))) return { problem: 'damaged', where };
  }
  return { ...(parsed.output.format === 1 ? upgradeFormat1(parsed.output) : parsed.output), files };
}

/** False on a device that has saved nothing which a backup would hold. */
export const holdsAnything = (): Promise<boolean> =>
  transact('readonly', async (store) => {
    const firsts = travellingShelves().map(({ name }) => store.getKey(wholeShelf(name)));
    return (await Promise.all(firsts)).some(Boolean);
  }).catch(() => true);

/** Empties every shelf, known or not. Null if that worked. */
export const eraseRecords = (): Promise<Fault | null> =>
  inTurn(async () => {
    // Not awaited: clearing is one long request, which needs the patience that a commit gets.
    await transact('readwrite', async (store) => void store.clear().catch(() => {}));
    forgetCopies();
    return null;
  }).catch(faultOf);
