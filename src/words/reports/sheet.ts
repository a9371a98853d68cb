// A game's report as a teacher's device keeps it: pupils by words, with every try.
import * as v from 'valibot';
import { answerKey, ruled, RulingSchema } from '../answers/rulings';
import type { Grade } from '../answers/verdict';
import { kindOf, QuestionKindSchema, type QuestionKind } from '../kind';
import { LanguageTagSchema } from '../list';
import { cellKey, promptCell } from '../lists/list-words';
import { MediaSchema } from '../media';
import { FinalPlaceSchema, type Asked, type Outcome, type Report } from './report';

const LETTERS = {
  right: 'r',
  forgiven: 'f',
  wrong: 'w',
  silent: 's',
  absent: 'a',
  'team-right': 'R',
  'team-wrong': 'W',
} as const satisfies Record<Outcome, string>;
/** A wrong try that the next one follows at once. */
const NEAR_MISS = 'n';
const OUTCOME_OF: Record<string, Outcome> = {
  ...Object.fromEntries(Object.entries(LETTERS).map(([outcome, letter]) => [letter, outcome])),
  [NEAR_MISS]: 'wrong',
};

const Language = v.nullable(LanguageTagSchema);
const SheetWordSchema = v.object({
  prompt: v.string(),
  answer: v.string(),
  from: Language,
  to: Language,
  typed: v.boolean(),
  promptMedia: v.optional(MediaSchema),
  answerMedia: v.optional(MediaSchema),
  /** The ways in which it was asked. A released report does not say. */
  kinds: v.optional(v.array(QuestionKindSchema)),
});
export type SheetWord = v.InferOutput<typeof SheetWordSchema>;

const LineSchema = v.object({
  name: v.string(),
  /** Null for a guest, and outside a class. */
  pupil: v.nullable(v.string()),
  /** For each word a letter for each try, with commas between the words: `r,nr,,a`. */
  marks: v.pipe(v.string(), v.regex(/^[rfnwsaRW,]*$/)),
  /** What was given, for each r, f, n and w in turn. Empty where that is not known. */
  // In one step, since a class's year has a quarter of a million of them.
  given: v.custom<string[]>(
    (all) => Array.isArray(all) && all.every((one) => typeof one === 'string'),
  ),
  /** Null until the game has ended. */
  standing: v.nullable(FinalPlaceSchema),
  /** The seats that they shared with others, whose lines have them too. It names nobody who is erased. */
  sharedSeats: v.optional(v.array(v.number())),
});
export type Line = v.InferOutput<typeof LineSchema>;

export const SheetSchema = v.object({
  words: v.array(SheetWordSchema),
  lines: v.array(LineSchema),
  /** Made after the game. They change no line, and are applied whenever one is read. */
  rulings: v.array(RulingSchema),
});
export type Sheet = v.InferOutput<typeof SheetSchema>;

export const kindsOf = (word: SheetWord): QuestionKind[] => word.kinds ?? [kindOf(word)];

const keyOf = (word: Asked['word']): string =>
  `${word.prompt}\n${word.answer}\n${cellKey(promptCell(word))}`;

/** The word with one more asking of it. */
function askedAgain(
  before: SheetWord | undefined,
  { word, kind, picture, typed }: Asked,
): SheetWord {
  const { prompt, answer, from, to, answerMedia } = word;
  const promptMedia = word.promptMedia ?? (picture && { picture });
  return {
    ...before,
    ...{ prompt, answer, from, to },
    typed: typed || !!before?.typed,
    ...(promptMedia && { promptMedia }),
    ...(answerMedia && { answerMedia }),
    kinds: [...new Set([...(before?.kinds ?? []), kind ?? kindOf(word)])],
  };
}

export const isGrade = (outcome: Outcome | undefined): outcome is Grade =>
  outcome === 'right' || outcome === 'forgiven' || outcome === 'wrong';

type DraftTry = [letter: string, given: string, seat: number];

interface Draft extends Omit<Line, 'marks' | 'given'> {
  /** By the word's place. */
  tries: DraftTry[][];
}

/** What a pupil answered on their own device stands, also if they shared another one in that game. */
function ownFirst(tries: DraftTry[], sharedSeats: number[] = []): DraftTry[] {
  const own = tries.filter(([, , seat]) => !sharedSeats.includes(seat));
  return own.some(([letter]) => isGrade(OUTCOME_OF[letter])) ? own : tries;
}

function lineOf({ tries: all, ...line }: Draft, words: SheetWord[]): Line {
  const tries = words.map((_, place) => ownFirst(all[place] ?? [], line.sharedSeats));
  return {
    ...line,
    marks: tries.map((atWord) => atWord.map(([letter]) => letter).join('')).join(),
    given: tries.flat().flatMap(([letter, text]) => (isGrade(OUTCOME_OF[letter]) ? [text] : [])),
  };
}

interface Person extends Pick<Line, 'name' | 'pupil'> {
  seat: number;
  isShared?: boolean;
  /** Only so many of the report's entries are theirs. */
  until?: number;
}

/**
 * A pupil who has had two seats gets one line, and pupils who share a seat get one each. Seats that
 * `people` lacks are left out.
 */
export function sheetOf(report: Report, people: readonly Person[]): Omit<Sheet, 'rulings'> {
  const drafts = new Map<string | number, Draft>();
  const bySeat = new Map<number, { draft: Draft; until: number }[]>();
  for (const { seat, name, pupil, isShared, until = Infinity } of people) {
    const draft = drafts.get(pupil ?? seat) ?? { name, pupil, tries: [], standing: null };
    if (isShared) (draft.sharedSeats ??= []).push(seat);
    drafts.set(pupil ?? seat, draft);
    bySeat.set(seat, [...(bySeat.get(seat) ?? []), { draft, until }]);
  }
  const places = new Map<string, number>();
  const words: SheetWord[] = [];
  for (const [at, entry] of report.entries()) {
    const draftsAt = (seat: number): Draft[] =>
      (bySeat.get(seat) ?? []).flatMap(({ draft, until }) => (at < until ? draft : []));
    if ('ranking' in entry) {
      for (const { seat, place, score, timeMs } of entry.ranking) {
        for (const draft of draftsAt(seat)) draft.standing ??= { place, score, timeMs };
      }
      continue;
    }
    const key = keyOf(entry.word);
    const place = places.get(key) ?? words.length;
    places.set(key, place);
    words[place] = askedAgain(words[place], entry);
    for (const { seats, outcome, given, nearMiss } of entry.answers) {
      for (const seat of seats) {
        for (const draft of draftsAt(seat)) {
          const tries = (draft.tries[place] ??= []);
          if (nearMiss) tries.push([NEAR_MISS, nearMiss, seat]);
          tries.push([LETTERS[outcome], given ?? '', seat]);
        }
      }
    }
  }
  return { words, lines: [...drafts.values()].map((draft) => lineOf(draft, words)) };
}

/** Those who shared a device with this line's pupil. */
export const sharersOf = ({ lines }: Pick<Sheet, 'lines'>, line: Line): Line[] =>
  lines.filter(
    ({ pupil, sharedSeats }) =>
      pupil !== line.pupil && sharedSeats?.some((seat) => line.sharedSeats?.includes(seat)),
  );

export interface Try {
  /** After any ruling. */
  outcome: Outcome;
  given: string;
  /** It followed a near miss. */
  isSecond: boolean;
}

/** A line's tries, by the word's place. */
export function triesOf({ rulings }: Pick<Sheet, 'rulings'>, line: Line): Try[][] {
  const all: Try[][] = [];
  let tries: Try[] = [];
  let [answered, isSecond] = [0, false];
  for (const letter of line.marks) {
    if (letter === ',') {
      all.push(tries);
      tries = [];
    } else {
      const marked = OUTCOME_OF[letter]!;
      const given = isGrade(marked) ? (line.given[answered++] ?? '') : '';
      const outcome = isGrade(marked) ? ruled(rulings, all.length, given, marked) : marked;
      const one = { outcome, given, isSecond };
      // An array that grows reserves room for many more, and most words have one try.
      tries = tries.length === 0 ? [one] : [...tries, one];
    }
    isSecond = letter === NEAR_MISS;
  }
  all.push(tries);
  return all;
}

/** A ruling quotes an answer, so it is deleted with the last line that gave that answer. */
export function withoutIdleRulings<T extends Sheet>(sheet: T): T {
  const given = new Set(sheet.lines.flatMap((line) => line.given.map(answerKey)));
  return { ...sheet, rulings: sheet.rulings.filter(({ text }) => given.has(text)) };
}

/** Version 1 kept only wrong answers, as `[place, text]`, and did not say which words were typed. */
export function sheetFromVersion1(old: unknown): unknown {
  type OldLine = Pick<Line, 'name' | 'pupil' | 'marks'> & { wrong: [number, string][] };
  const sheet = old as { words: SheetWord[]; lines: OldLine[] };
  const lines = sheet.lines.map(({ wrong, ...line }) => ({
    ...line,
    standing: null,
    given: line.marks.split(',').flatMap((letters, place) => {
      const texts = wrong.filter(([at]) => at === place).map(([, text]) => text);
      return [...letters.replace(/[^rw]/g, '')].map((one) => (one === 'w' && texts.shift()) || '');
    }),
  }));
  const words = sheet.words.map((word) => ({ ...word, typed: false }));
  return { ...sheet, words, lines, rulings: [] };
}
