// A translator's saved phrases, where each row names its own two languages: "English,Polish,door,drzwi".
import { isNumber, isPair, mostCommon, sampleOf, share, usualWidth } from './cells';
import { languageColumnSide } from './export';
import { languageIn } from './headings';
import type { Row, Table } from './types';

const MAX_WIDTH = 8;

/** "Chinese (Simplified)" is Chinese. */
const languageOf = (cell = ''): string | null => languageIn(cell.split('(')[0]!);

/** The same for one language, however its name is written. */
const keysOf = ({ cells }: Row): string[] =>
  cells.slice(0, MAX_WIDTH).map((cell) => languageOf(cell) ?? cell.toLowerCase());

/** The two columns that name the same two languages in most rows, and a row that has them as most do. */
function findLanguageColumns(rows: readonly Row[], width: number): [number[], Row] | null {
  const keys = rows.map(keysOf);
  for (let second = 1; second < width; second++) {
    for (let first = 0; first < second; first++) {
      const ways = keys.map((row) => `${row[first]}\t${row[second]}`);
      const usual = mostCommon(ways)!;
      const turned = usual.split('\t').reverse().join('\t');
      const count = ways.filter((way) => way === usual || way === turned).length;
      if (usual === turned || count < Math.max(2, ways.length * 0.4)) continue;
      const row = rows[ways.indexOf(usual)]!;
      const known = [first, second].filter((at) => languageOf(row.cells[at])).length;
      // A language that we have no name for shows by taking turns with one that we have.
      if (known + Number(ways.includes(turned)) >= 2) return [[first, second], row];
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
  const [columns, usual] = found;
  const wayOf = (row: Row): string[] =>
    keysOf({ ...row, cells: columns.map((at) => row.cells[at] ?? '') });
  const names = wayOf(usual);
  const words = Array.from({ length: width }, (_, at) => at).filter(
    (at) =>
      !columns.includes(at) && share(pairs, ({ cells }) => cells[at] && !isNumber(cells[at])) > 0.5,
  );
  if (words.length < 2) return table;

  const rows = table.rows.map((row): Row => {
    if (row.fault || !isPair(row)) return row;
    const [from, to] = wayOf(row);
    const [a = '', b = '', ...rest] = words.map((at) => row.cells[at] ?? '');
    const isTurned = from === names[1] && to === names[0];
    const own: Row = { ...row, cells: isTurned ? [b, a, ...rest] : [a, b, ...rest], converted: [] };
    if (row.cells.slice(width).some(Boolean)) return { ...own, fault: 'extra-separator' };
    if (isTurned) return { ...own, note: 'turned' };
    if (from === names[0] && to === names[1]) return own;
    const isHead = row === pairs[0] && !columns.some((at) => languageOf(row.cells[at]));
    return { ...own, fault: isHead ? 'header' : 'other-language' };
  });
  return { ...table, rows, names: columns.map((at) => usual.cells[at]!.split('(')[0]!.trim()) };
}
