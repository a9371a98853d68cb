import * as v from 'valibot';
import { wordCards, wordRuns } from '../../../storage/word-progress';
import { textKey, type Word } from '../../../words/word';
import { RecordSchema, type WordRecord } from '../results';
import { reschedule } from './schedule';

const cardKey = ({ concept, from, to, prompt, answer }: Word): string =>
  JSON.stringify(concept ? [from, to, concept] : [textKey(prompt), textKey(answer)]);

function longestStreak(answers: WordRecord['answers']): number {
  let streak = 0;
  return Math.max(...answers.map(({ right }) => (streak = right ? streak + 1 : 0)));
}

async function count({ solo, answers }: WordRecord, matchId: string): Promise<void> {
  const counted = (await wordRuns.value(matchId))?.answered ?? 0;
  if (answers.length <= counted) return;
  const now = Date.now();
  for (const [index, { word, right }] of answers.entries()) {
    if (index < counted) continue;
    await wordCards.update(cardKey(word), (old) =>
      old?.counted.matchId === matchId && old.counted.index >= index
        ? undefined
        : { word, ...reschedule(old, right, now), counted: { matchId, index } },
    );
  }
  await wordRuns.put(matchId, {
    at: now,
    solo,
    answered: answers.length,
    right: answers.filter(({ right }) => right).length,
    bestStreak: longestStreak(answers),
  });
}

let queue = Promise.resolve();

/** Settles once everything given to `keep` so far is stored. */
export const allKept = (): Promise<void> => queue;

/** Schedules the words of a match's record. Each answer counts once, however often it comes. */
export function keep(record: unknown, matchId: string): Promise<void> {
  if (v.is(RecordSchema, record)) queue = queue.then(() => count(record, matchId));
  return queue;
}
