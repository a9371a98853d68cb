// What a pupil's phone reports of its homework.
import type { WordList } from '../../../storage/lists';
import { knownRows, readCards, wordRuns, type Cards } from '../../../storage/word-progress';
import { textOf } from '../../../words/list';
import { HARD_WORDS_SENT, type Progress } from '../../../words/lists/homework';
import { askedWords } from '../../../words/lists/list-words';
import { wordKey } from '../../../words/word';

const HARD_WORD_LENGTH = 60;

/** `played` has the ids of games with others. A word missed in a lesson does not date the homework. */
export function progressOn(list: WordList, cards: Cards, played: ReadonlySet<string>): Progress {
  const rows = knownRows(list, cards);
  const learning = rows.filter(({ knowledge }) => knowledge === 'learning');
  const workedAt = rows
    .flatMap(({ row }) => askedWords(list, row).flatMap((word) => cards.get(wordKey(word)) ?? []))
    .flatMap((card) =>
      played.has(card.counted.matchId) ? (card.studiedAt ?? []) : card.reviewedAt,
    )
    .reduce<number | null>((latest, at) => Math.max(latest ?? 0, at), null);
  return {
    list: list.id,
    listName: list.name,
    name: '',
    total: rows.length,
    known: rows.filter(({ knowledge }) => knowledge === 'known').length,
    learning: learning.length,
    hard: learning
      .slice(0, HARD_WORDS_SENT)
      .map(({ row }) =>
        [...(textOf(row[0]) || textOf(row[1]))].slice(0, HARD_WORD_LENGTH).join(''),
      ),
    workedAt,
    sentAt: Date.now(),
  };
}

export async function readProgress(lists: readonly WordList[]): Promise<Progress[]> {
  const [cards, runs] = await Promise.all([readCards(), wordRuns.list()]);
  const played = runs.filter((run) => run.status === 'ok' && !run.value.solo).map(({ key }) => key);
  return lists.map((list) => progressOn(list, cards, new Set(played)));
}
