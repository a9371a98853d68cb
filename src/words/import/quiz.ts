// Quiz templates, such as Blooket's and Kahoot's: a question, its answers, and which one is right.
import { hasText, isNumber } from './cells';
import type { Row } from './types';

const QUESTION =
  /^(question|frage|pregunta|domanda|prompt|term|word|begriff)(?![ _]?(#|n[or]|num|id|type|typ|image))/i;
const OPTION =
  /^(answer|option|choice|antwort|respuesta|opción|réponse|risposta)[ _]?(\d|[a-h]\b)|^[a-h]$/i;
const KEY =
  /^(correct|right answer|richtig|lösung|solution|respuestas? correcta|bonnes? réponse|réponses? correcte|rispost[ae] (corrett|esatt)|(answer|antwort|key)$)/i;
const WRONG =
  /^(wrong|incorrect|distractor|falsche? antwort|respuesta incorrecta|mauvaise réponse)/i;

const columnsLike = (names: readonly string[], pattern: RegExp): number[] =>
  names.flatMap((name, column) => (pattern.test(name.trim()) ? [column] : []));

export interface Quiz {
  question: number;
  /** Holds the right answer, or says which of the `options` it is. */
  key: number;
  options: number[];
  wrong: number[];
  /** False if no heading says which of several columns is the question. */
  isSure: boolean;
}

export function findQuiz(names: readonly string[]): Quiz | null {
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
    columnsLike(names, KEY)[0] ??
    (wrong.length > 0 ? free.find((column) => column > question!) : undefined);
  return question === undefined || key === undefined || question === key
    ? null
    : { question, key, options, wrong, isSure: named !== undefined || free.length === 2 };
}

export const isQuizHeader = (cells: readonly string[]): boolean => findQuiz(cells) !== null;

/** "2", "B", "1,3" or "Answer 2" as places counted from 0. */
function placesIn(key: string, first: number): number[] {
  const marks = key
    .toLowerCase()
    .replace(/^(answer|option|antwort) */, '')
    .split(/[\s,;./&]+/)
    .filter(Boolean);
  if (!marks.every((mark) => /^[\da-h]$/.test(mark))) return [];
  return marks.map((mark) => (/\d/.test(mark) ? Number(mark) - first : 'abcdefgh'.indexOf(mark)));
}

/** Puts the right answer into the key's column, and the others among the row's wrong answers. */
export function resolveQuiz(rows: readonly Row[], { key, options, wrong }: Quiz): Row[] {
  const cellsAt = (row: Row, columns: number[]): string[] =>
    columns.map((column) => row.cells[column] ?? '');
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
  // In a quiz about numbers a key could be either, so the whole column decides.
  const solved = (read: typeof byText): number => rows.filter((row) => read(row).length > 0).length;
  const rightAnswers = solved(byPlace) >= solved(byText) ? byPlace : byText;

  return rows.map((row): Row => {
    if (row.fault) return row;
    const right = rightAnswers(row);
    const cells = Object.assign([...row.cells], { [key]: right[0] ?? '' });
    const others = cellsAt(row, [...options, ...wrong]).filter(
      (cell) => cell && !right.includes(cell),
    );
    return {
      ...row,
      cells: Array.from(cells, (cell) => cell ?? ''),
      wrongAnswers: options.length > 0 ? [...new Set(others)] : cellsAt(row, wrong).filter(Boolean),
      ...(right.length === 0 && options.length > 0 && { fault: 'no-right-answer' }),
      ...(right.length > 1 && { note: 'several-right' }),
    };
  });
}

/** Templates come with rows that hold only their number and a time limit. */
export const isUnusedRow = ({ cells, fault }: Row, { question }: Quiz): boolean =>
  !fault && !cells[question] && cells.filter(hasText).every(isNumber);
