import { cardsOf, hasLabels } from './cards';
import {
  filledCount,
  hasText,
  isPair,
  MAX_LINE_LENGTH,
  sampleOf,
  share,
  usualWidth,
} from './cells';
import { hasCloze } from './cloze';
import { isHeader } from './headings';
import { PREAMBLE_LINES, withWords } from './lines';
import { isQuizHeader } from './quiz';
import { isPadded, split } from './split';
import { findOwnMark, hasPairsSideBySide, isItemList } from './typed';
import type { Line, Row, Separator } from './types';

/** In the order of trust: a tab is hardly ever part of a word, a comma often. */
const CANDIDATES: readonly Separator[] = ['tab', 'semicolon', 'pipe', 'typed', 'comma'];
/** A candidate that splits nearly as many lines as the best one is a rival. */
const RIVAL_SHARE = 0.8;

export interface SeparatorGuess {
  separator: Separator;
  ownSeparator?: string;
  isSure: boolean;
}

interface Trial {
  separator: Separator;
  rows: Row[];
  /** The share of rows that it splits, less for rows that come out wider than the rest. */
  score: number;
}

function attempt(lines: readonly Line[], separator: Separator): Trial {
  const rows = split(lines, separator);
  const width = usualWidth(rows);
  const merit = (row: Row): number => (!isPair(row) ? 0 : row.cells.length > width ? 0.8 : 1);
  const total = rows.reduce((sum, row) => sum + merit(row), 0);
  return { separator, rows, score: total / Math.max(1, rows.length) };
}

/** Programs write no space after a comma or semicolon. People do, in sentences and between synonyms. */
const isPunctuation = ({ separator, rows }: Trial): boolean =>
  (separator === 'comma' || separator === 'semicolon') &&
  share(rows.filter(isPair), ({ cells }) => isPadded(cells[1])) > 0.5;

/** Two words a line, with as many tabs between them as it takes to make a column. */
function isLinedUp({ rows }: Trial): boolean {
  const pairs = rows.filter(isPair).map(({ cells }) => cells);
  const gaps = pairs.map((cells) => cells.findLastIndex(hasText));
  return (
    pairs.length > rows.length / 2 &&
    pairs.every((cells) => filledCount(cells) === 2 && hasText(cells[0]!)) &&
    new Set(gaps).size > 1
  );
}

/** No sentences have three commas or more each, and all equally many. */
const isWideTable = ({ rows }: Trial): boolean =>
  usualWidth(rows) > 3 &&
  new Set(rows.filter(isPair).map(({ cells }) => cells.length)).size === 1 &&
  share(rows, isPair) > 0.7;

const isHyphenated = ({ cells }: Row): boolean =>
  cells.length === 2 && /^[\p{L} '’]+(-\p{L}[\p{L}'’]*)+ ?$/u.test(cells[0]!);

const firstCells = ({ rows }: Trial): string =>
  rows.map(({ cells }) => cells[0]?.trim()).join('\n');

const startsWith = ({ rows }: Trial, test: (cells: string[]) => boolean): boolean =>
  rows.slice(0, PREAMBLE_LINES).some(({ cells }) => test(cells));

/** It ends like one, or is capitalised and wordy. In "Hello!, Hallo!" the comma is no part of it. */
const isSentence = ({ text }: Line): boolean =>
  !/[.!?][,;]/.test(text) && (/[.!?。]$/.test(text) || /^\p{Lu}\S*( \S+){2}/u.test(text));

/** Among the separators that split most lines. */
function bestOf(trials: readonly Trial[], best: number): SeparatorGuess {
  const rivals = trials.filter(({ score }) => score >= best * RIVAL_SHARE);
  const headed = rivals.find((rival) => startsWith(rival, isHeader));
  const winner = headed ?? rivals.find((rival) => !isPunctuation(rival)) ?? rivals[0]!;
  const isContested = rivals.some(
    (rival) =>
      firstCells(rival) !== firstCells(winner) && (isPunctuation(winner) || !isPunctuation(rival)),
  );
  const isClear = !isContested && winner.score >= (isPunctuation(winner) ? 0.95 : 0.5);
  return { separator: winner.separator, isSure: !!headed || winner.separator === 'tab' || isClear };
}

/** `declared` is what the file says of itself, which a later save may have made untrue. */
export function guessSeparator(allLines: readonly Line[], declared?: Separator): SeparatorGuess {
  const lines = sampleOf(allLines).map((line) => ({
    ...line,
    text: line.text.slice(0, MAX_LINE_LENGTH),
  }));
  const words = withWords(lines);
  if (declared && attempt(lines, declared).score >= 0.5)
    return { separator: declared, isSure: true };
  if (hasLabels(words)) return { separator: 'lines', isSure: cardsOf(lines) !== null };
  if (isItemList(words)) return { separator: 'typed', isSure: true };
  // "go - went", a tab, "gehen - ging" looks the same.
  if (hasPairsSideBySide(words)) return { separator: 'typed', isSure: false };

  const trials = CANDIDATES.map((separator) => attempt(lines, separator));
  const tab = trials[0]!;
  const best = Math.max(...trials.map(({ score }) => score));
  const quiz = trials.find((trial) => startsWith(trial, isQuizHeader));
  if (quiz) return { separator: quiz.separator, isSure: true };
  if (isLinedUp(tab)) return { separator: 'typed', isSure: true };

  const isSolid = trials.some((trial) => trial.score >= 0.7 && !isPunctuation(trial));
  // A note with a gap needs no second field, though an export has the empty one.
  if (share(words, ({ text }) => hasCloze(text)) >= 0.3) {
    const exported = trials.find(({ rows }) => share(rows, ({ cells }) => !cells.at(-1)) >= 0.3);
    const separator = exported?.separator ?? declared ?? (isSolid ? null : 'tab');
    if (separator) return { separator, isSure: true };
  }
  // Definitions that run over several lines leave few lines with a tab.
  if (!isSolid && tab.score >= 0.2) return { separator: 'tab', isSure: true };

  // A known mark also splits at part of `#-#` or `===`. Beside a true separator, `;-` is just "Hund;-e".
  const own = tab.score < 0.5 ? findOwnMark(words) : undefined;
  if (own && (!isSolid || /^(.).*\1$|^<.+>$/u.test(own))) {
    return { separator: 'own', ownSeparator: own, isSure: own.length > 1 || best < 0.3 };
  }
  const bracketed = attempt(lines, 'brackets');
  const insides = bracketed.rows.filter(isPair).map(({ cells }) => cells[1]!);
  // "Hund (m)" has a remark and no translation, and the hyphens of "arc-en-ciel (rainbow)" divide nothing.
  const isBracketed =
    bracketed.score >= 0.6 &&
    new Set(insides).size > insides.length * 0.7 &&
    (!isSolid || share(bracketed.rows, isHyphenated) >= 0.5);
  // "go (went)" above "gehen (ging)" is one pair, and only empty lines or bullets tell it from two.
  const isInTwos = share(cardsOf(lines) ?? [], ({ length }) => length === 2) > 0.5;
  if (isBracketed) {
    const isBulleted =
      share(words, ({ text }) => /^\s*([^\p{L}\p{N}\s] |\d+[.)])/u.test(text)) > 0.5;
    const isSure = isBulleted && bracketed.score >= 0.8 && best < 0.7 && !cardsOf(lines);
    return { separator: isInTwos ? 'lines' : 'brackets', isSure };
  }
  if (isSolid) {
    const guess = bestOf(trials, best);
    return isInTwos && guess.separator !== 'tab' ? { ...guess, isSure: false } : guess;
  }

  if (cardsOf(lines)) return { separator: 'lines', isSure: true };
  if (bracketed.score >= 0.8) return { separator: 'brackets', isSure: false };
  const isSentences = share(words, isSentence) >= 0.6 && !trials.some(isWideTable);
  if (best >= 0.5 && !isSentences) return bestOf(trials, best);
  const isTwoWords = share(attempt(lines, 'space').rows, ({ cells }) => cells.length === 2) >= 0.7;
  if (isTwoWords && !isSentences) return { separator: 'space', isSure: false };
  const isMarked = trials.some((trial) => trial.score >= 0.3 && !isPunctuation(trial));
  return isMarked && !isSentences ? bestOf(trials, best) : { separator: 'lines', isSure: false };
}
