// Finds where the words start, and which two columns hold them.
import { filledCount, sampleOf } from './cells';
import { isHeader, isListTitle, namesWords, roleOf } from './headings';
import type { Column, Row } from './types';

/** How far down a header may stand. */
export const PREAMBLE_ROWS = 12;

export interface Start {
  /** The index of the first row of words. */
  body: number;
  header: Row | null;
  isSure: boolean;
}

const isPair = (row: Row): boolean => filledCount(row.cells) > 1;
const isNumber = (cell: string): boolean => /^[#(]?\d[\d\s.,:/)%-]*$/.test(cell);

/** Whether a row that is no known header still stands out as one. */
function mayBeHeader(row: Row, below: readonly Row[]): boolean {
  const mostly = (column: number, test: (cell: string) => boolean): boolean =>
    below.filter(({ cells }) => test(cells[column] ?? '')).length >= below.length * 0.9;
  const filled = row.cells.flatMap((cell, column) => (cell ? [{ cell, column }] : []));
  const named = filled.filter(({ cell }) => namesWords(cell) && /^\p{Lu}.{3}/u.test(cell));
  return (
    named.length === 1 ||
    filled.some(({ cell, column }) => !isNumber(cell) && mostly(column, isNumber)) ||
    filled.every(
      ({ cell, column }) =>
        /^\p{Lu}/u.test(cell) && mostly(column, (other) => /^\p{Ll}/u.test(other)),
    )
  );
}

export function findStart(rows: readonly Row[], chosen: boolean | undefined): Start {
  const top = rows.slice(0, PREAMBLE_ROWS);
  // Cells that the next row repeats are data, such as the languages in a translator's export.
  const ownCells = (index: number): string[] =>
    rows[index]!.cells.filter((cell, column) => cell !== rows[index + 1]?.cells[column]);
  const isTitle = (index: number): boolean =>
    !isPair(rows[index]!) ||
    (filledCount(rows[index]!.cells) === 2 && isListTitle(ownCells(index), rows[index]!.text));
  const known = top.findIndex((_, index) => isHeader(ownCells(index)));
  // A few notes ("Class;7b") may stand above a header; more than that are words.
  const notes = top.slice(0, Math.max(0, known)).filter((_, index) => !isTitle(index)).length;
  const mayHaveNotes = chosen !== false && /\p{Lu}/u.test(rows[known]?.text ?? '');
  const isKnown = known >= 0 && notes <= (mayHaveNotes ? 3 : 0) && rows.length - known > notes + 1;
  const first = isKnown
    ? known
    : Math.max(
        0,
        top.findIndex((_, index) => !isTitle(index)),
      );
  const row = rows[first];
  if (!row) return { body: 0, header: null, isSure: true };
  const hasHeader = chosen ?? isKnown;
  const below = sampleOf(rows.slice(first + 1).filter(isPair));
  return {
    body: hasHeader ? first + 1 : first,
    header: hasHeader ? row : null,
    isSure: chosen !== undefined || isKnown || below.length === 0 || !mayBeHeader(row, below),
  };
}

export interface ColumnGuess {
  all: Column[];
  pair: [number, number];
  isSure: boolean;
}

/** `hidden` are the columns that the file itself marks as something other than words. */
export function findColumns(
  body: readonly Row[],
  names: readonly string[],
  hidden: readonly number[],
): ColumnGuess {
  const pairs = body.filter(isPair);
  const width = pairs.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const all = Array.from({ length: width }, (_, index) => {
    const values = pairs.map(({ cells }) => cells[index] ?? '').filter(Boolean);
    return { index, name: names[index] ?? '', example: values[0] ?? '', values };
  }).filter(({ values }) => values.length > 0);

  type Candidate = (typeof all)[number];
  const sieves: ((column: Candidate) => boolean)[] = [
    ({ index }) => !hidden.includes(index),
    ({ name }) => namesWords(name),
    ({ name }) => roleOf(name) !== 'other',
    ({ values }) => values.length > pairs.length / 2,
    ({ values }) => values.filter(isNumber).length < values.length * 0.8,
    ({ values }) => new Set(values).size > values.length / 2,
  ];
  const likely = sieves.reduce(
    (left, sieve) => (left.filter(sieve).length > 1 ? left.filter(sieve) : left),
    all,
  );
  const [first, second] = likely;
  const isReversed =
    first && second && roleOf(first.name) === 'translation' && roleOf(second.name) === 'term';
  const [term, translation] = isReversed ? [second, first] : [first, second];
  return {
    all: all.map(({ index, name, example }) => ({ index, name, example })),
    pair: [term?.index ?? 0, translation?.index ?? 1],
    isSure: likely.length <= 2,
  };
}

const NUMBERING = /^\(?\d+[.):]\s*(?=\D)/;

/** Takes "1." off the rows of a numbered list. "1. Mai" among other words stays. */
export function withoutNumbering(body: readonly Row[]): readonly Row[] {
  const pairs = body.filter(isPair);
  if (pairs.filter(({ cells }) => NUMBERING.test(cells[0]!)).length <= pairs.length * 0.8)
    return body;
  return body.map(({ cells: [first = '', ...rest], ...row }) => ({
    ...row,
    cells: [first.replace(NUMBERING, ''), ...rest],
  }));
}

/** A list laid out sideways, with the terms in one row and their translations under them. */
export function upright(rows: Row[]): Row[] {
  const [terms, translations] = rows;
  if (rows.length !== 2 || filledCount(terms!.cells) < 4) return rows;
  return terms!.cells.map((term, column) => {
    const cells = [term, translations!.cells[column] ?? ''];
    return { line: terms!.line, text: cells.join(' / '), cells };
  });
}
