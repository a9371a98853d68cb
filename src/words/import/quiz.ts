// Quiz templates, such as Blooket's and Kahoot's: a question, its answers, and which one is right.
import { shiftsNamedChoice } from '../choice-names';
import { hasText, isNumber, isPair, sampleOf, share } from './cells';
import { roleOf } from './headings';
import type { Row } from './types';

const QUESTION =
  /^(question|frage|pregunta|domanda|prompt|term|word|begriff)(?![ _]?(#|n[or]|num|id|type|typ|image))/i;
const OPTION =
  /^(answer|option|choice|antwort|respuesta|opción|réponse|risposta)[ _]?(\d|[a-h]\b)|^[a-h]$/i;
export const RIGHT_ANSWER =
  /^(correct|right answer|richtig|korrekt|l(ö|oe?)sung|solution|solución|respuestas? correcta|bonnes? réponse|réponses? correcte|rispost[ae] (corrett|esatt)|(ans|answers?|answer key|antwort|key|réponse|respuesta|risposta|ответ|答案)$)/i;
const WRONG =
  /^(wrong|incorrect|distractor|falsche? antwort|falsch ?\d|respuesta incorrecta|mauvaise réponse)/i;
const ASKS = /[?？؟]|__/;
const MAX_QUIZ_COLUMNS = 15;

const columnsLike = (names: readonly string[], pattern: RegExp): number[] =>
  names.flatMap((name, column) => (pattern.test(name.trim()) ? [column] : []));

export interface Quiz {
  question: number;
  /** Holds the right answer, or says which of the `options` it is. */
  key: number;
  options: number[];
  wrong: number[];
  mayHaveStars?: boolean;
  /** Left out, the reading that answers more rows is taken. */
  keyIsPlace?: boolean;
}

export interface QuizGuess extends Quiz {
  isLikely: boolean;
  /** What the headings leave open. */
  doubt?: 'columns' | 'quiz';
}

type Headed = Omit<Quiz, 'key'> & { key?: number; isSure: boolean };

function headedQuiz(names: readonly string[]): Headed | null {
  // A key names an answer by its heading, wherever that column has been moved.
  const mark = (column: number): string =>
    /\d|\b[a-h]\b/i.exec(names[column]!.replace('_', ' '))?.[0] ?? '';
  const options = columnsLike(names, OPTION).sort((a, b) => mark(a).localeCompare(mark(b)));
  const wrong = columnsLike(names, WRONG);
  if (options.length < 2 && wrong.length === 0) return null;
  const free = names
    .map((_, column) => column)
    .filter((column) => names[column] && !options.includes(column) && !wrong.includes(column));
  const [named] = columnsLike(names, QUESTION);
  const question = named ?? free[0];
  // Beside columns of wrong answers, the right one may have any name.
  const key =
    columnsLike(names, RIGHT_ANSWER)[0] ??
    (wrong.length > 0 ? free.find((column) => column > question!) : undefined);
  const lacksKey = key === undefined && (named === undefined || options.length < 2);
  return question === undefined || lacksKey || question === key
    ? null
    : { question, key, options, wrong, isSure: named !== undefined || free.length === 2 };
}

export const isQuizHeader = (cells: readonly string[]): boolean => headedQuiz(cells) !== null;

/** "2", "B)", "1,3" or "Answer 2" as places counted from 0. */
export function placesIn(key: string, first = 1): number[] {
  const marks = key
    .toLowerCase()
    .replace(/^(answer|option|antwort) */, '')
    .split(/[\s,;./&()]+/)
    .filter(Boolean);
  if (!marks.every((mark) => /^[\da-j]$/.test(mark))) return [];
  return marks.map((mark) => parseInt(mark, 36) - (/\d/.test(mark) ? first : 10));
}

const cellsAt = (row: Row, columns: readonly number[]): string[] =>
  columns.map((column) => row.cells[column] ?? '');

type KeyReader = (row: Row) => string[];

/** In a quiz about numbers a key could be a place or an answer, so the whole column decides. */
function keyReader(rows: readonly Row[], { key, options, keyIsPlace }: Quiz): KeyReader {
  const keyOf = (row: Row): string => row.cells[key] ?? '';
  const keys = rows.map(keyOf);
  const first = keys.includes('0') && !keys.includes(String(options.length)) ? 0 : 1;
  const byPlace = (row: Row): string[] =>
    placesIn(keyOf(row), first)
      .map((place) => cellsAt(row, options)[place] ?? '')
      .filter(Boolean);
  const byText = (row: Row): string[] =>
    (options.length > 0 ? cellsAt(row, options) : [keyOf(row)])
      .filter((option) => option && option.toLowerCase() === keyOf(row).toLowerCase())
      .slice(0, 1);
  return (keyIsPlace ?? solved(rows, byPlace) >= solved(rows, byText)) ? byPlace : byText;
}

const solved = (rows: readonly Row[], read: KeyReader): number =>
  rows.filter((row) => read(row).length > 0).length;

/** Whether the keys answer as many rows when read as places as when read as answers, but not alike. */
export function isKeyUnclear(rows: readonly Row[], quiz: Quiz): boolean {
  const byPlace = keyReader(rows, { ...quiz, keyIsPlace: true });
  const byText = keyReader(rows, { ...quiz, keyIsPlace: false });
  return (
    solved(rows, byPlace) === solved(rows, byText) &&
    rows.some((row) => byPlace(row)[0] !== byText(row)[0])
  );
}

/**
 * How the table would be read as a quiz. Where no heading names the key, it is the column that picks
 * an answer in nearly every row. Without one, the translation in `pair` is right and the rest wrong.
 */
export function findQuiz(
  names: readonly string[],
  body: readonly Row[],
  columns: readonly number[],
  pair: readonly [number, number],
): QuizGuess | null {
  const headed = headedQuiz(names);
  const rows = sampleOf(body.filter((row) => !row.fault && isPair(row)));
  if (headed?.key !== undefined) {
    const quiz = { ...headed, key: headed.key, isLikely: true };
    // The right answer may have a column of its own, with only wrong ones as "options".
    const isApart =
      quiz.options.length > 0 &&
      solved(rows, keyReader(rows, quiz)) === 0 &&
      share(rows, ({ cells }) => !!cells[quiz.key]) > 0.9;
    return isApart
      ? { ...quiz, options: [], wrong: [...quiz.options, ...quiz.wrong], doubt: 'columns' }
      : { ...quiz, doubt: headed.isSure ? undefined : 'columns' };
  }

  const holds = (column: number, test: RegExp): boolean =>
    share(rows, ({ cells }) => test.test(cells[column] ?? '')) >= 0.6;
  // Such as a time limit, or the points.
  const isSetting = (column: number): boolean =>
    holds(column, /^\d+$/) && new Set(rows.map(({ cells }) => cells[column])).size === 1;
  const useful = columns.filter((at) => !isSetting(at) && roleOf(names[at] ?? '') !== 'other');
  if (!headed && (useful.length < 4 || useful.length > MAX_QUIZ_COLUMNS)) return null;
  const asking = useful.filter((column) => holds(column, ASKS));
  const question = headed?.question ?? asking[0] ?? pair[0];
  const isAsked = !!headed || asking.length === 1;

  const keyed = useful
    .filter((key) => key !== question && !headed?.options.includes(key))
    .map((key): Quiz => {
      const after = useful.filter((column) => column > question && column !== key);
      const between = after.filter((column) => column < key);
      const options = headed?.options ?? (between.length > 1 ? between : after);
      return { question, key, options, wrong: [] };
    })
    .filter((quiz) => {
      const read = keyReader(rows, quiz);
      return share(rows, (row) => read(row).length > 0) >= 0.7;
    });
  const isNamed = ({ key }: Quiz): boolean => RIGHT_ANSWER.test(names[key] ?? '');
  const isLettered = ({ key }: Quiz): boolean => holds(key, /^\(?[a-j][.)]?$/i);
  const marked = keyed.find(isLettered) ?? keyed.find(isNamed);
  const quiz = marked ?? keyed.at(-1);
  if (quiz && (marked || isAsked))
    return {
      ...quiz,
      isLikely: true,
      doubt: marked && (headed || isNamed(marked)) ? undefined : 'quiz',
    };
  if (quiz) return { ...quiz, isLikely: false };

  const [term, key] =
    headed && !headed.options.includes(pair[1]) ? [question, headed.options[0]!] : pair;
  const wrong = (headed?.options ?? useful).filter(
    (column) => column > term && column !== key && key > term,
  );
  const doubt = isAsked ? 'columns' : undefined;
  return { question: term, key, options: [], wrong, mayHaveStars: true, isLikely: isAsked, doubt };
}

/** Where no column is the key, a star may mark the right answer. */
function withStarredAsKey(row: Row, { key, wrong }: Quiz): Row {
  const columns = [key, ...wrong];
  const answers = cellsAt(row, columns);
  const [right, another] = answers.filter((answer) => /^\*./.test(answer));
  if (!right || another) return row;
  const sorted = [right.slice(1).trim(), ...answers.filter((answer) => answer !== right)];
  return { ...row, cells: row.cells.map((cell, at) => sorted[columns.indexOf(at)] ?? cell) };
}

/** Puts the right answer into the key's column, and the others among the row's wrong answers. */
export function resolveQuiz(rows: readonly Row[], quiz: Quiz): Row[] {
  const { key, options, wrong } = quiz;
  const rightAnswers = keyReader(rows, quiz);
  return rows.map((written): Row => {
    if (written.fault) return written;
    const row = quiz.mayHaveStars ? withStarredAsKey(written, quiz) : written;
    const right = rightAnswers(row);
    const cells = Object.assign([...row.cells], { [key]: right[0] ?? '' });
    const others = cellsAt(row, [...options, ...wrong]).filter(
      (cell) => cell && !right.includes(cell),
    );
    return {
      ...row,
      cells: Array.from(cells, (cell) => cell ?? ''),
      wrongAnswers: options.length > 0 ? [...new Set(others)] : cellsAt(row, wrong).filter(Boolean),
      ...(row.converted?.some((at) => options.includes(at) || wrong.includes(at)) && {
        note: 'converted',
      }),
      ...(right.length === 0 && options.length > 0 && { fault: 'no-right-answer' }),
      ...(shiftsNamedChoice(cellsAt(row, options)) && { note: 'shifted-letters' }),
      ...(right.length > 1 && { note: 'several-right' }),
    };
  });
}

/** Templates come with rows that hold only their number and a time limit. */
export const isUnusedRow = ({ cells, fault }: Row, { question }: Quiz): boolean =>
  !fault && !cells[question] && cells.filter(hasText).every(isNumber);
