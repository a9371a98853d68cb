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
