// Tables that stand side by side on a sheet, to save paper.
import { hasText, isNumber, isPair, sampleOf } from './cells';
import { isHeader, meaningOf, roleOf } from './headings';
import { isQuizHeader } from './quiz';
import type { Choices, Row, Table } from './types';

/** Titles may stand above the header, one for each table. */
const HEAD_ROWS = 3;

/** The runs of neighbouring columns. */
function runsOf(columns: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const column of columns) {
    if (runs.at(-1)?.at(-1) === column - 1) runs.at(-1)!.push(column);
    else runs.push([column]);
  }
  return runs;
}

/** The columns of each table: those between the empty ones, or else an equal share. */
function divide(columns: readonly number[], count: number): number[][] {
  const runs = runsOf(columns);
  if (runs.length === count) return runs;
  const edge = (at: number): number => Math.floor((at * columns.length) / count);
  return Array.from({ length: count }, (_, at) => columns.slice(edge(at), edge(at + 1)));
}

/** The columns of each table, if the row is a header that comes again. */
function headedTables({ cells }: Row, columns: readonly number[]): number[][] | null {
  const tables = [new Map<string | number, number>()];
  for (const column of columns) {
    const cell = cells[column] ?? '';
    const name = cell && !isNumber(cell) ? meaningOf(cell) : column;
    if (tables.at(-1)!.has(name)) tables.push(new Map());
    tables.at(-1)!.set(name, column);
  }
  const isAlike = tables.every(
    (one) => [...one.keys()].filter((name) => tables[0]!.has(name)).length > 1,
  );
  return tables.length > 1 && isAlike ? tables.map((one) => [...one.values()]) : null;
}

interface Guess {
  tables: (readonly number[])[];
  /** Without it, several tables are only likely. */
  head?: Row;
}

function guess(pairs: readonly Row[], columns: readonly number[]): Guess {
  const top = pairs.slice(0, HEAD_ROWS);
  for (const head of top) {
    const tables = headedTables(head, columns);
    if (tables) return { tables, head };
  }
  const runs = runsOf(columns);
  const count = Math.min(columns.length >> 1, Math.max(2, runs.length));
  const tables = divide(columns, count);
  const last = tables.at(-1)!;
  const isApart = runs.length > 1 && runs.every(({ length }) => length > 1);
  const hasHeader = isHeader(top[0]!.cells);
  // The last table ends where the first goes on.
  const isFilled = (row: Row): boolean[] => last.map((at) => hasText(row.cells[at] ?? ''));
  const end = pairs.findIndex((row) => isFilled(row).includes(false));
  const endsEarly =
    end > Number(hasHeader) && !pairs.slice(end).some((row) => isFilled(row).includes(true));
  const isExplained = top.some(
    ({ cells }) => isQuizHeader(cells) || last.every((at) => roleOf(cells[at] ?? '') === 'other'),
  );
  const isUnnamed = hasHeader && !isFilled(top[0]!).includes(true);
  return { tables: (isApart || endsEarly || isUnnamed) && !isExplained ? tables : [columns] };
}

/** Puts each table under the one to its left. */
export function stackTables(table: Table, choices: Choices): Table {
  const isShared = (row: Row): boolean => !row.fault && isPair(row);
  const pairs = sampleOf(table.rows.filter(isShared));
  const filled = pairs.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? [at] : [])));
  const columns = [...new Set(filled)].sort((a, b) => a - b);
  if (columns.length < 4 || table.names || table.hidden?.length) return table;

  const { tables, head } = guess(pairs, columns);
  const mostTables = columns.length >> 1;
  const count = Math.min(choices.tables ?? tables.length, mostTables);
  const starts = (count === tables.length ? tables : divide(columns, count)).map(
    ([first]) => first!,
  );
  const isSure = !!head || tables.length === 1;
  const part = (row: Row, at: number): Row[] => {
    if (!isShared(row)) return at === 0 ? [row] : [];
    const cells = row.cells.slice(starts[at], starts[at + 1]);
    const text = cells.filter(Boolean).join(' / ');
    const converted = row.converted?.map((column) => column - starts[at]!);
    const isTableHead = row.isTableHead || row === head || (row === pairs[0] && isHeader(cells));
    return text ? [{ ...row, cells, text, converted, isTableHead }] : [];
  };
  return {
    ...table,
    rows:
      count > 1
        ? starts.flatMap((_, at) => table.rows.flatMap((row) => part(row, at)))
        : table.rows,
    used: { ...table.used, tables: count, mostTables },
    doubts: isSure ? table.doubts : [...table.doubts, 'tables'],
  };
}
