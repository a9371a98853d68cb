// A translator's saved phrases, where each row names its own two languages: "English,Polish,door,drzwi".
import { isNumber, isPair, mostCommon, sampleOf, share, usualWidth } from './cells';
import { languageColumnSide } from './export';
import { languageIn } from './headings';
import type { Row, Table } from './types';

const MAX_WIDTH = 8;

/** "Chinese (Simplified)" is Chinese. */
const languageOf = (cell = ''): string | null => languageIn(cell.split('(')[0]!);

/** The two columns that name the same two languages in most rows, and those in their usual order. */
function findLanguageColumns(rows: readonly Row[], width: number): [number[], string[]] | null {
  for (let second = 1; second < width; second++) {
    for (let first = 0; first < second; first++) {
      const pairs = rows.map(({ cells }) => [cells[first] ?? '', cells[second] ?? '']);
      const usual = mostCommon(pairs.map((pair) => pair.join('\t')))!.split('\t');
      const isUsual = (pair: string[]): boolean => usual.every((name) => pair.includes(name));
      const isPairOfLanguages =
        usual.some(languageOf) && usual.every(Boolean) && usual[0] !== usual[1];
      const count = pairs.filter(isUsual).length;
      const isTurned = pairs.some(([a, b]) => a === usual[1] && b === usual[0]);
      if (isPairOfLanguages && count > 1 && count >= pairs.length * 0.4)
        if (isTurned || usual.every(languageOf)) return [[first, second], usual];
    }
  }
  return null;
}

/** Turns round the rows that were looked up the other way, and sets aside those of other languages. */
export function alignLanguages(table: Table): Table {
  const pairs = sampleOf(table.rows.filter((row) => !row.fault && isPair(row)));
  const width = usualWidth(pairs);
  const found =
    width >= 4 && width <= MAX_WIDTH && !table.names && findLanguageColumns(pairs, width);
  // Our own export names its languages in every row too, and may have wrong answers.
  if (!found || pairs[0]!.cells.some((name) => languageColumnSide(name) >= 0)) return table;
  const [columns, names] = found;
  const words = Array.from({ length: width }, (_, at) => at).filter(
    (at) =>
      !columns.includes(at) && share(pairs, ({ cells }) => cells[at] && !isNumber(cells[at])) > 0.5,
  );
  if (words.length < 2) return table;

  const rows = table.rows.map((row): Row => {
    if (row.fault || !isPair(row)) return row;
    const [from, to] = columns.map((at) => row.cells[at]);
    const [a = '', b = '', ...rest] = words.map((at) => row.cells[at] ?? '');
    const isTurned = from === names[1] && to === names[0];
    const own: Row = { ...row, cells: isTurned ? [b, a, ...rest] : [a, b, ...rest], converted: [] };
    if (row.cells.slice(width).some(Boolean)) return { ...own, fault: 'extra-separator' };
    if (isTurned) return { ...own, note: 'turned' };
    if (from === names[0] && to === names[1]) return own;
    const isHead = row === pairs[0] && !languageOf(from) && !languageOf(to);
    return { ...own, fault: isHead ? 'header' : 'other-language' };
  });
  return { ...table, rows, names: names.map((name) => name.split('(')[0]!.trim()) };
}
