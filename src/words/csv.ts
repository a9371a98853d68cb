// CSV, a row at a time. Papa Parse would add 6 kB for this, so it only checks this file in the tests.

/** What a spreadsheet would run as a formula, also behind spaces or in full-width forms. */
const FORMULA_START = /^(?:'*\s*[=+\-@＝＋－＠]|'*[\t\r])/;

/**
 * A CSV file that spreadsheets open as UTF-8 and never run: text that starts like a formula gets an
 * apostrophe in front. Numbers stay numbers.
 */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  // All text is quoted, so that a spreadsheet which splits at semicolons finds fewer new cells.
  const write = (cell: string | number): string | number =>
    typeof cell === 'number'
      ? cell
      : `"${FORMULA_START.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
  return `\uFEFF${rows.map((row) => `${row.map(write).join(',')}\r\n`).join('')}`;
}

/** Takes off the apostrophe that `toCsv` puts before a formula. */
export const unescapeFormula = (cell: string): string =>
  cell.startsWith("'") && FORMULA_START.test(cell.slice(1)) ? cell.slice(1) : cell;

/** The cells of one row, or why the text is none. Spaces around quotes are forgiven. */
export function readRow(text: string, delimiter: string): string[] | 'open-quote' | 'malformed' {
  const cell = new RegExp(
    `(?: *"([^"]*(?:""[^"]*)*)" *|(?! *")([^${delimiter}\\n]*))([${delimiter}]|$)`,
    'y',
  );
  const cells: string[] = [];
  for (;;) {
    const start = cell.lastIndex;
    const [found, quoted, bare, end] = cell.exec(text) ?? [];
    if (found === undefined)
      return /^ *"[^"]*(?:""[^"]*)*$/.test(text.slice(start)) ? 'open-quote' : 'malformed';
    cells.push(bare ?? quoted!.replaceAll('""', '"'));
    if (!end) return cells;
  }
}
