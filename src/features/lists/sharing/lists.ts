// A list on its way from a teacher to a pupil.
import { requestPersistence } from '../../../storage';
import { addFiles, storedFileIds } from '../../../storage/files';
import {
  editionOf,
  givenLists,
  lists,
  newListId,
  reviseList,
  type ListDraft,
  type WordList,
} from '../../../storage/lists';
import { filesOfRows } from '../../../words/list';
import { deliver, type Delivery } from '../../../words/lists/delivery';
import type { SharedList } from '../../../words/lists/homework';
import { correctedRows, pairKey } from '../../../words/lists/list-changes';
import type { FileId, MediaFile } from '../../../words/media';

export function sharedFormOf(list: WordList): SharedList {
  const { id, name, languages, direction, inOrder, lacksFiles, rows } = list;
  const flags = { ...(inOrder && { inOrder }), ...(lacksFiles && { lacksFiles }) };
  return { id, name, languages, direction, ...flags, edition: editionOf(list), rows };
}

/** How a shared list relates to what this device has under its id. `own` is a list that was made here. */
export type Relation = 'new' | 'same' | 'correction' | 'older' | 'own';

const contentOf = ({ name, languages, rows }: ListDraft): string =>
  JSON.stringify([name, languages, rows]);

/** With the settings that a link leaves out where they are the usual ones, so that it can take them back. */
const withSettings = (list: ListDraft): ListDraft => ({
  ...list,
  direction: list.direction ?? 'forwards',
  inOrder: list.inOrder ?? false,
  lacksFiles: list.lacksFiles ?? false,
});

const settingsOf = ({ direction, inOrder }: ListDraft): string => `${direction} ${inOrder}`;

/**
 * The list as its author last gave it. Earlier releases did not store that. For their lists, a row
 * counts as the author's if the link has it or corrects it, and otherwise as the player's own.
 */
async function givenForm(stored: WordList, shared: SharedList): Promise<ListDraft> {
  const given = await givenLists.value(stored.id);
  if (given && given.edition === stored.edition) return withSettings(given);
  if (shared.edition === stored.edition)
    return withSettings({ ...shared, direction: stored.direction });
  const linked = new Set(shared.rows.map(pairKey));
  const corrected = new Set(correctedRows(stored.rows, shared.rows).map(({ was }) => was));
  const { id, name, languages, direction, edition } = stored;
  const rows = stored.rows.filter((row) => linked.has(pairKey(row)) || corrected.has(row));
  return withSettings({ id, name, languages, direction, edition, rows });
}

async function relate(
  stored: WordList | undefined,
  shared: SharedList,
): Promise<{ relation: Relation; given?: ListDraft }> {
  if (!stored) return { relation: 'new' };
  if (stored.edition === undefined)
    return { relation: contentOf(stored) === contentOf(shared) ? 'same' : 'own' };
  const given = await givenForm(stored, shared);
  const isSame =
    contentOf(given) === contentOf(shared) &&
    settingsOf(given) === settingsOf(withSettings(shared));
  if (isSame) return { relation: 'same' };
  return { relation: shared.edition < stored.edition ? 'older' : 'correction', given };
}

export interface Comparison {
  relation: Relation;
  delivery: Delivery;
  /** The shared list as this device would keep it. */
  shared: SharedList;
  given?: ListDraft;
}

/** `arriving` are the files that come with the list. */
export async function compareList(
  sent: SharedList,
  arriving: Iterable<FileId> = [],
): Promise<Comparison> {
  const [stored, earlier] = await Promise.all([lists.value(sent.id), givenLists.value(sent.id)]);
  const onDevice = filesOfRows(sent.rows).size > 0 ? await storedFileIds() : [];
  // A file that the list names here may still be on its way from another device.
  const held = [...onDevice, ...filesOfRows(stored?.rows ?? []), ...arriving];
  const delivery = deliver(sent, held, earlier?.rows);
  const lacksFiles = delivery.filesLeft > 0 || sent.lacksFiles;
  const shared = { ...sent, rows: delivery.rows, ...(lacksFiles && { lacksFiles }) };
  return { ...(await relate(stored, shared)), delivery, shared };
}

export interface Kept {
  /** Its id here. */
  id: string;
  /** Rows that the player and the author had both changed. */
  keptTwice: number;
}

/** Null if it is not on disk. The player's own changes stay, and no link replaces a list that was made here. */
export async function keepList(
  sent: SharedList,
  files: ReadonlyMap<FileId, MediaFile> = new Map(),
): Promise<Kept | null> {
  if (typeof (await addFiles(files)) === 'string') return null;
  const { relation, given, shared } = await compareList(sent);
  if (relation === 'same') return { id: shared.id, keptTwice: 0 };
  if (shared.rows.length === 0) return null;
  const id = relation === 'own' ? newListId() : shared.id;
  void requestPersistence();
  const { isSaved, keptTwice } = await reviseList(given, {
    ...(given ? withSettings(shared) : shared),
    id,
  });
  if (!isSaved) return null;
  await givenLists.put(id, { ...shared, id });
  return { id, keptTwice: keptTwice.length };
}
