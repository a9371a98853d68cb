import { readRow } from '../csv';
import { filledCount } from './cells';
import { splitTyped } from './typed';
import type { Line, Row, Separator } from './types';

const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  pipe: '|',
};

const MAX_QUOTED_LINES = 20;
const MAX_COLUMNS = 100;

/** The row that starts at `index` with an open quote and ends on a later line, if one does. */
function quotedRow(
  lines: readonly Line[],
  index: number,
  delimiter: string,
): { row: Row; length: number } | null {
  const ahead = lines.slice(index, index + MAX_QUOTED_LINES);
  let quotes = 0;
  const length =
    1 + ahead.findIndex(({ text }) => (quotes += text.split('"').length - 1) % 2 === 0);
  const spanned = ahead.slice(0, length);
  // Lines that are each a row of their own were caught between two stray quotes.
  if (length < 2 || (length > 2 && spanned.every(({ text }) => text.includes(delimiter))))
    return null;
  const text = spanned.map((line) => line.text).join('\n');
  const cells = readRow(text, delimiter);
  return typeof cells === 'string' || filledCount(cells) < 2
    ? null
    : { row: { line: ahead[0]!.line, text, cells }, length };
}

/** One row at a time, so that a stray quote cannot swallow the rest of the file. */
function splitDelimited(lines: readonly Line[], delimiter: string): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const cells = readRow(line.text, delimiter);
    const hasOpenQuote = cells === 'open-quote';
    const quoted = hasOpenQuote ? quotedRow(lines, index, delimiter) : null;
    if (quoted) {
      rows.push(quoted.row);
      index += quoted.length - 1;
    } else if (typeof cells === 'string') {
      // Quizlet does not escape quotes: there they are part of the text.
      rows.push({ ...line, cells: line.text.split(delimiter), hasOpenQuote });
    } else {
      // A spreadsheet that read the file as one column saves each line in quotes.
      const isWrapped = cells.length === 1 && cells[0]!.includes(delimiter);
      const inner = isWrapped ? readRow(cells[0]!, delimiter) : cells;
      rows.push({ ...line, cells: typeof inner === 'string' ? cells[0]!.split(delimiter) : inner });
    }
  }
  return rows;
}

/** "big, large,groß" has two cells, if the file does not put a space after its separators. */
function rejoinPhrases(rows: Row[], delimiter: string): Row[] {
  const isPadded = (cell: string): boolean => /^ +\S/.test(cell);
  const tight = rows.filter(({ cells }) => cells.length > 1 && !cells.slice(1).some(isPadded));
  const width = usualWidth(tight);
  if (tight.length === 0) return rows;
  return rows.map((row) => {
    if (row.cells.length <= width) return row;
    const cells: string[] = [];
    for (const cell of row.cells) {
      if (isPadded(cell) && cells.length > 0) cells[cells.length - 1] += delimiter + cell;
      else cells.push(cell);
    }
    return cells.length === width ? { ...row, cells } : row;
  });
}

/** The most common number of cells among rows that have several. */
export function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) {
    if (filledCount(cells) > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 2;
}

function pairUp(lines: readonly Line[]): Row[] {
  return lines.flatMap((line, index) => {
    const cells = lines.slice(index, index + 2).map(({ text }) => text);
    return index % 2 === 0 ? [{ line: line.line, text: cells.join(' / '), cells }] : [];
  });
}

function splitBy(lines: readonly Line[], separator: Separator): Row[] {
  if (separator === 'typed') return splitTyped(lines);
  if (separator === 'lines') return pairUp(lines);
  if (separator === 'space')
    return splitDelimited(
      lines.map((line) => ({ ...line, text: line.text.trim().replace(/\s+/g, ' ') })),
      ' ',
    );
  const delimiter = DELIMITERS[separator]!;
  const rows = splitDelimited(lines, delimiter);
  return separator === 'comma' || separator === 'semicolon' ? rejoinPhrases(rows, delimiter) : rows;
}

export const split = (lines: readonly Line[], separator: Separator): Row[] =>
  splitBy(lines, separator).map((row) => ({ ...row, cells: row.cells.slice(0, MAX_COLUMNS) }));
