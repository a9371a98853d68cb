// A list on its way from a teacher to a pupil.
import { requestPersistence } from '../../../storage';
import {
  editionOf,
  givenLists,
  lists,
  newListId,
  reviseList,
  type ListDraft,
  type WordList,
} from '../../../storage/lists';
import type { SharedList } from '../../../words/lists/homework';
import { correctedRows, pairKey } from '../../../words/lists/list-changes';
import { pack } from './packing';

export function sharedFormOf(list: WordList): SharedList {
  const { id, name, languages, direction, rows } = list;
  return { id, name, languages, direction, edition: editionOf(list), rows };
}

export const packList = (list: WordList): string | null => pack(sharedFormOf(list));

/** How a shared list relates to what this device has under its id. `own` is a list that was made here. */
export type Relation = 'new' | 'same' | 'correction' | 'older' | 'own';

const contentOf = ({ name, languages, rows }: ListDraft): string =>
  JSON.stringify([name, languages, rows]);

const withDirection = (list: ListDraft): ListDraft => ({
  ...list,
  direction: list.direction ?? 'forwards',
});

/**
 * The list as its author last gave it. Earlier releases did not store that. For their lists, a row
 * counts as the author's if the link has it or corrects it, and otherwise as the player's own.
 */
async function givenForm(stored: WordList, shared: SharedList): Promise<ListDraft> {
  const given = await givenLists.value(stored.id);
  if (given && given.edition === stored.edition) return withDirection(given);
  if (shared.edition === stored.edition)
    return withDirection({ ...shared, direction: stored.direction });
  const linked = new Set(shared.rows.map(pairKey));
  const corrected = new Set(correctedRows(stored.rows, shared.rows).map(({ was }) => was));
  const { id, name, languages, direction, edition } = stored;
  const rows = stored.rows.filter((row) => linked.has(pairKey(row)) || corrected.has(row));
  return withDirection({ id, name, languages, direction, edition, rows });
}

async function compare(shared: SharedList): Promise<{ relation: Relation; given?: ListDraft }> {
  const stored = await lists.value(shared.id);
  if (!stored) return { relation: 'new' };
  if (stored.edition === undefined)
    return { relation: contentOf(stored) === contentOf(shared) ? 'same' : 'own' };
  const given = await givenForm(stored, shared);
  if (contentOf(given) === contentOf(shared) && given.direction === withDirection(shared).direction)
    return { relation: 'same' };
  return { relation: shared.edition < stored.edition ? 'older' : 'correction', given };
}

export const relationOf = async (shared: SharedList): Promise<Relation> =>
  (await compare(shared)).relation;

export interface Kept {
  /** Its id here. */
  id: string;
  /** Rows that the player and the author had both changed. */
  keptTwice: number;
}

/** Null if it is not on disk. The player's own changes stay, and no link replaces a list that was made here. */
export async function keepList(shared: SharedList): Promise<Kept | null> {
  const { relation, given } = await compare(shared);
  if (relation === 'same') return { id: shared.id, keptTwice: 0 };
  const id = relation === 'own' ? newListId() : shared.id;
  void requestPersistence();
  const { isSaved, keptTwice } = await reviseList(given, {
    ...(given ? withDirection(shared) : shared),
    id,
  });
  if (!isSaved) return null;
  await givenLists.put(id, { ...shared, id });
  return { id, keptTwice: keptTwice.length };
}
