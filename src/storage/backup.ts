// The whole device as one file. See docs/storage.md for the format.
import * as v from 'valibot';
import { BATCH, inTurn, transact } from './database';
import { faultOf, StorageError, type Fault } from './fault';
import { forgetCopies, listRecords } from './records';
import { openRecord, SHELVES } from './shelf';

const APP = 'pixel-parlor';
export const BACKUP_FORMAT = 1;
export const MAX_BACKUP_BYTES = 200_000_000;

const BackupSchema = v.object({
  app: v.literal(APP),
  format: v.literal(BACKUP_FORMAT),
  exportedAt: v.pipe(v.string(), v.isoTimestamp()),
  preferences: v.record(v.string(), v.unknown()),
  records: v.array(
    v.object({ shelf: v.string(), key: v.string(), version: v.number(), value: v.unknown() }),
  ),
});
export type Backup = v.InferOutput<typeof BackupSchema>;

export interface Rejection {
  problem: 'foreign' | 'damaged' | 'newer';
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
  for (const shelf of SHELVES.values()) {
    if (shelf.backup === false) continue;
    const listing = await listRecords(shelf.name);
    complete &&= listing.fault === null;
    for (const [key, record] of listing.records) {
      if (openRecord(shelf, record).status !== 'ok') leftOut++;
      else
        records.push({
          shelf: shelf.name,
          key,
          ...(record as { version: number; value: unknown }),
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

/** Hears how many records are done. */
export type OnProgress = (done: number, total: number) => void;

/** How long checking may keep the page from drawing. */
const CHECK_SLICE_MS = 100;

/** Checks everything in the file against this version of the app, and writes nothing. */
export async function readBackup(
  text: string,
  preferences: PreferenceChecks,
  onProgress?: OnProgress,
): Promise<Backup | Rejection> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    // A file that was cut short still begins with our name.
    return { problem: text.slice(0, 40).includes(`"${APP}"`) ? 'damaged' : 'foreign' };
  }
  if (!v.is(v.pick(BackupSchema, ['app']), data)) return { problem: 'foreign' };
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(BACKUP_FORMAT)) }), data)) {
    return { problem: 'newer' };
  }
  const parsed = v.safeParse(BackupSchema, data);
  if (!parsed.success || isNaN(Date.parse(parsed.output.exportedAt))) return { problem: 'damaged' };

  const { records } = parsed.output;
  let pauseAt = 0;
  for (const [done, record] of records.entries()) {
    if (performance.now() >= pauseAt) {
      onProgress?.(done, records.length);
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + CHECK_SLICE_MS;
    }
    const shelf = SHELVES.get(record.shelf);
    const where = record.shelf;
    // Shelves are only ever added, so an unknown one comes from a later version.
    if (!shelf) return { problem: 'newer', where };
    const { status } = openRecord(shelf, record);
    if (status === 'newer') return { problem: status, where };
    if (status !== 'ok' || shelf.backup === false) return { problem: 'damaged', where };
  }
  for (const [where, value] of Object.entries(parsed.output.preferences)) {
    const known = preferences.get(where);
    if (known && (value === null || !known.accepts(value))) return { problem: 'damaged', where };
  }
  return parsed.output;
}

/**
 * Adds the records of a backup from `readBackup`, all or none. They replace those with the same
 * key, except where a newer version of the app has written one: those are counted as `kept`.
 * `signal` calls it off, until the last record is handed over.
 */
export const restoreRecords = (
  { records }: Backup,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<{ kept: number } | Fault> =>
  inTurn(() =>
    transact('readwrite', async (store) => {
      let kept = 0;
      for (let done = 0; done < records.length; done += BATCH) {
        onProgress(done, records.length);
        await Promise.all(
          records.slice(done, done + BATCH).map(async ({ shelf, key, version, value }) => {
            const present = openRecord(SHELVES.get(shelf)!, await store.get([shelf, key]));
            if (present.status === 'newer') kept++;
            else await store.put({ version, value }, [shelf, key]);
          }),
        );
        if (signal.aborted) throw new StorageError('interrupted');
      }
      onProgress(records.length, records.length);
      return { kept };
    }),
  ).catch(faultOf);

/** Empties every shelf, known or not. Null if that worked. */
export const eraseRecords = (): Promise<Fault | null> =>
  inTurn(async () => {
    // Not awaited: clearing is one long request, which needs the patience that a commit gets.
    await transact('readwrite', async (store) => void store.clear().catch(() => {}));
    forgetCopies();
    return null;
  }).catch(faultOf);
