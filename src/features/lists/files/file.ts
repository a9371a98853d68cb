// Several word lists as one file for a colleague. It can hold nothing but what a shared link holds.
import * as v from 'valibot';
import { SharedListSchema, type SharedList } from '../../../words/lists/homework';

const KIND = 'pixel-parlor-lists';
const FORMAT = 1;
export const MAX_FILE_BYTES = 50_000_000;
export const MAX_LISTS = 500;
/** As the messages name them. */
export const LIMITS = { maxLists: MAX_LISTS, maxMb: MAX_FILE_BYTES / 1e6 };

const HeadSchema = v.object({ kind: v.literal(KIND), format: v.number() });
const ListsSchema = v.pipe(
  v.array(SharedListSchema),
  v.nonEmpty(),
  v.maxLength(MAX_LISTS),
  v.check((lists) => new Set(lists.map(({ id }) => id)).size === lists.length),
);

/** Its lists, or why it cannot be read. */
export type ListsFile = SharedList[] | 'damaged' | 'too-large' | 'newer';

/** Null past the limits, since nobody could open it. */
export function writeListsFile(lists: SharedList[]): Blob | null {
  const text = JSON.stringify({ kind: KIND, format: FORMAT, lists });
  const file = new Blob([text], { type: 'application/json' });
  return file.size > MAX_FILE_BYTES || lists.length > MAX_LISTS ? null : file;
}

/** Null for a file of any other kind. */
export async function readListsFile(file: Blob): Promise<ListsFile | null> {
  // A file that was cut short still begins with its kind.
  if (!(await file.slice(0, 60).text()).includes(`"${KIND}"`)) return null;
  if (file.size > MAX_FILE_BYTES) return 'too-large';
  const text = await file.text();
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (!v.is(HeadSchema, data)) return 'damaged';
  if (data.format !== FORMAT) return data.format > FORMAT ? 'newer' : 'damaged';
  const read = v.safeParse(v.object({ lists: ListsSchema }), data, { abortEarly: true });
  if (read.success) return read.output.lists;
  return read.issues[0].type === 'max_length' ? 'too-large' : 'damaged';
}
