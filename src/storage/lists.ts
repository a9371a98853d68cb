import { signal } from '@preact/signals';
import * as v from 'valibot';
import {
  DirectionSchema,
  listLanguagesSchema,
  listRowsSchema,
  MAX_LIST_NAME_LENGTH,
  type Direction,
} from '../words/list';
import { allWordsOf, wordOfRow } from '../words/list-words';
import { correctedRows, kinOfRow } from '../words/list-changes';
import { wordKey } from '../words/word';
import { orFalse } from './fault';
import { byParts } from './parts';
import { defineShelf, valuesOn, type Reader } from './shelf';
import { readCards, wordCards } from './word-progress';

const listSchema = v.object({
  id: v.string(),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_LIST_NAME_LENGTH)),
  languages: listLanguagesSchema,
  /** How it is asked, in study and in games. Left out, forwards. */
  direction: v.optional(DirectionSchema),
  rows: listRowsSchema,
  savedAt: v.number(),
  /** Of a list that somebody shared: when they saved it. */
  edition: v.optional(v.number()),
});

export type WordList = v.InferOutput<typeof listSchema>;

/** The player's own word lists, by id. */
export const lists = defineShelf({
  name: 'lists',
  version: 2,
  schema: listSchema,
  upgrade: (list) => ({ ...(list as object), languages: [null, null] }),
  dateOf: ({ savedAt }) => savedAt,
  parts: byParts<WordList>({ items: { rows: { kinOf: kinOfRow, isCounted: true } } }),
  nameOf: ({ name }) => name,
});

/** Every list that can be read, the latest first. */
export const loadLists = async (from: Reader<WordList> = lists): Promise<WordList[]> =>
  (await valuesOn(from)).sort((a, b) => b.savedAt - a.savedAt);

export const newListId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * Makes the cards follow a change to a list. A corrected row keeps its history, and the cards of a
 * row that no list has any more are dropped, unless storage has failed on the way.
 */
async function moveCards(before: WordList, after: WordList | undefined): Promise<void> {
  const cards = await readCards();
  const studied = allWordsOf(before)
    .map(wordKey)
    .filter((key) => cards.has(key));
  if (studied.length === 0) return;
  let isAllMoved = true;
  for (const { was, now, isSameWord } of after ? correctedRows(before.rows, after.rows) : []) {
    for (const direction of ['forwards', 'backwards'] as const) {
      const card = cards.get(wordKey(wordOfRow(before, was, direction)));
      if (!card) continue;
      const word = { ...wordOfRow(after!, now, direction), decoys: card.word.decoys };
      const relearned = isSameWord ? {} : { strength: 0, due: Date.now() };
      const moved = { ...card, word, ...relearned };
      if (!(await wordCards.update(wordKey(word), (own) => own ?? moved))) isAllMoved = false;
    }
  }
  if (!isAllMoved) return;
  const inUse = new Set((await loadLists()).flatMap(allWordsOf).map(wordKey));
  for (const key of studied) if (!inUse.has(key)) await wordCards.remove(key);
}

/** Resolves to true once the list is on disk. With the id of a stored list, it updates that one. */
export async function saveList(draft: Omit<WordList, 'savedAt'>): Promise<boolean> {
  let before: WordList | undefined;
  let list: WordList | undefined;
  const isSaved = await lists.update(draft.id, (old) => {
    before = old;
    return (list = {
      ...(old?.direction && { direction: old.direction }),
      ...(old?.edition !== undefined && { edition: old.edition }),
      ...draft,
      savedAt: Date.now(),
    });
  });
  if (before) await orFalse(moveCards(before, list));
  return isSaved;
}

/** Takes the list's cards with it. */
export async function removeList(id: string): Promise<boolean> {
  const before = await lists.atHand.value(id);
  const isRemoved = await lists.remove(id);
  if (before && isRemoved) await orFalse(moveCards(before, undefined));
  return isRemoved;
}

export const setDirection = (id: string, direction: Direction): Promise<boolean> =>
  lists.update(id, (list) => list && { ...list, direction });

/** The list whose Study or Play was pressed, until the game that opens next takes it. */
export const listToOpen = signal<{ id: string; study: boolean } | null>(null);
