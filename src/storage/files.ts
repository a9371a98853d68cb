// Photos and recordings, each stored once under its hash. A file never changes, so it has no
// history. It travels with the records that name it, and memory keeps no copy of it.
import { base64 } from '@scure/base';
import * as v from 'valibot';
import { idOfFile, isValidFile } from '../words/file-id';
import { filesOfRows, type ListRow } from '../words/list';
import {
  FileTypeSchema,
  MAX_LIST_FILE_BYTES,
  MAX_SOUND_BYTES,
  type FileId,
  type MediaFile,
} from '../words/media';
import { inTurn, isRefused, transact } from './database';
import { StorageError, type Fault } from './database/fault';
import { keysOn } from './database/records';
import { defineShelfOnDevice, openRecord, valueOf } from './shelf/basic-shelf';
import { FILES, filesNamedIn, filesTidied, removeUnusedFiles } from './unused-files';

/** A file as JSON holds it. */
export const EncodedFileSchema = v.object({
  type: FileTypeSchema,
  data: v.pipe(v.string(), v.maxLength(4 * Math.ceil(MAX_SOUND_BYTES / 3))),
});
export type EncodedFile = v.InferOutput<typeof EncodedFileSchema>;

const shelf = defineShelfOnDevice({ name: 'files', version: 1, schema: EncodedFileSchema });

/** So many share a transaction, and are in memory at once. */
const AT_ONCE = 32;

/** All there is in a browser that refuses storage. */
const inMemory = new Map<FileId, MediaFile>();
const knownSizes = new Map<FileId, number>();

export const encodeFile = ({ type, bytes }: MediaFile): EncodedFile => ({
  type,
  data: base64.encode(bytes),
});

/** Undefined unless it has that hash, is of the type that it says, and keeps to that type's limit. */
export function checkFile(id: FileId, { type, data }: EncodedFile): MediaFile | undefined {
  try {
    const file = { type, bytes: base64.decode(data) };
    return isValidFile(file) && idOfFile(file.bytes) === id ? file : undefined;
  } catch {
    return undefined;
  }
}

export const recordOfFile = (file: MediaFile): { version: number; value: EncodedFile } => ({
  version: shelf.version,
  value: encodeFile(file),
});

export function openFile(id: FileId, record: unknown): MediaFile | undefined {
  const encoded = valueOf(openRecord(shelf, record));
  return encoded && checkFile(id, encoded);
}

/** In a browser that refuses storage, memory has the answer. */
const unlessRefused = <T>(reading: Promise<T>, instead: T): Promise<T> =>
  reading.catch((error: unknown) => (isRefused() ? instead : Promise.reject(error)));

/** Rejects with a `StorageError`, as `readFiles` and `sizesOfFiles` do. */
export async function storedFileIds(): Promise<Set<FileId>> {
  await filesTidied;
  const reading = inTurn(() => transact('readonly', (store) => keysOn(store, FILES)));
  return new Set([...(await unlessRefused(reading, [])), ...inMemory.keys()]);
}

/** Those that these records name, and that the device has. */
export async function filesOfRecords(records: readonly unknown[]): Promise<Set<FileId>> {
  const stored = await storedFileIds();
  const named = stored.size > 0 ? records.flatMap(filesNamedIn) : [];
  return new Set(named.filter((id) => stored.has(id)));
}

/** One after the other. A file that is missing or damaged is undefined. */
export async function* readFiles(
  wanted: Iterable<FileId>,
): AsyncGenerator<[FileId, MediaFile | undefined]> {
  const ids = [...wanted];
  for (let start = 0; start < ids.length; start += AT_ONCE) {
    const batch = ids.slice(start, start + AT_ONCE);
    const reading = inTurn(() =>
      transact('readonly', (store) => Promise.all(batch.map((id) => store.get([FILES, id])))),
    );
    const records: unknown[] = await unlessRefused(reading, []);
    for (const [at, id] of batch.entries())
      yield [id, inMemory.get(id) ?? openFile(id, records[at])];
  }
}

/** Also undefined while storage does not answer. */
export const readFile = (id: FileId): Promise<MediaFile | undefined> =>
  readFiles([id])
    .next()
    .then(
      ({ value }) => value[1],
      () => undefined,
    );

/** In bytes, of those that the device has. */
export async function sizesOfFiles(wanted: Iterable<FileId>): Promise<Map<FileId, number>> {
  const ids = [...wanted];
  for await (const [id, file] of readFiles(ids.filter((one) => !knownSizes.has(one))))
    if (file) knownSizes.set(id, file.bytes.length);
  return new Map(ids.flatMap((id) => (knownSizes.has(id) ? [[id, knownSizes.get(id)!]] : [])));
}

/** Whether a list's photos and recordings keep to `MAX_LIST_FILE_BYTES`. `unstored` are a draft's. */
export async function isWithinFileLimit(
  rows: readonly ListRow[],
  unstored: ReadonlyMap<FileId, MediaFile> = new Map(),
): Promise<boolean> {
  const ids = [...filesOfRows(rows)];
  if (ids.length * MAX_SOUND_BYTES <= MAX_LIST_FILE_BYTES) return true;
  // If storage does not answer, saving will say so.
  const sizes = await sizesOfFiles(ids.filter((id) => !unstored.has(id))).catch(() => knownSizes);
  const sizeOf = (id: FileId): number => unstored.get(id)?.bytes.length ?? sizes.get(id) ?? 0;
  return ids.reduce((sum, id) => sum + sizeOf(id), 0) <= MAX_LIST_FILE_BYTES;
}

/** Gives the ids that are new to the device. One that it has is written again, which mends it. */
async function writeFiles(batch: ReadonlyMap<FileId, MediaFile>): Promise<FileId[]> {
  const records = [...batch].map(([id, file]) => [id, recordOfFile(file)] as const);
  const writing = inTurn(() =>
    transact('readwrite', async (store) => {
      const known = await Promise.all(records.map(([id]) => store.getKey([FILES, id])));
      await Promise.all(records.map(async ([id, record]) => store.put(record, [FILES, id])));
      return records.flatMap(([id], at) => (known[at] ? [] : id));
    }),
  );
  const added = await unlessRefused(writing, null);
  if (!added) for (const [id, file] of batch) inMemory.set(id, file);
  return added ?? [];
}

/** Checked files, with their ids. */
export type FileSource = Iterable<[FileId, MediaFile]> | AsyncIterable<[FileId, MediaFile]>;

interface Adding {
  /** Hears how many files are done. */
  onProgress?(done: number): void;
  signal?: AbortSignal;
}

/** Gives the ids that are new to the device. After a fault, what it has added takes no room. */
export async function addFiles(
  source: FileSource,
  { onProgress, signal }: Adding = {},
): Promise<FileId[] | Fault> {
  await filesTidied;
  const added: FileId[] = [];
  const batch = new Map<FileId, MediaFile>();
  let done = 0;
  async function flush(): Promise<void> {
    if (batch.size > 0) added.push(...(await writeFiles(batch)));
    batch.clear();
    onProgress?.(done);
    if (signal?.aborted) throw new StorageError('interrupted');
  }
  try {
    for await (const [id, file] of source) {
      batch.set(id, file);
      if (++done % AT_ONCE === 0) await flush();
    }
    await flush();
  } catch (error) {
    await takeBackFiles(added);
    if (error instanceof StorageError) return error.fault;
    throw error;
  }
  return added;
}

/** For files that were added for records which then could not be saved. */
export async function takeBackFiles(added: readonly FileId[]): Promise<void> {
  for (const id of added) knownSizes.delete(id);
  if (added.length > 0) await removeUnusedFiles(added);
}

/**
 * Stores them before the list that names them. If it resolves to false, they are not stored, and
 * the list must not be either. Only a file that a backup could restore is taken.
 */
export async function storeFiles(
  all: readonly MediaFile[],
  onProgress?: (done: number, total: number) => void,
  signal?: AbortSignal,
): Promise<boolean> {
  if (!all.every(isValidFile)) return false;
  function* withIds(): Generator<[FileId, MediaFile]> {
    for (const file of all) yield [idOfFile(file.bytes), file];
  }
  const outcome = await addFiles(withIds(), {
    onProgress: (done) => onProgress?.(done, all.length),
    signal,
  });
  return typeof outcome !== 'string';
}
