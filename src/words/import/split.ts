import { singleSpaced } from '../../text/tidy';
import { readCsv, type CsvRow } from '../lists/csv';
import { splitAtLineEnds } from './cards';
import { filledCount, MAX_COLUMNS, usualWidth } from './cells';
import { withWords } from './lines';
import { isQuizHeader } from './quiz';
import { splitAtBrackets, splitAtOwn, splitTyped } from './typed';
import type { Line, Row, Separator } from './types';

const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' };
/** After each broken row the rest is read again. A file with more of them does not quote its cells. */
const MAX_BROKEN_ROWS = 10;

/** Whether what Papa Parse took for one quoted cell is whole rows between two stray quotes. */
function swallowsRows({ cells, lineCount }: CsvRow, delimiter: string): boolean {
  // A cell of several lines may well hold commas, but hardly tabs.
  const suspects = delimiter === '\t' || filledCount(cells) < 2 ? cells : [];
  return lineCount > 1 && suspects.some((cell) => cell.includes('\n') && cell.includes(delimiter));
}

/** Quizlet does not escape quotes: there they are part of the text. */
function splitLine(line: Line, delimiter: string): Row {
  let row: Row = { ...line, cells: [line.text] };
  readCsv(line.text, delimiter, ({ cells, fault }) => {
    row = { ...line, cells: fault ? line.text.split(delimiter) : cells };
    if (fault === 'open-quote') row.fault = fault;
    return false;
  });
  return row;
}

/** Papa Parse reads the whole text. A row with broken quotes is only its first line. */
export function splitDelimited(lines: readonly Line[], delimiter: string): Row[] {
  const rows: Row[] = [];
  const textOf = (part: readonly Line[]): string => part.map(({ text }) => text).join('\n');
  let next = 0;
  for (let broken = 0; next < lines.length; broken++) {
    if (broken < MAX_BROKEN_ROWS) {
      readCsv(textOf(lines.slice(next)), delimiter, (row) => {
        if (row.fault || swallowsRows(row, delimiter)) return false;
        const spanned = lines.slice(next, (next += row.lineCount));
        if (withWords(spanned).length > 0) {
          rows.push({
            line: spanned[0]!.line,
            lastLine: spanned.at(-1)!.line,
            text: textOf(spanned),
            cells: row.cells,
            note: row.lineCount > 1 ? 'wrapped' : undefined,
          });
        }
        return true;
      });
    }
    const line = lines[next++];
    if (line && !line.kind) rows.push(splitLine(line, delimiter));
  }
  return rows;
}

/** A spreadsheet that read the file as one column saves each line in quotes. */
const unwrap = (row: Row, delimiter: string): Row =>
  row.cells.length === 1 && row.cells[0]!.includes(delimiter)
    ? { ...row, cells: splitLine({ line: row.line, text: row.cells[0]! }, delimiter).cells }
    : row;

export const isPadded = (cell = ''): boolean => /^ +\S/.test(cell);

/** "big, large,groß" has two cells, if the file does not put a space after its separators. */
function rejoinPhrases(rows: Row[], delimiter: string): Row[] {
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

/** The rows of the lines that hold words. */
export function split(lines: readonly Line[], separator: Separator, ownSeparator = ''): Row[] {
  if (separator === 'typed') return splitTyped(withWords(lines));
  if (separator === 'own') return splitAtOwn(withWords(lines), ownSeparator);
  if (separator === 'brackets') return withWords(lines).flatMap(splitAtBrackets);
  if (separator === 'lines') return splitAtLineEnds(lines);
  const narrow = (row: Row): Row => ({ ...row, cells: row.cells.slice(0, MAX_COLUMNS) });
  if (separator === 'space') {
    const spaced = lines.map((line) => ({ ...line, text: singleSpaced(line.text) }));
    return splitDelimited(spaced, ' ').map(narrow);
  }
  const delimiter = DELIMITERS[separator];
  const rows = splitDelimited(lines, delimiter).map((row) => narrow(unwrap(row, delimiter)));
  return separator === 'comma' || separator === 'semicolon' ? rejoinPhrases(rows, delimiter) : rows;
}

/** A list laid out sideways, with the terms in one row and their translations under them. */
export function upright(rows: Row[]): Row[] {
  const [terms, translations] = rows;
  if (rows.length !== 2 || filledCount(terms!.cells) < 4 || isQuizHeader(terms!.cells)) return rows;
  return terms!.cells.map((term, column) => {
    const cells = [term, translations!.cells[column] ?? ''];
    return { line: terms!.line, text: cells.join(' / '), cells };
  });
}
