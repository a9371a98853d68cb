// Where a player's words come from. The home screen loads this, so it imports no screens.
import type { WordList } from '../../../../../storage/lists';
import type { Cards, WordCard } from '../../../../../storage/word-progress';
import { allWordsOf, cardKeysOf } from '../../../../../words/lists/list-words';
import { wordKey } from '../../../../../words/word';

/** A source is a list's id, or one of these. */
export const BUILT_IN = '';
/** The words that were missed on somebody else's list. */
export const FROM_OTHERS = 'others';

/** Each source's cards, the longest due first. Lists that share a row share its card. */
export function cardsBySource(lists: WordList[], cards: Cards): Map<string, WordCard[]> {
  const all = [...cards.values()];
  const sources = new Map(
    lists.map((list) => [
      list.id,
      [...new Set(allWordsOf(list).flatMap((word) => cards.get(wordKey(word)) ?? []))],
    ]),
  );
  const asked = new Set([...sources.values()].flat());
  const strays = all.filter((card) => !card.word.concept && !card.isDropped && !asked.has(card));
  // A list may have a word's row without asking it that way round.
  const listed = cardKeysOf(strays.length > 0 ? lists : []);
  sources.set(
    BUILT_IN,
    all.filter(({ word }) => word.concept),
  );
  sources.set(
    FROM_OTHERS,
    strays.filter(({ word }) => !listed.has(wordKey(word))),
  );
  for (const own of sources.values()) own.sort((a, b) => a.due - b.due);
  return sources;
}

export const dueOf = (cards: WordCard[]): WordCard[] =>
  cards.filter(({ due }) => due <= Date.now());

/** Names a source's Review in an address. */
export const reviewId = (source: string): string =>
  source === BUILT_IN ? 'review' : `review-${source}`;

/** Null for an id that names no Review. */
export const sourceOfReview = (id: string): string | null =>
  id === 'review' ? BUILT_IN : (/^review-(.+)/.exec(id)?.[1] ?? null);
