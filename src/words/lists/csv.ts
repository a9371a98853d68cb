import Papa from 'papaparse';

/** What a spreadsheet would run as a formula, also behind spaces or in full-width forms. */
const FORMULA_START = /^(?:'*\s*[=+\-@＝＋－＠]|'*[\t\r])/;

/**
 * A CSV file that spreadsheets open as UTF-8 and never run: text that starts like a formula gets an
 * apostrophe in front. Numbers stay numbers.
 */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  // All text is quoted, so that a spreadsheet which splits at semicolons finds fewer new cells.
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  return `\uFEFF${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA_START, quotes })}\r\n`;
}

/** Takes off the apostrophe that `toCsv` puts before a formula. */
export const unescapeFormula = (cell: string): string =>
  cell.startsWith("'") && FORMULA_START.test(cell.slice(1)) ? cell.slice(1) : cell;

export interface CsvRow {
  cells: string[];
  /** How many lines of the text it takes. */
  lineCount: number;
  /** Set where its quotes break the rules of CSV. Its cells then mean nothing. */
  fault?: 'open-quote' | 'stray-quote';
}

/** Hands over the rows of a text with `\n` line ends, for as long as `take` returns true. */
export function readCsv(text: string, delimiter: string, take: (row: CsvRow) => boolean): void {
  // People type spaces around quotes, where CSV allows none. Whole cells match, to spare their insides.
  const padded = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*"?)(?: +$)?`, 'gm');
  Papa.parse<string[]>(text.replace(padded, '$1$2'), {
    delimiter,
    newline: '\n',
    step({ data: cells, errors: [error] }, parser) {
      const fault = error && (error.code === 'MissingQuotes' ? 'open-quote' : 'stray-quote');
      if (!take({ cells, lineCount: cells.join('').split('\n').length, fault })) parser.abort();
    },
  });
}
