// A JSON file that encloses photos and recordings, in its last field. Each has a line of its own,
// so that a file of any size is written and read without ever being in memory as a whole.
import * as v from 'valibot';
import type { FileId, MediaFile } from '../../words/media';
import { StorageError } from '../database/fault';
import { checkFile, EncodedFileSchema, encodeFile, readFiles, type FileSource } from '../files';

export const EntrySchema = v.object({ id: v.string(), ...EncodedFileSchema.entries });
export type Entry = v.InferOutput<typeof EntrySchema>;

export const entryOf = (id: FileId, file: MediaFile): Entry => ({ id, ...encodeFile(file) });

const ENTRY_LINE = /^\{"id":"\w+","type":/;
/** A browser can move each piece of this length to disk. */
const PIECE_LENGTH = 4_000_000;

/** Files that have been checked, and can be read again to be stored. */
export interface Enclosed {
  /** In bytes. */
  sizes: ReadonlyMap<FileId, number>;
  read(): FileSource;
}

export interface Written {
  file: Blob;
  /** Of all but the enclosed files, in characters. */
  length: number;
  /** How many of the files are missing or damaged. */
  leftOut: number;
  /** False if storage did not answer. */
  complete: boolean;
}

/** `value` as JSON, followed by the files that `findIds` names. */
export async function writeWithFiles(
  value: object,
  findIds: () => Iterable<FileId> | Promise<Iterable<FileId>>,
): Promise<Written> {
  const json = JSON.stringify(value);
  const pieces: BlobPart[] = [json.slice(0, -1), ',"files":['];
  let [piece, comma, leftOut, complete] = ['', '', 0, true];
  try {
    for await (const [id, file] of readFiles(await findIds())) {
      if (file) [piece, comma] = [`${piece}${comma}\n${JSON.stringify(entryOf(id, file))}`, ','];
      else leftOut++;
      if (piece.length < PIECE_LENGTH) continue;
      pieces.push(new Blob([piece]));
      piece = '';
    }
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    complete = false;
  }
  const file = new Blob([...pieces, piece, '\n]}'], { type: 'application/json' });
  return { file, length: json.length, leftOut, complete };
}

/** It ends early, with the part that it has read, on a line of more than `maxLength`. */
async function* linesOf(file: Blob, maxLength: number): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let line = '';
  for (let at = 0; at < file.size && line.length <= maxLength; at += PIECE_LENGTH) {
    const bytes = await file.slice(at, at + PIECE_LENGTH).arrayBuffer();
    const [end, ...starts] = decoder.decode(bytes, { stream: true }).split('\n');
    line += end;
    for (const start of starts) {
      yield line;
      line = start;
    }
  }
  yield line;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const entryIn = (line: string): unknown => parsed(line.replace(/,\s*$/, ''));

/** Undefined if it is damaged. */
export function openEntry(entry: unknown): [FileId, MediaFile] | undefined {
  if (!v.is(EntrySchema, entry)) return undefined;
  const file = checkFile(entry.id, entry);
  return file && [entry.id, file];
}

export interface Read {
  /** Undefined if it is no JSON. */
  data: unknown;
  /** Null if one of them is damaged. */
  files: Enclosed | null;
}

/** Stores nothing. `maxLength` is the limit for all but the enclosed files. */
export async function readWithFiles(
  file: Blob,
  maxLength: number,
  onProgress?: (done: number, total: number) => void,
): Promise<Read | 'too-large'> {
  const sizes = new Map<FileId, number>();
  let isWhole = true;
  function check(entry: unknown): void {
    const opened = isWhole && openEntry(entry);
    if (opened) sizes.set(opened[0], opened[1].bytes.length);
    else isWhole = false;
  }

  let [json, done] = ['', 0];
  for await (const line of linesOf(file, maxLength)) {
    if (ENTRY_LINE.test(line)) {
      check(entryIn(line));
      done += line.length;
      onProgress?.(done, file.size);
    } else json += `${line}\n`;
    if (json.length > maxLength) return 'too-large';
  }
  const data = parsed(json);
  // A program that has rewritten the JSON may not have kept the lines.
  const others = v.is(v.object({ files: v.array(v.unknown()) }), data) ? data.files : [];
  others.forEach(check);

  async function* read(): AsyncGenerator<[FileId, MediaFile]> {
    for (const entry of others) yield openEntry(entry)!;
    if (done === 0) return;
    for await (const line of linesOf(file, maxLength))
      if (ENTRY_LINE.test(line)) yield openEntry(entryIn(line))!;
  }
  return { data, files: isWhole ? { sizes, read } : null };
}
