// The words that are due, for the home screen. It loads neither screens nor the vocabulary.
import { lists as listShelf, loadLists } from '../../../../storage/lists';
import { readCards, wordCards } from '../../../../storage/word-progress';
import { defineStrings, plural } from '../../../../ui/base/language';
import type { Unfinished } from '../../../../kit/screens';
import { cardsBySource, dueOf, reviewId } from '../../shared/ui/sources';

/** The menu names any others. */
const MAX_SOURCES = 3;

const strings = defineStrings({
  en: { due: (words: number) => plural(words, '# word due', '# words due') },
  de: { due: (words) => plural(words, '# Wort fällig', '# Wörter fällig') },
});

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
      detail: list ? `${strings().due(due)}: ${list.name}` : strings().due(due),
      playedAt: own.reduce((latest, { reviewedAt }) => Math.max(latest, reviewedAt), 0),
    };
  });
  return reviews.sort((a, b) => b.playedAt - a.playedAt).slice(0, MAX_SOURCES);
}
