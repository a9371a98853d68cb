import * as v from 'valibot';
import { wordCards, wordRuns, type WordCard } from '../../../../../storage/word-progress';
import { strengthAfter } from '../../../../../words/strength';
import { wordKey } from '../../../../../words/word';
import { RecordSchema, type WordRecord } from '../../model/record';

const loadSchedule = () => import('./schedule');
// Early, since the server may be gone by the first answer. A failure shows up then.
loadSchedule().catch(() => {});

function longestStreak(answers: WordRecord['answers']): number {
  let streak = 0;
  return Math.max(...answers.map(({ right }) => (streak = right ? streak + 1 : 0)));
}

/** What the latest miss replaced, so that "I was right" can take the miss back whole. */
let beforeMiss: { matchId: string; index: number; card: WordCard | undefined } | undefined;

async function count({ run, answers }: WordRecord, matchId: string): Promise<void> {
  const { reschedule } = await loadSchedule();
  const counted = (await wordRuns.atHand.value(matchId))?.answered ?? 0;
  if (answers.length === 0 || answers.length < counted) return;
  const now = Date.now();
  for (const [index, answer] of answers.entries()) {
    // The last one that was counted may have been overruled since.
    if (index < counted - 1) continue;
    const { word, right, typed } = answer;
    await wordCards.update(wordKey(word), (stored) => {
      const last = stored?.counted.matchId === matchId ? stored.counted.index : -1;
      const isOverruled = last === index && right && stored!.strength === 0;
      if (!isOverruled && (last >= index || index < counted)) return undefined;
      const canUndo = beforeMiss?.matchId === matchId && beforeMiss.index === index;
      const old = isOverruled && canUndo ? beforeMiss!.card : stored;
      const studiedAt = run ? now : old?.studiedAt;
      if (!right) beforeMiss = { matchId, index, card: old };
      return {
        word: typed && old ? { ...word, decoys: old.word.decoys } : word,
        strength: strengthAfter(old?.strength ?? 0, answer),
        ...reschedule(old, right, now),
        counted: { matchId, index },
        ...(studiedAt && { studiedAt }),
      };
    });
  }
  await wordRuns.put(matchId, {
    at: now,
    solo: run !== null,
    answered: answers.length,
    right: answers.filter(({ right }) => right).length,
    bestStreak: longestStreak(answers),
    finished: run?.finished ?? true,
    course: run?.course ?? null,
    score: run?.score ?? 0,
  });
}

let queue = Promise.resolve();

/** Settles once everything given to `keep` so far is stored. */
export const allKept = (): Promise<void> => queue;

/** Schedules the words of a match's record. Each answer counts once, however often it comes. */
export function keep(record: unknown, matchId: string): Promise<void> {
  if (!v.is(RecordSchema, record)) return queue;
  const counted = queue.then(() => count(record, record.run?.id ?? matchId));
  // The caller hears of a failure. The next record holds these answers again.
  queue = counted.catch(() => {});
  return counted;
}
