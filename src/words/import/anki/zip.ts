// Single entries of a zip of any size. fflate's own readers need all of it, in memory or as a stream.
import { ZipPassThrough } from 'fflate';
import { unzipRaw, type ZipEntry } from 'unzipit';
import { MAX_PACKAGE_FILES, PackageError } from './types';

/** As much of a `Blob` as is needed. */
export interface Sliceable {
  size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** Reads an entry, unless it has more bytes than this. */
export type Entry = (maxBytes: number) => Promise<Uint8Array>;

const MAX_DIRECTORY_BYTES = 150 * MAX_PACKAGE_FILES;

/** unzipit neither checks an entry's checksum nor makes it public. */
function isIntact(entry: ZipEntry, bytes: Uint8Array): boolean {
  const copy = new ZipPassThrough('');
  copy.ondata = () => {};
  copy.push(bytes, true);
  return copy.crc >>> 0 === (entry as unknown as { _rawEntry: { crc32: number } })._rawEntry.crc32;
}

async function readEntry(entry: ZipEntry, maxBytes: number): Promise<Uint8Array> {
  if (entry.size > maxBytes || entry.compressedSize > 2 * maxBytes)
    throw new PackageError('too-large');
  const bytes = new Uint8Array(await entry.arrayBuffer());
  if (!isIntact(entry, bytes)) throw new PackageError('damaged');
  return bytes;
}

export async function openZip(file: Sliceable): Promise<Map<string, Entry>> {
  let isOpen = false;
  const { entries } = await unzipRaw({
    getLength: async () => file.size,
    async read(start: number, length: number) {
      if (start + length > file.size) throw new PackageError('damaged');
      if (!isOpen && length > MAX_DIRECTORY_BYTES) throw new PackageError('too-large');
      return new Uint8Array(await file.slice(start, start + length).arrayBuffer());
    },
  });
  isOpen = true;
  if (entries.length > MAX_PACKAGE_FILES) throw new PackageError('too-large');
  return new Map(entries.map((entry) => [entry.name, (maxBytes) => readEntry(entry, maxBytes)]));
}
