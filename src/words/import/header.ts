// Finds where the words start, and brings later tables into the order of the first.
import { filledCount, isNumber, isPair, mostCommon, sampleOf, scriptOf, share } from './cells';
import { isHeader, isListTitle, meaningOf, namesWords, roleOf } from './headings';
import { PREAMBLE_LINES } from './lines';
import { isQuizHeader } from './quiz';
import type { Row } from './types';

export interface Start {
  /** The first row that is no title. */
  first: Row | undefined;
  isHeader: boolean;
  isSure: boolean;
}

const filledCells = (row: Row): { cell: string; column: number }[] =>
  row.cells.flatMap((cell, column) => (cell ? [{ cell, column }] : []));
const mostly = (rows: readonly Row[], column: number, test: (cell: string) => boolean): boolean =>
  share(rows, ({ cells }) => test(cells[column] ?? '')) >= 0.9;

/** Whether a row that is no known header still stands out as one. */
function mayBeHeader(row: Row, below: readonly Row[]): boolean {
  const filled = filledCells(row);
  const named = filled.filter(({ cell }) => namesWords(cell) && /^(\p{Lu}.{3}|\p{Lo})/u.test(cell));
  const isCapital = ({ cell, column }: (typeof filled)[number]): boolean =>
    /^\p{Lu}/u.test(cell) && mostly(below, column, (other) => /^\p{Ll}/u.test(other));
  return (
    named.length === 1 ||
    filled.some(({ cell, column }) => !isNumber(cell) && mostly(below, column, isNumber)) ||
    filled.every(isCapital) ||
    filled.some((one) => roleOf(one.cell) && isCapital(one))
  );
}

/** "Noun, Article", but not "Word, Wort". */
const isAllHeadings = ({ cells }: Row): boolean =>
  cells.every(roleOf) && new Set(cells.map(meaningOf)).size === cells.length;

/** The script of a row that is all in one, above a column that is in another. No pair looks like that. */
function foreignScript(row: Row, below: readonly Row[]): string | undefined {
  const filled = filledCells(row).filter(({ cell }) => scriptOf(cell));
  const script = scriptOf(filled[0]?.cell ?? '');
  const differs = ({ column }: { column: number }): boolean => {
    const usual = mostCommon(below.map(({ cells }) => scriptOf(cells[column] ?? '')));
    return !!usual && usual !== script && mostly(below, column, (cell) => scriptOf(cell) === usual);
  };
  const isUniform = filled.length > 1 && filled.every(({ cell }) => scriptOf(cell) === script);
  return below.length > 2 && isUniform && filled.some(differs) ? script : undefined;
}

export function findStart(rows: readonly Row[], chosen: boolean | undefined): Start {
  const top = rows.slice(0, PREAMBLE_LINES);
  const quiz = top.find(({ cells }) => isQuizHeader(cells));
  if (quiz) return { first: quiz, isHeader: chosen ?? true, isSure: true };

  // Cells that the next row repeats are data, such as the languages in a translator's export.
  const ownCells = (index: number): string[] =>
    rows[index]!.cells.filter((cell, column) => cell !== rows[index + 1]?.cells[column]);
  const isTitle = (row: Row, index: number): boolean =>
    !isPair(row) || (filledCount(row.cells) === 2 && isListTitle(ownCells(index), row.text));
  const known = top.findIndex((_, index) => isHeader(ownCells(index)));
  // A few notes ("Class;7b") may stand above a header; more than that are words.
  const notes = top
    .slice(0, Math.max(0, known))
    .filter((row, index) => !isTitle(row, index)).length;
  const mayHaveNotes =
    chosen !== false && /\p{Lu}/u.test(rows[known]?.text ?? '') && !top[0]?.isTableHead;
  if (known >= 0 && notes <= (mayHaveNotes ? 3 : 0) && rows.length - known > notes + 1) {
    return { first: rows[known], isHeader: chosen ?? true, isSure: true };
  }

  const index = Math.max(
    0,
    top.findIndex((row, place) => row.isTableHead || !isTitle(row, place)),
  );
  const first = rows[index];
  const below = sampleOf(rows.slice(index + 1).filter(isPair));
  if (!first || below.length === 0) return { first, isHeader: chosen ?? false, isSure: true };
  const script = foreignScript(first, below);
  const standsOut = mayBeHeader(first, below);
  if (!script && !first.isTableHead)
    return { first, isHeader: chosen ?? (standsOut && isAllHeadings(first)), isSure: !standsOut };
  // "OK, okay" can open a Russian list, and a Markdown table must have a head even where it has none.
  const isSure = standsOut || first.cells.some(roleOf) || (!!script && script !== 'latin');
  return { first, isHeader: chosen ?? true, isSure };
}

/** For each of the header's columns, where a later header has it. Those without a match keep their order. */
function matchColumns(
  names: readonly string[],
  later: readonly string[],
): { order: number[]; isSure: boolean } {
  const meanings = later.map(meaningOf);
  const matches = names.map((name) => (name ? meanings.indexOf(meaningOf(name)) : -1));
  const spare = later.map((_, column) => column).filter((column) => !matches.includes(column));
  const found = matches.filter((column) => column >= 0).length;
  return {
    order: matches.map((column) => (column >= 0 ? column : (spare.shift() ?? -1))),
    isSure: found >= 2 || (found === 1 && names.length === 2 && later.length === 2),
  };
}

/** Marks later headers, and reorders the cells under each by its names. */
export function alignTables(body: readonly Row[], header: Row): { rows: Row[]; isSure: boolean } {
  const namesIn = ({ cells }: Row): string => cells.filter(Boolean).sort().join('\t').toLowerCase();
  const names = namesIn(header);
  let order: number[] | null = null;
  let isSure = true;
  const rows = body.map((row): Row => {
    if (row.fault) return row;
    if (row.isTableHead || namesIn(row) === names) {
      const match = matchColumns(header.cells, row.cells);
      isSure &&= match.isSure;
      order = match.order;
      return { ...row, fault: 'header' };
    }
    return order && isPair(row)
      ? { ...row, cells: order.map((column) => row.cells[column] ?? '') }
      : row;
  });
  return { rows, isSure };
}
