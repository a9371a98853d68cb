import * as v from 'valibot';
import { upgrades } from '../engine';
import { askedWords, distinctRows, type PlayedList } from '../words/lists/list-words';
import { KNOWN, knowledgeOf, WaySchema, type KnownRow } from '../words/strength';
import { StudyWordSchema, wordKey } from '../words/word';
import { defineShelf, type Reader } from './shelf';

/** Ms since 1970. */
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const WordCardSchema = v.object({
  word: StudyWordSchema,
  /** From 0 to `KNOWN`. */
  strength: Amount,
  /** The hardest way in which it has been answered right. Version 2 did not note that. */
  learned: v.optional(WaySchema),
  due: Time,
  reviewedAt: Time,
  /** FSRS's model of the player's memory of this word. */
  stability: Amount,
  difficulty: Amount,
  reps: Amount,
  lapses: Amount,
  /** The last answer counted, so that counting it again changes nothing. */
  counted: v.object({ matchId: v.string(), index: Amount }),
  /** When it was last answered alone. Homework is dated by that. */
  studiedAt: v.optional(Time),
  /** A dropped card counts only while a list has its row. It is kept, since another device may have that row. */
  isDropped: v.optional(v.literal(true)),
});
export type WordCard = v.InferOutput<typeof WordCardSchema>;

const WordRunSchema = v.object({
  at: Time,
  /** A party game's record holds only its misses, and stays out of the charts. */
  solo: v.boolean(),
  answered: Amount,
  right: Amount,
  bestStreak: Amount,
  /** One that was left early stays out of the charts. */
  finished: v.boolean(),
  /** The scores of one course can be compared. */
  course: v.nullable(v.string()),
  score: v.number(),
});
export type WordRun = v.InferOutput<typeof WordRunSchema>;

/** FSRS rates a word above this once it has been missed, and below it if it never was. */
const DIFFICULTY_AFTER_A_MISS = 5;

/** Version 1 only knew whether the last answer was right. That may have been luck unless another was too. */
function fromVersion1(value: unknown): WordCard {
  const { known, ...card } = value as Omit<WordCard, 'strength'> & { known: boolean };
  // A miss at the first meeting is no lapse, so there may be one miss more than lapses.
  const misses = card.lapses + Number(card.difficulty > DIFFICULTY_AFTER_A_MISS);
  return { ...card, strength: known ? Math.max(1, Math.min(KNOWN, card.reps - misses)) : 0 };
}

/** One for each word and direction that the player has met, by `wordKey`. */
export const wordCards = defineShelf({
  name: 'word-cards',
  version: 3,
  schema: WordCardSchema,
  upgrade: upgrades({ 1: fromVersion1 }),
  // Starting afresh here must not take a word from the lists of another device.
  leavesNoMark: true,
  // Two reviews may have the same time.
  dateOf: ({ reviewedAt, reps }) => reviewedAt + reps,
});

export const dropCard = (key: string): Promise<boolean> =>
  wordCards.update(key, (card) => card && { ...card, isDropped: true });

/** By match id. Version 1 did not note which game a run was, or whether it was played to its end. */
export const wordRuns = defineShelf({
  name: 'word-runs',
  version: 2,
  schema: WordRunSchema,
  dateOf: ({ at }) => at,
  upgrade: (run) => ({
    ...(run as WordRun),
    finished: true,
    course: null,
    score: (run as WordRun).right,
  }),
});

/** By `wordKey`. */
export type Cards = ReadonlyMap<string, WordCard>;

async function readable<T>(shelf: Reader<T>): Promise<Map<string, T>> {
  const readings = await shelf.list();
  return new Map(
    readings.flatMap((reading) => (reading.status === 'ok' ? [[reading.key, reading.value]] : [])),
  );
}

export const readCards = (from: Reader<WordCard> = wordCards): Promise<Cards> => readable(from);

/** Solo runs with their match ids, oldest first. */
export async function readRuns(): Promise<(WordRun & { matchId: string })[]> {
  const runs = [...(await readable(wordRuns.atHand))].map(([matchId, run]) => ({
    ...run,
    matchId,
  }));
  return runs.filter(({ solo }) => solo).sort((a, b) => a.at - b.at);
}

/** The rows that can be asked, with how well each is known in the list's direction, or in both. */
export function knownRows(list: PlayedList, cards: Cards): KnownRow[] {
  return distinctRows(list.rows).flatMap((row) => {
    const strengths = askedWords(list, row).map((word) => cards.get(wordKey(word))?.strength);
    return strengths.length > 0 ? [{ row, knowledge: knowledgeOf(strengths) }] : [];
  });
}
