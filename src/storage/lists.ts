import * as v from 'valibot';
import { listLanguagesSchema, listRowsSchema, MAX_LIST_NAME_LENGTH } from '../words/list';
import { defineShelf } from './shelf';

const listSchema = v.object({
  id: v.string(),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_LIST_NAME_LENGTH)),
  languages: listLanguagesSchema,
  rows: listRowsSchema,
  savedAt: v.number(),
});

export type WordList = v.InferOutput<typeof listSchema>;

/** The player's own word lists, by id. */
export const lists = defineShelf({
  name: 'lists',
  version: 2,
  schema: listSchema,
  upgrade: (list) => ({ ...(list as object), languages: [null, null] }),
});

/** Every list that can be read, the latest first. */
export async function loadLists(): Promise<WordList[]> {
  const readings = await lists.list();
  return readings
    .flatMap((reading) => (reading.status === 'ok' ? [reading.value] : []))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const newListId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Resolves to true once the list is on disk. */
export const saveList = (list: Omit<WordList, 'savedAt'>): Promise<boolean> =>
  lists.put(list.id, { ...list, savedAt: Date.now() });
