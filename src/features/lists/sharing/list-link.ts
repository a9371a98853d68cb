// A list as a link's data, with as many of its photos and recordings as there is room for.
import * as v from 'valibot';
import { orFalse } from '../../../storage/database/fault';
import { readFiles, sizesOfFiles } from '../../../storage/files';
import { entryOf, EntrySchema, openEntry, type Entry } from '../../../storage/exchange/enclosed';
import type { WordList } from '../../../storage/lists';
import { filesOfRows, hasMedia } from '../../../words/list';
import { deliver, withShortIds } from '../../../words/lists/delivery';
import { SharedListSchema, type SharedList } from '../../../words/lists/homework';
import type { FileId, MediaFile } from '../../../words/media';
import { sharedFormOf } from './lists';
import { pack, unpack, type LinkProblem } from './packing';

const LinkedListSchema = v.object({
  ...SharedListSchema.entries,
  files: v.optional(v.array(EntrySchema), []),
});

/** A little more than a file of so many bytes adds to a link. */
const lengthOfFile = (bytes: number): number => 1.4 * bytes + 150;

/** The smallest first. */
async function filesWithin(ids: ReadonlySet<FileId>, room: number): Promise<Entry[]> {
  const sizes = [...(await sizesOfFiles(ids))].sort((a, b) => a[1] - b[1]);
  const fitting = sizes.filter(([, bytes]) => (room -= lengthOfFile(bytes)) >= 0);
  const entries: Entry[] = [];
  for await (const [id, file] of readFiles(fitting.map(([id]) => id)))
    if (file) entries.push(entryOf(id, file));
  return entries;
}

export interface ListLink {
  /** Null if the list is too large for any link, or if no row would arrive. */
  data: string | null;
  /** How many photos and recordings it carries. */
  carried: number;
  filesLeft: number;
  rowsLeft: number;
}

/** Photos and recordings go in for as long as the data keeps to `maxLength`. */
export async function packList(list: WordList, maxLength: number): Promise<ListLink> {
  const ids = filesOfRows(list.rows);
  function packWith(files: Entry[]): string | null {
    const rows = withShortIds(list.rows, new Set(files.map(({ id }) => id)));
    const linked = { ...sharedFormOf(list), rows, ...(files.length > 0 && { files }) };
    return pack(linked, hasMedia(rows));
  }
  const bare = packWith([]);
  const room = bare ? maxLength - bare.length : 0;
  const files = (room > 0 && (await orFalse(filesWithin(ids, room)))) || [];
  const { rows, filesLeft, rowsLeft } = deliver(
    list,
    files.map(({ id }) => id),
  );
  const data = rows.length === 0 ? null : files.length > 0 ? packWith(files) : bare;
  return { data, carried: files.length, filesLeft, rowsLeft };
}

export interface OpenLink {
  list: SharedList;
  files: ReadonlyMap<FileId, MediaFile>;
}

export function unpackList(data: string): OpenLink | LinkProblem {
  const linked = unpack(LinkedListSchema, data);
  if (typeof linked === 'string') return linked;
  const { files: entries, ...list } = linked;
  const files = entries.map(openEntry);
  return files.every((file) => file !== undefined) ? { list, files: new Map(files) } : 'damaged';
}
