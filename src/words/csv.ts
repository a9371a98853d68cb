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

/** The cells of one row, or why the text is none. */
export function readRow(text: string, delimiter: string): string[] | 'open-quote' | 'malformed' {
  // People type spaces around quotes, where CSV allows none. Whole cells match, to spare their insides.
  const padded = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*"?)(?: +$)?`, 'g');
  const { data, errors } = Papa.parse<string[]>(text.replace(padded, '$1$2'), {
    delimiter,
    newline: '\n',
  });
  if (data.length > 1) return 'malformed';
  if (errors[0]) return errors[0].code === 'MissingQuotes' ? 'open-quote' : 'malformed';
  return data[0] ?? [''];
}
