import * as v from 'valibot';
import { findFile } from '../../../../../kit/media/ui';
import { readFile, storeFiles } from '../../../../../storage/files';
import { wordCards, wordRuns, type WordCard } from '../../../../../storage/word-progress';
import { filesOfMedia } from '../../../../../words/media';
import { learnedAfter, strengthAfter } from '../../../../../words/strength';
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
    const { word, right } = answer;
    await wordCards.update(wordKey(word), (stored) => {
      const last = stored?.counted.matchId === matchId ? stored.counted.index : -1;
      const isOverruled = last === index && right && stored!.strength === 0;
      if (!isOverruled && (last >= index || index < counted)) return undefined;
      const canUndo = beforeMiss?.matchId === matchId && beforeMiss.index === index;
      const old = isOverruled && canUndo ? beforeMiss!.card : stored;
      const studiedAt = run ? now : old?.studiedAt;
      if (!right) beforeMiss = { matchId, index, card: old };
      const learned = learnedAfter(old?.learned, answer);
      const tookTries =
        old?.strength === 0 ||
        answers.some(
          (one, at) =>
            at <= index && (!one.right || one.isSecondTry) && wordKey(one.word) === wordKey(word),
        );
      return {
        word: word.decoys.length === 0 && old ? { ...word, decoys: old.word.decoys } : word,
        strength: strengthAfter(old?.strength ?? 0, answer),
        ...(learned && { learned }),
        ...reschedule(old, right ? (tookTries ? 'struggled' : 'right') : 'missed', now),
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

/** A word from somebody else's list needs its photo and its recording after the room has closed. */
async function keepFiles({ answers }: WordRecord): Promise<void> {
  const ids = answers.flatMap(({ word }) =>
    [word.promptMedia, word.answerMedia].flatMap(filesOfMedia),
  );
  const kept = [...new Set(ids)].map(async (id) => {
    const file = !(await readFile(id)) && (await findFile(id));
    if (file) await storeFiles([file]);
  });
  await Promise.all(kept);
}

let queue = Promise.resolve();

/** Settles once everything given to `keep` so far is stored. */
export const allKept = (): Promise<void> => queue;

/** Schedules the words of a match's record. Each answer counts once, however often it comes. */
export async function keep(record: unknown, matchId: string): Promise<void> {
  if (!v.is(RecordSchema, record)) return queue;
  const counted = queue.then(() => count(record, record.run?.id ?? matchId));
  // The caller hears of a failure. The next record holds these answers again.
  queue = counted.catch(() => {});
  // A run alone has its files at hand. A room's may take a while, which must hold up no card.
  await Promise.all([counted, record.run ?? keepFiles(record)]);
}
