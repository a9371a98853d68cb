// Several word lists as one file for a colleague. It can hold nothing but what a shared link holds.
import * as v from 'valibot';
import { readWithFiles, writeWithFiles, type Enclosed } from '../../../storage/exchange/enclosed';
import { isWithinFileLimit } from '../../../storage/files';
import { filesOfRows, hasMedia } from '../../../words/list';
import { SharedListSchema, type SharedList } from '../../../words/lists/homework';
import { MAX_LIST_FILE_BYTES } from '../../../words/media';

const KIND = 'pixel-parlor-lists';
/** Format 1 has no pictures or recordings. It is still written where it will do. */
const FORMAT = 2;
/** Without photos and recordings. */
const MAX_TEXT_LENGTH = 50_000_000;
const MAX_FILE_BYTES = 1_000_000_000;
export const MAX_LISTS = 500;
/** As the messages name them. */
export const LIMITS = {
  maxLists: MAX_LISTS,
  maxMb: MAX_FILE_BYTES / 1e6,
  maxTextMb: MAX_TEXT_LENGTH / 1e6,
  maxListMb: MAX_LIST_FILE_BYTES / 1e6,
};

const HeadSchema = v.object({ kind: v.literal(KIND), format: v.number() });
const ListsSchema = v.pipe(
  v.array(SharedListSchema),
  v.nonEmpty(),
  v.maxLength(MAX_LISTS),
  v.check((lists) => new Set(lists.map(({ id }) => id)).size === lists.length),
);

export interface ListsFile {
  lists: SharedList[];
  files: Enclosed;
}

/** No file is written past the limits, since nobody could open it. `leftOut` counts lost photos and recordings. */
export async function writeListsFile(
  lists: SharedList[],
): Promise<{ file: Blob; leftOut: number } | 'too-large' | 'unread'> {
  if (lists.length > MAX_LISTS) return 'too-large';
  for (const { rows } of lists) if (!(await isWithinFileLimit(rows))) return 'too-large';
  const rows = lists.flatMap((list) => list.rows);
  const { file, length, leftOut, complete } = await writeWithFiles(
    { kind: KIND, format: hasMedia(rows) ? FORMAT : 1, lists },
    () => filesOfRows(rows),
  );
  if (!complete) return 'unread';
  return file.size > MAX_FILE_BYTES || length > MAX_TEXT_LENGTH ? 'too-large' : { file, leftOut };
}

/** A file that was cut short still begins with its kind. */
export const isListsFile = async (file: Blob): Promise<boolean> =>
  (await file.slice(0, 60).text()).includes(`"${KIND}"`);

export async function readListsFile(
  file: Blob,
  onProgress?: (done: number, total: number) => void,
): Promise<ListsFile | 'damaged' | 'too-large' | 'newer'> {
  if (file.size > MAX_FILE_BYTES) return 'too-large';
  const contents = await readWithFiles(file, MAX_TEXT_LENGTH, onProgress);
  if (contents === 'too-large') return contents;
  const { data, files } = contents;
  if (!v.is(HeadSchema, data)) return 'damaged';
  if (data.format > FORMAT) return 'newer';
  if (![1, FORMAT].includes(data.format) || !files) return 'damaged';
  const read = v.safeParse(v.object({ lists: ListsSchema }), data, { abortEarly: true });
  if (!read.success) return read.issues[0].type === 'max_length' ? 'too-large' : 'damaged';
  const { lists } = read.output;
  const bytesOf = ({ rows }: SharedList): number =>
    [...filesOfRows(rows)].reduce((sum, id) => sum + (files.sizes.get(id) ?? 0), 0);
  return lists.some((list) => bytesOf(list) > MAX_LIST_FILE_BYTES) ? 'too-large' : { lists, files };
}
