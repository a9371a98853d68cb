// The database and the media of a package, in any of Anki's three formats.
import { base64 } from '@scure/base';
import { Decompress } from 'fzstd';
import * as v from 'valibot';
import { stringOf, valuesOf } from './protobuf';
import { MAX_DATABASE_BYTES, MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES, PackageError } from './types';
import { openZip, type Sliceable } from './zip';

/** Newest first. Beside a newer one, the oldest only holds a note that asks for an update. */
const DATABASES = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];
const MAX_NAMES_BYTES = 200 * MAX_PACKAGE_FILES;
/** What zstd's specification asks a reader to allow. Anki needs a quarter of it. */
const MAX_WINDOW_BYTES = 2 ** 23;

export interface Package {
  readDatabase(): Promise<Uint8Array>;
  /** Undefined if the package has no file of that name. */
  readMedia(name: string, maxBytes: number): Promise<Uint8Array | undefined>;
}

function unpackZstd(packed: Uint8Array, maxBytes: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((piece) => {
    // fzstd shifts a frame's whole window after each piece, and has no option to limit it.
    const window = (stream as unknown as { s?: { w?: Uint8Array } }).s?.w?.length ?? 0;
    size += piece.length;
    if (size > maxBytes || window > MAX_WINDOW_BYTES) throw new PackageError('too-large');
    pieces.push(piece);
  });
  stream.push(packed, true);
  const bytes = new Uint8Array(size);
  for (const piece of pieces.reverse()) bytes.set(piece, (size -= piece.length));
  return bytes;
}

/** Each entry of the zip with the name of the file that it holds. */
const mediaNames = (list: Uint8Array, isLatest: boolean): [entry: string, name: string][] =>
  isLatest
    ? valuesOf(list, 1).map((file, index) => [String(index), stringOf(file, 1)])
    : Object.entries(
        v.parse(v.record(v.string(), v.string()), JSON.parse(new TextDecoder().decode(list))),
      );

/** Some versions of Anki write a picture's name as an address: `der%20Hund.jpg`. */
function unescaped(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export async function openPackage(file: Sliceable): Promise<Package> {
  if (file.size > MAX_PACKAGE_BYTES) throw new PackageError('too-large');
  const entries = await openZip(file);
  const database = DATABASES.find((name) => entries.has(name));
  if (!database) throw new PackageError('damaged');
  const isLatest = database === DATABASES[0];

  async function read(entry: string, maxBytes: number): Promise<Uint8Array | undefined> {
    const bytes = await entries.get(entry)?.(maxBytes);
    return bytes && isLatest ? unpackZstd(bytes, maxBytes) : bytes;
  }
  const list = await read('media', MAX_NAMES_BYTES);
  const names = list ? mediaNames(list, isLatest) : [];
  // A Mac stores the accents of a file's name apart from their letters.
  const byName = new Map(names.map(([entry, name]) => [name.normalize(), entry]));
  const entryOf = (name: string): string | undefined => byName.get(name.normalize());
  return {
    readDatabase: async () => (await read(database, MAX_DATABASE_BYTES))!,
    async readMedia(name, maxBytes) {
      const pasted = /^data:[^,]*;base64,(.*)/s.exec(name)?.[1];
      if (pasted) return base64.decode(pasted.replace(/\s/g, ''));
      return read(entryOf(name) ?? entryOf(unescaped(name)) ?? '', maxBytes);
    },
  };
}
