import * as v from 'valibot';
import { StudyWordSchema } from '../words/word';
import { defineShelf, type Shelf } from './shelf';

/** Ms since 1970. */
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const WordCardSchema = v.object({
  word: StudyWordSchema,
  /** Whether the last answer was right. */
  known: v.boolean(),
  due: Time,
  reviewedAt: Time,
  /** FSRS's model of the player's memory of this word. */
  stability: Amount,
  difficulty: Amount,
  reps: Amount,
  lapses: Amount,
  /** The last answer counted, so that counting it again changes nothing. */
  counted: v.object({ matchId: v.string(), index: Amount }),
});
export type WordCard = v.InferOutput<typeof WordCardSchema>;

const WordRunSchema = v.object({
  at: Time,
  /** A party game's record holds only its misses, and stays out of the charts. */
  solo: v.boolean(),
  answered: Amount,
  right: Amount,
  bestStreak: Amount,
});
export type WordRun = v.InferOutput<typeof WordRunSchema>;

/** One for each word and direction that the player has met. */
export const wordCards = defineShelf({ name: 'word-cards', version: 1, schema: WordCardSchema });
/** By match id. */
export const wordRuns = defineShelf({ name: 'word-runs', version: 1, schema: WordRunSchema });

export interface WordProgress {
  /** The longest due first. */
  cards: WordCard[];
  /** Solo runs, oldest first. */
  runs: WordRun[];
}

const readable = async <T>(shelf: Shelf<T>): Promise<T[]> =>
  (await shelf.list()).flatMap((reading) => (reading.status === 'ok' ? [reading.value] : []));

export async function readWordProgress(): Promise<WordProgress> {
  return {
    cards: (await readable(wordCards)).sort((a, b) => a.due - b.due),
    runs: (await readable(wordRuns)).filter((run) => run.solo).sort((a, b) => a.at - b.at),
  };
}
