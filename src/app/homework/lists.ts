// A list on its way from a teacher to a pupil.
import { requestPersistence } from '../../storage';
import { lists, newListId, saveList, type WordList } from '../../storage/lists';
import type { SharedList } from '../../words/homework';
import { pack } from './packing';

export function packList(list: WordList): string | null {
  const { id, name, languages, direction, rows, edition = list.savedAt } = list;
  return pack({ id, name, languages, direction, edition, rows });
}

/** How a shared list stands to what this device has under its id. `own` is a list that was made here. */
export type Standing = 'new' | 'same' | 'correction' | 'older' | 'own';

const contentOf = ({ name, languages, rows }: SharedList | WordList): string =>
  JSON.stringify([name, languages, rows]);

export async function standingOf(shared: SharedList): Promise<Standing> {
  const stored = await lists.value(shared.id);
  if (!stored) return 'new';
  if (contentOf(stored) === contentOf(shared)) return 'same';
  if (stored.edition === undefined) return 'own';
  return shared.edition < stored.edition ? 'older' : 'correction';
}

/** Resolves to its id here, or to null if it is not on disk. No link replaces a list that was made here. */
export async function keepList(shared: SharedList): Promise<string | null> {
  const standing = await standingOf(shared);
  if (standing === 'same') return shared.id;
  const id = standing === 'own' ? newListId() : shared.id;
  void requestPersistence();
  return (await saveList({ ...shared, id })) ? id : null;
}
