import * as v from 'valibot';
import { upgrades } from '../engine';
import type { ListRow } from '../words/list';
import { askedWords, distinctRows, type PlayedList } from '../words/lists/list-words';
import { KNOWN, knowledgeOf, WaySchema, type KnownRow } from '../words/strength';
import { StudyWordSchema, wordKey } from '../words/word';
import type { Only } from './database/records';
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

async function readable<T>(shelf: Reader<T>, only?: Only): Promise<Map<string, T>> {
  const readings = await shelf.list(only);
  return new Map(
    readings.flatMap((reading) => (reading.status === 'ok' ? [[reading.key, reading.value]] : [])),
  );
}

export const readCards = (from: Reader<WordCard> = wordCards): Promise<Cards> => readable(from);

/** Those of these that there are. */
export const readCardsAt = async (keys: ReadonlySet<string>): Promise<Cards> =>
  keys.size > 0 ? readable(wordCards, { keys: (key) => keys.has(key) }) : new Map();

/** Solo runs with their match ids, oldest first. */
export async function readRuns(): Promise<(WordRun & { matchId: string })[]> {
  const runs = [...(await readable(wordRuns.atHand))].map(([matchId, run]) => ({
    ...run,
    matchId,
  }));
  return runs.filter(({ solo }) => solo).sort((a, b) => a.at - b.at);
}

interface AskedRow {
  row: ListRow;
  /** Of its cards: in the list's direction, or in both. */
  keys: string[];
}

const askedRows = (list: PlayedList): AskedRow[] =>
  distinctRows(list.rows)
    .map((row) => ({ row, keys: askedWords(list, row).map(wordKey) }))
    .filter(({ keys }) => keys.length > 0);

const withKnowledge = (rows: AskedRow[], cards: Cards): KnownRow[] =>
  rows.map(({ row, keys }) => ({
    row,
    knowledge: knowledgeOf(keys.map((key) => cards.get(key)?.strength)),
  }));

/** The rows that can be asked, with how well each is known. */
export const knownRows = (list: PlayedList, cards: Cards): KnownRow[] =>
  withKnowledge(askedRows(list), cards);

/** The same by list, from those lists' cards alone. */
export async function readKnownRows(
  lists: readonly (PlayedList & { id: string })[],
): Promise<Map<string, KnownRow[]>> {
  const asked = lists.map(askedRows);
  const cards = await readCardsAt(new Set(asked.flat().flatMap(({ keys }) => keys)));
  return new Map(lists.map(({ id }, at) => [id, withKnowledge(asked[at]!, cards)]));
}
