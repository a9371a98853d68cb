// What can be read from the sheets of one game or of many.
import { kindOf, type QuestionKind } from '../kind';
import { cellOf, hasEnoughAnswers, OR, textOf, textsOf, withText } from '../list';
import type { ListLanguages, ListRow } from '../list';
import { cellKey, promptCell } from '../lists/list-words';
import { textKey } from '../word';
import type { Outcome } from './report';
import { isGrade, triesOf, type Line, type Sheet, type SheetWord, type Try } from './sheet';

const isOwn = (outcome: Outcome | undefined): boolean => isGrade(outcome) || outcome === 'silent';

export const countsAsRight = (outcome: Outcome | undefined): boolean =>
  outcome === 'right' || outcome === 'forgiven';

/** The first try of one's own counts. Without one, what the team did, or that one was absent. */
export const outcomeOf = (tries: readonly Try[]): Outcome | undefined =>
  (
    tries.find(({ outcome }) => isOwn(outcome)) ??
    tries.find(({ outcome }) => outcome !== 'absent') ??
    tries[0]
  )?.outcome;

/** `asked` leaves out absence and team-mates' picks. */
export interface Score {
  right: number;
  asked: number;
}

export function scoreOf(sheet: Pick<Sheet, 'rulings'>, line: Line): Score {
  const own = triesOf(sheet, line).map(outcomeOf).filter(isOwn);
  return { right: own.filter(countsAsRight).length, asked: own.length };
}

export const scoreOfAll = (sheet: Sheet): Score =>
  sumOf(sheet.lines.map((line) => scoreOf(sheet, line)));

export const sumOf = (scores: readonly Score[]): Score => ({
  right: scores.reduce((sum, { right }) => sum + right, 0),
  asked: scores.reduce((sum, { asked }) => sum + asked, 0),
});

export interface MissedWord extends Score {
  word: SheetWord;
  /** What was given instead, and how often. */
  given: Map<string, number>;
}

/** The same after a teacher has added further answers to the cell. */
const firstOf = (cell: string): string => cell.split(OR)[0]!;

/** The hardest first: by how many missed it, and then by their share. */
export function missedWords(sheets: readonly Sheet[]): MissedWord[] {
  const all = new Map<string, MissedWord>();
  for (const sheet of sheets) {
    const tallies = sheet.words.map((word) => {
      const key = `${firstOf(word.prompt) || cellKey(promptCell(word))}\n${firstOf(word.answer)}`;
      if (!all.has(key)) all.set(key, { word, right: 0, asked: 0, given: new Map() });
      return all.get(key)!;
    });
    for (const line of sheet.lines) {
      triesOf(sheet, line).forEach((tries, place) => {
        const [tally, outcome] = [tallies[place], outcomeOf(tries)];
        if (!tally || !isOwn(outcome)) return;
        tally.asked++;
        if (countsAsRight(outcome)) tally.right++;
        for (const { given, outcome } of tries)
          if (outcome === 'wrong' && given)
            tally.given.set(given, (tally.given.get(given) ?? 0) + 1);
      });
    }
  }
  return [...all.values()]
    .filter(({ right, asked }) => right < asked)
    .sort((a, b) => b.asked - b.right - (a.asked - a.right) || a.asked - b.asked);
}

/** The same in either direction. */
const pairKey = ([term, translation]: ListRow): string =>
  [term, translation]
    .map((side) => cellKey(withText(side, firstOf(textOf(side)))))
    .sort()
    .join('\n');

const rowOf = (word: SheetWord): ListRow => [
  promptCell(word),
  cellOf(word.answer, word.answerMedia),
];

/** A gap's fill is no wrong choice for a translation, and neither is a sentence to order. */
function formOf([term, translation]: ListRow): QuestionKind {
  const kind = kindOf({ prompt: textOf(term), answer: textOf(translation) });
  return kind === 'quiz' ? 'translate' : kind;
}

/**
 * A list of these words. One that `sources` has keeps its row as it is there. Too few to supply each
 * other's wrong choices bring their own, from the `others` that were played.
 */
export function listToReteach(
  missed: readonly SheetWord[],
  others: readonly SheetWord[],
  sources: readonly { rows: ListRow[]; languages: ListLanguages }[],
): { rows: ListRow[]; languages: ListLanguages } {
  const all = sources.flatMap(({ rows, languages }) => rows.map((row) => ({ row, languages })));
  // A row may have got its picture since.
  const originals = new Map([
    ...all.map((one) => [pairKey(textsOf(one.row)), one] as const),
    ...all.map((one) => [pairKey(one.row), one] as const),
  ]);
  const originalOf = (word: SheetWord) =>
    originals.get(pairKey(rowOf(word))) ?? {
      row: rowOf(word),
      languages: [word.from, word.to] as ListLanguages,
    };
  const found = [...new Map(missed.map(originalOf).map((one) => [pairKey(one.row), one])).values()];
  const shared = (side: 0 | 1): string | null =>
    new Set(found.map(({ languages }) => languages[side])).size === 1
      ? found[0]!.languages[side]
      : null;
  const rows = found.map(({ row }) => row);
  const withDecoys = ([term, translation]: ListRow): ListRow => {
    const form = formOf([term, translation]);
    // Wrong answers would turn words to order into a quiz.
    if (form === 'order') return [term, translation];
    const wrong = others
      .map((word) => originalOf(word).row)
      .filter((row) => formOf(row) === form && cellKey(row[0]) !== cellKey(term))
      .map((row) => textOf(row[1]))
      .filter((text) => textKey(text) !== textKey(textOf(translation)));
    return [term, translation, ...[...new Set(wrong)].slice(0, 3)];
  };
  return {
    rows: hasEnoughAnswers(rows) ? rows : rows.map(withDecoys),
    languages: [shared(0), shared(1)],
  };
}
