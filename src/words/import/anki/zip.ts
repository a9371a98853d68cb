// Single entries of a zip of any size. fflate's own readers need all of it, in memory or as a stream.
import { Inflate, strFromU8, ZipPassThrough } from 'fflate';
import { MAX_PACKAGE_FILES, PackageError } from './types';

/** As much of a `Blob` as is needed. */
export interface Sliceable {
  size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** Reads an entry, unless it has more bytes than this. */
export type Entry = (maxBytes: number) => Promise<Uint8Array>;

/** The record that ends a zip may have a comment of 64 kB after it, and two for Zip64 before it. */
const TAIL_BYTES = 66_000;
const MAX_DIRECTORY_BYTES = 150 * MAX_PACKAGE_FILES;
/** In place of a number that is in a Zip64 record. */
const ELSEWHERE = 0xffff_ffff;
/** This unpacks to 16 MB at most, so an entry that lies about its size is soon found out. */
const STEP_BYTES = 16_000;

const slice = async (file: Sliceable, start: number, length: number): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(start, start + length).arrayBuffer());

const numberAt = (bytes: Uint8Array, at: number, length: number): number =>
  bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES)
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  return bytes;
}

function checksumOf(bytes: Uint8Array): number {
  const entry = new ZipPassThrough('');
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc >>> 0;
}

/** `record` is the entry's in the directory, and `extras` are its extra fields. */
function entryOf(file: Sliceable, record: Uint8Array, extras: Uint8Array): Entry {
  return async (maxBytes) => {
    let zip64 = 0;
    while (zip64 < extras.length && numberAt(extras, zip64, 2) !== 1)
      zip64 += 4 + numberAt(extras, zip64 + 2, 2);
    let taken = 0;
    const [size, packedSize, start] = [24, 20, 42]
      .map((at) => numberAt(record, at, 4))
      .map((value) => (value === ELSEWHERE ? numberAt(extras, zip64 + 4 + 8 * taken++, 8) : value));
    if (size! > maxBytes || packedSize! > 2 * maxBytes) throw new PackageError('too-large');
    const head = await slice(file, start!, 30);
    const headLength = 30 + numberAt(head, 26, 2) + numberAt(head, 28, 2);
    const packed = await slice(file, start! + headLength, packedSize!);
    const bytes = numberAt(record, 10, 2) === 0 ? packed : inflate(packed, size!);
    if (checksumOf(bytes) !== numberAt(record, 16, 4)) throw new PackageError('damaged');
    return bytes;
  };
}

async function readDirectory(file: Sliceable): Promise<Uint8Array> {
  const tail = await slice(file, Math.max(0, file.size - TAIL_BYTES), TAIL_BYTES);
  const end = tail.findLastIndex((_, at) => numberAt(tail, at, 4) === 0x06054b50);
  if (end < 0) throw new PackageError('damaged');
  let [length, start] = [numberAt(tail, end + 12, 4), numberAt(tail, end + 16, 4)];
  if (numberAt(tail, end - 20, 4) === 0x07064b50) {
    const zip64 = await slice(file, numberAt(tail, end - 12, 8), 56);
    [length, start] = [numberAt(zip64, 40, 8), numberAt(zip64, 48, 8)];
  }
  if (start + length > file.size) throw new PackageError('damaged');
  if (length > MAX_DIRECTORY_BYTES) throw new PackageError('too-large');
  return slice(file, start, length);
}

export async function openZip(file: Sliceable): Promise<Map<string, Entry>> {
  const directory = await readDirectory(file);
  const entries = new Map<string, Entry>();
  for (let at = 0; at < directory.length;) {
    const record = directory.subarray(at, (at += 46));
    if (numberAt(record, 0, 4) !== 0x02014b50) throw new PackageError('damaged');
    const [name, extras] = [28, 30, 32].map((field) =>
      directory.subarray(at, (at += numberAt(record, field, 2))),
    );
    entries.set(strFromU8(name!, true), entryOf(file, record, extras!));
  }
  if (entries.size > MAX_PACKAGE_FILES) throw new PackageError('too-large');
  return entries;
}
