import { signal } from '@preact/signals';
import * as v from 'valibot';
import {
  DirectionSchema,
  listLanguagesSchema,
  listRowsSchema,
  MAX_LIST_NAME_LENGTH,
  textOf,
  type Direction,
} from '../words/list';
import { cardKeysOf } from '../words/lists/list-words';
import { blendsOfRows, kinOfRow, successors } from '../words/lists/list-changes';
import { wordKey, type Word } from '../words/word';
import { isSame } from './database/digest';
import { orFalse } from './database/fault';
import { tellAllTabs } from './database/news';
import { mergeEdits, type History } from './shelf/history';
import { byParts } from './shelf/parts';
import { defineShelf, valuesOn, type Reader, type Replacement, type Shelf } from './shelf';
// A page that has lists may have a draft of one, whose files must stay.
import './unused-files';
import { dropCard, readCardsAt, wordCards, type WordCard } from './word-progress';

const listSchema = v.object({
  id: v.string(),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_LIST_NAME_LENGTH)),
  languages: listLanguagesSchema,
  /** How it is asked, in study and in games. Left out, forwards. */
  direction: v.optional(DirectionSchema),
  /** Its rows are asked from first to last, and not shuffled. */
  inOrder: v.optional(v.boolean()),
  rows: listRowsSchema,
  savedAt: v.number(),
  /** When it last changed in a way that `savedAt` or `edition` does not show. See `editionOf`. */
  editedAt: v.optional(v.number()),
  /** Of a list that somebody shared: when they saved it. */
  edition: v.optional(v.number()),
  /** It came by a link that had no room for some of its photos or recordings. */
  lacksFiles: v.optional(v.boolean()),
});

export type WordList = v.InferOutput<typeof listSchema>;

/** Rises with every change that a link to the list would show, whoever made it. */
export const editionOf = ({ savedAt, edition = savedAt, editedAt = 0 }: WordList): number =>
  Math.max(edition, editedAt);

const listParts = byParts<WordList>({
  items: {
    rows: {
      kinOf: kinOfRow,
      blendsOf: blendsOfRows,
      nameOf: (row) => textOf(row[0]) || textOf(row[1]),
      isCounted: true,
    },
  },
});

/** The merge of two changes is a later edition than either. */
function joinLists(revisions: History<WordList>): WordList {
  const latest = Math.max(...revisions.map(({ value }) => editionOf(value!)));
  return { ...listParts.join(revisions), editedAt: latest + revisions.length - 1 };
}

/** The player's own word lists, by id. */
export const lists: Shelf<WordList> = defineShelf({
  name: 'lists',
  version: 3,
  schema: listSchema,
  upgrade: (list, version) =>
    version < 2 ? { ...(list as object), languages: [null, null] } : list,
  dateOf: ({ savedAt }) => savedAt,
  parts: { ...listParts, join: joinLists },
  nameOf: ({ name }) => name,
  afterMerge: moveCards,
});

/** Each shared list as its latest link had it, which tells the player's own changes from its author's. */
export const givenLists = defineShelf({
  name: 'given-lists',
  version: 2,
  schema: v.required(v.omit(listSchema, ['savedAt', 'editedAt']), ['edition']),
  upgrade: (list) => list,
  isUnseen: true,
});

/** Every list that can be read, the latest first. */
export const loadLists = async (from: Reader<WordList> = lists): Promise<WordList[]> =>
  (await valuesOn(from)).sort((a, b) => b.savedAt - a.savedAt);

export const newListId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Gives a word the history that it had before it was corrected. False if storage failed. */
const carryOver = (card: WordCard, now: Word): Promise<boolean> =>
  wordCards.update(wordKey(now), (own) => {
    const kept = own && own.reviewedAt >= card.reviewedAt ? own : card;
    return { ...kept, word: { ...now, decoys: kept.word.decoys } };
  });

/** The keys of the cards that `list` has and `other` has not. */
function keysOnlyIn(list: WordList, other: WordList | undefined): string[] {
  const others = cardKeysOf(other ? [other] : []);
  return [...cardKeysOf([list])].filter((key) => !others.has(key));
}

/**
 * Makes the cards follow changes to lists. A corrected row keeps its history, and the cards of a
 * row that no list has any more are dropped, unless storage has failed on the way.
 * True if there was any such card.
 */
async function moveCards(changes: readonly Replacement<WordList>[]): Promise<boolean> {
  const moved = changes.flatMap(({ before, after }) => (after ? successors(before, after) : []));
  const gone = changes.flatMap(({ before, after }) => keysOnlyIn(before, after));
  const cards = await readCardsAt(new Set([...moved.map(([was]) => wordKey(was)), ...gone]));
  let isAllSaved = true;
  for (const [was, now] of moved) {
    const card = cards.get(wordKey(was));
    if (card && !(await carryOver(card, now))) isAllSaved = false;
  }
  const studied = gone.filter((key) => cards.has(key));
  if (isAllSaved && studied.length > 0) {
    const inUse = cardKeysOf(await loadLists());
    for (const key of new Set(studied)) if (!inUse.has(key)) await dropCard(key);
  }
  return cards.size > 0;
}

/** A row that was deleted with its progress and is now added again starts from nothing. */
async function startAfresh(before: WordList | undefined, list: WordList): Promise<void> {
  const cards = await readCardsAt(new Set(keysOnlyIn(list, before)));
  const dropped = [...cards.keys()].filter((key) => cards.get(key)!.isDropped);
  if (dropped.length === 0) return;
  const inUse = cardKeysOf((await loadLists()).filter(({ id }) => id !== list.id));
  for (const key of dropped) if (!inUse.has(key)) await wordCards.remove(key);
}

/** Later than the list's last change, even if the clock is behind. */
const timeAfter = (list: WordList | undefined): number =>
  Math.max(Date.now(), list ? Math.max(list.savedAt, editionOf(list)) + 1 : 0);

export type ListDraft = Omit<WordList, 'savedAt'>;

export interface Saving {
  /** True once the list is on disk. */
  isSaved: boolean;
  /** The terms of rows that the draft and the stored list had both changed, and that are now there in both forms. */
  keptTwice: string[];
}

/** Applies the changes from `base` to `draft` to the stored list. Without a base, the draft replaces it. */
export async function reviseList(base: ListDraft | undefined, draft: ListDraft): Promise<Saving> {
  let before: WordList | undefined;
  let after: WordList | undefined;
  let keptTwice: string[] = [];
  const isSaved = await lists.update(draft.id, (old) => {
    const savedAt = timeAfter(old);
    const edited = { ...(base ?? old), ...draft, savedAt };
    // A list that somebody gave keeps their edition, so an edit of one's own needs a date too.
    if (edited.edition !== undefined && edited.edition === old?.edition) edited.editedAt = savedAt;
    const isOvertaken = base && old && !isSame(base, old);
    const both = isOvertaken ? mergeEdits(lists, { ...base, savedAt: 0 }, old, edited) : undefined;
    [before, after, keptTwice] = [old, both?.value ?? edited, both?.keptTwice ?? []];
    return after;
  });
  if (after) await orFalse(startAfresh(before, after));
  if (before) await orFalse(moveCards([{ before, after }]));
  return { isSaved, keptTwice };
}

/** Resolves to true once the list is on disk. With the id of a stored list, it replaces that one. */
export const saveList = async (draft: ListDraft): Promise<boolean> =>
  (await reviseList(undefined, draft)).isSaved;

/** Takes the list's cards with it. */
export async function removeList(id: string): Promise<boolean> {
  const before = await lists.atHand.value(id);
  if (!(await lists.remove(id))) return false;
  if (before?.edition !== undefined) await givenLists.remove(id);
  if (before) await orFalse(moveCards([{ before, after: undefined }]));
  return true;
}

export const setDirection = (id: string, direction: Direction): Promise<boolean> =>
  lists.update(id, (list) => list && { ...list, direction, editedAt: timeAfter(list) });

/** Changes the rows as they are stored now. A list that has been deleted stays so. */
export async function changeRows(
  id: string,
  change: (list: WordList) => WordList['rows'],
): Promise<boolean> {
  let changes: Replacement<WordList>[] = [];
  const isSaved = await lists.update(id, (list) => {
    if (!list) return undefined;
    const rows = change(list);
    changes = [{ before: list, after: { ...list, rows } }];
    if (isSame(rows, list.rows)) return list;
    const savedAt = timeAfter(list);
    return { ...list, rows, savedAt, ...(list.edition !== undefined && { editedAt: savedAt }) };
  });
  await orFalse(moveCards(changes));
  tellAllTabs();
  return isSaved;
}

/** The list whose Study or Play was pressed, until the game that opens next takes it. */
export const listToOpen = signal<{ id: string; study: boolean } | null>(null);
