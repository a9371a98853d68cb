import { filledCount, hasText, sampleOf } from './cells';
import { isHeader } from './headings';
import { split, usualWidth } from './split';
import { hasPairsSideBySide, isItemList } from './typed';
import type { Line, Row, Separator } from './types';

/** In the order of trust: a tab is hardly ever part of a word, a comma often. */
const CANDIDATES: readonly Separator[] = ['tab', 'semicolon', 'pipe', 'typed', 'comma'];
/** A candidate that splits nearly as many lines as the best one is a rival. */
const RIVAL_SHARE = 0.8;
const MAX_SAMPLE_LENGTH = 2000;

interface Trial {
  separator: Separator;
  rows: Row[];
  /** The share of rows that it splits, less for rows that come out wider than the rest. */
  score: number;
}

function attempt(lines: readonly Line[], separator: Separator): Trial {
  const rows = split(lines, separator);
  const width = usualWidth(rows);
  const merit = ({ cells }: Row): number =>
    filledCount(cells) < 2 ? 0 : cells.length > width ? 0.8 : 1;
  return { separator, rows, score: rows.reduce((sum, row) => sum + merit(row), 0) / rows.length };
}

/** Programs write no space after a comma or semicolon. People listing synonyms do. */
const isPunctuation = ({ separator, rows }: Trial): boolean =>
  (separator === 'comma' || separator === 'semicolon') &&
  rows.filter(({ cells }) => /^ +\S/.test(cells[1] ?? '')).length > rows.length / 2;

/** Two words a line, with as many tabs between them as it takes to make a column. */
function isLinedUp({ rows }: Trial): boolean {
  const pairs = rows.map(({ cells }) => cells).filter((cells) => filledCount(cells) > 1);
  const gaps = pairs.map((cells) => cells.findLastIndex(hasText));
  return (
    pairs.length > rows.length / 2 &&
    pairs.every((cells) => filledCount(cells) === 2 && hasText(cells[0]!)) &&
    new Set(gaps).size > 1
  );
}

const firstCells = ({ rows }: Trial): string =>
  rows.map(({ cells }) => cells[0]?.trim()).join('\n');

/** `declared` is what the file says of itself, which a later save may have made untrue. */
export function guessSeparator(
  allLines: readonly Line[],
  declared?: Separator,
): {
  separator: Separator;
  isSure: boolean;
} {
  const lines = sampleOf(allLines).map(({ line, text }) => ({
    line,
    text: text.slice(0, MAX_SAMPLE_LENGTH),
  }));
  if (declared && attempt(lines, declared).score >= 0.5)
    return { separator: declared, isSure: true };
  if (isItemList(lines)) return { separator: 'typed', isSure: true };
  // "go - went", a tab, "gehen - ging" looks the same.
  if (hasPairsSideBySide(lines)) return { separator: 'typed', isSure: false };
  const trials = CANDIDATES.map((separator) => attempt(lines, separator));
  if (isLinedUp(trials[0]!)) return { separator: 'typed', isSure: true };
  const best = Math.max(...trials.map(({ score }) => score));
  if (best < 0.3) {
    const twoWords = attempt(lines, 'space').rows.filter(({ cells }) => cells.length === 2);
    if (twoWords.length >= lines.length * 0.7) return { separator: 'space', isSure: false };
    if (best < 0.15) return { separator: 'lines', isSure: false };
  }
  const rivals = trials.filter(({ score }) => score >= best * RIVAL_SHARE);
  const headed = rivals.find(({ rows }) => rows.slice(0, 10).some(({ cells }) => isHeader(cells)));
  // Tabs in most lines and dashes in the rest: `typed` reads both.
  const [tab] = trials;
  const typed = rivals.find(({ separator }) => separator === 'typed');
  if (
    typed &&
    tab!.score > 0 &&
    typed.score > tab!.score &&
    usualWidth(tab!.rows) === 2 &&
    mixesMarks(typed)
  ) {
    return { separator: 'typed', isSure: true };
  }
  const winner = headed ?? rivals.find((rival) => !isPunctuation(rival)) ?? rivals[0]!;
  const isContested = rivals.some(
    (rival) =>
      firstCells(rival) !== firstCells(winner) && (isPunctuation(winner) || !isPunctuation(rival)),
  );
  return { separator: winner.separator, isSure: !!headed || winner === tab || !isContested };
}

/** Whether lines without a tab were split, other than a heading at the top. */
const mixesMarks = ({ rows }: Trial): boolean =>
  rows
    .slice(rows.findIndex(({ text }) => text.includes('\t')))
    .some(({ text, cells }) => !text.includes('\t') && filledCount(cells) > 1);
