// A list on its way from a teacher to a pupil, and the pupil's progress on its way back.
import { requestPersistence } from '../../storage';
import { lists, newListId, saveList, type WordList } from '../../storage/lists';
import { knownRows, type Cards } from '../../storage/word-progress';
import { HARD_WORDS_SENT, type Progress, type SharedList } from '../../words/homework';
import { pack } from './packing';

const HARD_WORD_LENGTH = 60;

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

export function progressOn(list: WordList, cards: Cards, name: string): Progress {
  const rows = knownRows(list, cards);
  const learning = rows.filter(({ knowledge }) => knowledge === 'learning');
  return {
    list: list.id,
    listName: list.name,
    name,
    total: rows.length,
    known: rows.filter(({ knowledge }) => knowledge === 'known').length,
    learning: learning.length,
    hard: learning
      .slice(0, HARD_WORDS_SENT)
      .map(({ row }) => [...row[0]].slice(0, HARD_WORD_LENGTH).join('')),
  };
}
