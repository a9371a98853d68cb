// A game's report as a teacher keeps it, and what can be read from one or many.
import * as v from 'valibot';
import { hasEnoughAnswers, LanguageTagSchema, type ListLanguages, type ListRow } from './list';
import type { Outcome, Report } from './report';
import { textKey } from './word';

export const LETTERS = {
  right: 'r',
  wrong: 'w',
  silent: 's',
  absent: 'a',
  'team-right': 'R',
  'team-wrong': 'W',
} as const satisfies Record<Outcome, string>;
const OUTCOME_OF = Object.fromEntries(
  Object.entries(LETTERS).map(([outcome, letter]) => [letter, outcome as Outcome]),
);

const Language = v.nullable(LanguageTagSchema);
const SheetWordSchema = v.object({
  prompt: v.string(),
  answer: v.string(),
  from: Language,
  to: Language,
});
export type SheetWord = v.InferOutput<typeof SheetWordSchema>;

const LineSchema = v.object({
  name: v.string(),
  /** Null for a guest, and outside a class. */
  pupil: v.nullable(v.string()),
  /** For each word a letter for each try, with commas between the words: `r,wr,,a`. */
  marks: v.pipe(v.string(), v.regex(/^[rwsaRW,]*$/)),
  /** The word's place, and what was given. */
  wrong: v.array(v.tuple([v.number(), v.string()])),
});
export type Line = v.InferOutput<typeof LineSchema>;

export const SheetSchema = v.object({
  words: v.array(SheetWordSchema),
  lines: v.array(LineSchema),
});
export type Sheet = v.InferOutput<typeof SheetSchema>;

const keyOf = ({ prompt, answer }: SheetWord): string => `${prompt}\n${answer}`;

/** A pupil who has had two seats gets one line. Seats that `people` lacks are left out. */
export function sheetOf(
  report: Report,
  people: readonly { seat: number; name: string; pupil: string | null }[],
): Sheet {
  const drafts = new Map<string | number, Omit<Line, 'marks'> & { tries: string[] }>();
  const bySeat = new Map(
    people.map(({ seat, name, pupil }) => {
      const key = pupil ?? seat;
      if (!drafts.has(key)) drafts.set(key, { name, pupil, tries: [], wrong: [] });
      return [seat, drafts.get(key)!];
    }),
  );
  const places = new Map<string, number>();
  const words: SheetWord[] = [];
  for (const { word, answers } of report) {
    const { prompt, answer, from, to } = word;
    if (!places.has(keyOf(word)))
      places.set(keyOf(word), words.push({ prompt, answer, from, to }) - 1);
    const place = places.get(keyOf(word))!;
    for (const { seats, outcome, given } of answers) {
      for (const draft of seats.flatMap((seat) => bySeat.get(seat) ?? [])) {
        draft.tries[place] = (draft.tries[place] ?? '') + LETTERS[outcome];
        if (outcome === 'wrong' && given) draft.wrong.push([place, given]);
      }
    }
  }
  const lines = [...drafts.values()].map(({ tries, ...line }) => ({
    ...line,
    marks: words.map((_, place) => tries[place] ?? '').join(),
  }));
  return { words, lines };
}

export const triesOf = ({ marks }: Line): string[] => marks.split(',');

/** The first try of one's own counts. Without one, what the team did, or that one was absent. */
export function outcomeOf(tries: string): Outcome | null {
  const letter = /[rws]/.exec(tries)?.[0] ?? /[RW]/.exec(tries)?.[0] ?? tries[0];
  return letter ? OUTCOME_OF[letter]! : null;
}

export const wasMended = (tries: string): boolean => /^[^r]*[ws].*r/.test(tries);

/** `asked` leaves out absence and team-mates' picks. */
export interface Score {
  right: number;
  asked: number;
}

const isOwn = (outcome: Outcome | null): boolean =>
  outcome === 'right' || outcome === 'wrong' || outcome === 'silent';

export function scoreOf(line: Line): Score {
  const own = triesOf(line).map(outcomeOf).filter(isOwn);
  return { right: own.filter((outcome) => outcome === 'right').length, asked: own.length };
}

export const sumOf = (scores: readonly Score[]): Score => ({
  right: scores.reduce((sum, { right }) => sum + right, 0),
  asked: scores.reduce((sum, { asked }) => sum + asked, 0),
});

export interface MissedWord extends Score {
  word: SheetWord;
  /** What was given instead, and how often. */
  given: Map<string, number>;
}

/** The hardest first: by how many missed it, and then by their share. */
export function missedWords(sheets: readonly Sheet[]): MissedWord[] {
  const all = new Map<string, MissedWord>();
  for (const { words, lines } of sheets) {
    const tallies = words.map((word) => {
      if (!all.has(keyOf(word)))
        all.set(keyOf(word), { word, right: 0, asked: 0, given: new Map() });
      return all.get(keyOf(word))!;
    });
    for (const line of lines) {
      triesOf(line).forEach((tries, place) => {
        const [tally, outcome] = [tallies[place], outcomeOf(tries)];
        if (!tally || !isOwn(outcome)) return;
        tally.asked++;
        if (outcome === 'right') tally.right++;
      });
      for (const [place, text] of line.wrong) {
        const given = tallies[place]?.given;
        given?.set(text, (given.get(text) ?? 0) + 1);
      }
    }
  }
  return [...all.values()]
    .filter(({ right, asked }) => right < asked)
    .sort((a, b) => b.asked - b.right - (a.asked - a.right) || a.asked - b.asked);
}

const pairKey = (a: string, b: string): string => [textKey(a), textKey(b)].sort().join('\n');

/**
 * A list of these words. One that `sources` has keeps its row as it is there. Too few to supply each
 * other's wrong choices bring their own, from the `others` that were played.
 */
export function listToReteach(
  missed: readonly SheetWord[],
  others: readonly SheetWord[],
  sources: readonly { rows: ListRow[]; languages: ListLanguages }[],
): { rows: ListRow[]; languages: ListLanguages } {
  const originals = new Map(
    sources.flatMap(({ rows, languages }) =>
      rows.map((row) => [pairKey(row[0], row[1]), { row, languages }] as const),
    ),
  );
  const originalOf = ({ prompt, answer, from, to }: SheetWord) =>
    originals.get(pairKey(prompt, answer)) ?? {
      row: [prompt, answer] as ListRow,
      languages: [from, to] as ListLanguages,
    };
  const found = [
    ...new Map(
      missed.map((word) => [pairKey(word.prompt, word.answer), originalOf(word)]),
    ).values(),
  ];
  const shared = (side: 0 | 1): string | null =>
    new Set(found.map(({ languages }) => languages[side])).size === 1
      ? found[0]!.languages[side]
      : null;
  const rows = found.map(({ row }) => row);
  const withDecoys = ([term, translation]: ListRow): ListRow => {
    const wrong = others
      .map((word) => originalOf(word).row)
      .filter(
        (row) => textKey(row[0]) !== textKey(term) && textKey(row[1]) !== textKey(translation),
      );
    return [term, translation, ...[...new Set(wrong.map((row) => row[1]))].slice(0, 3)];
  };
  return {
    rows: hasEnoughAnswers(rows) ? rows : rows.map(withDecoys),
    languages: [shared(0), shared(1)],
  };
}
