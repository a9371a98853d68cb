// The words that are due, for the home screen. It loads neither screens nor the vocabulary.
import { lists as listShelf, loadLists } from '../../../../../storage/lists';
import { readCards, wordCards } from '../../../../../storage/word-progress';
import type { Unfinished } from '../../../../../kit/screens';
import { cardsBySource, dueOf, reviewId } from '../../../shared/ui/sources';
import { t } from './messages';

/** The menu names any others. */
const MAX_SOURCES = 3;

export async function unfinished(): Promise<Unfinished[]> {
  const cards = await readCards(wordCards.atHand);
  if (dueOf([...cards.values()]).length === 0) return [];
  const lists = await loadLists(listShelf.atHand);
  const reviews = [...cardsBySource(lists, cards)].flatMap(([source, own]) => {
    const due = dueOf(own).length;
    if (due === 0) return [];
    const list = lists.find(({ id }) => id === source);
    return {
      id: reviewId(source),
      detail: list ? t.dueInList({ words: due, list: list.name }) : t.due({ words: due }),
      playedAt: own.reduce((latest, { reviewedAt }) => Math.max(latest, reviewedAt), 0),
    };
  });
  return reviews.sort((a, b) => b.playedAt - a.playedAt).slice(0, MAX_SOURCES);
}
