// Tables that stand side by side on a sheet, to save paper.
import { hasText, isPair, sampleOf } from './cells';
import { isHeader, meaningOf, roleOf } from './headings';
import { isQuizHeader } from './quiz';
import type { Choices, Row, Table } from './types';

const MAX_TABLES = 6;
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
  const edge = (at: number): number => Math.round((at * columns.length) / count);
  return Array.from({ length: count }, (_, at) => columns.slice(edge(at), edge(at + 1)));
}

function repeatsHeader({ cells }: Row, tables: readonly number[][]): boolean {
  const names = tables.map((columns) => columns.map((at) => meaningOf(cells[at] ?? '')).sort());
  return new Set(names.map(String)).size === 1 && new Set(names[0]!.filter(Boolean)).size > 1;
}

function guess(
  pairs: readonly Row[],
  columns: readonly number[],
): { count: number; head?: Row; isSure: boolean } {
  const top = pairs.slice(0, HEAD_ROWS);
  for (let count = Math.min(MAX_TABLES, columns.length >> 1); count > 1; count--) {
    const head = top.find((row) => repeatsHeader(row, divide(columns, count)));
    if (head) return { count, head, isSure: true };
  }
  const runs = runsOf(columns);
  const count = Math.min(MAX_TABLES, Math.max(2, runs.length));
  const tables = divide(columns, count);
  const last = tables.at(-1)!;
  const isApart = runs.length > 1 && runs.every(({ length }) => length > 1);
  // The last table ends where the first goes on.
  const isFilled = (row: Row): boolean[] => last.map((at) => hasText(row.cells[at] ?? ''));
  const end = pairs.findIndex((row) => isFilled(row).includes(false));
  const endsEarly =
    end > Number(isHeader(top[0]!.cells)) &&
    !pairs.slice(end).some((row) => isFilled(row).includes(true));
  const isExplained = top.some(
    ({ cells }) => isQuizHeader(cells) || last.every((at) => roleOf(cells[at] ?? '') === 'other'),
  );
  return (isApart || endsEarly) && !isExplained
    ? { count, isSure: false }
    : { count: 1, isSure: true };
}

/** Puts each table under the one to its left. */
export function stackTables(table: Table, choices: Choices): Table {
  const isShared = (row: Row): boolean => !row.fault && isPair(row);
  const pairs = sampleOf(table.rows.filter(isShared));
  const filled = pairs.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? [at] : [])));
  const columns = [...new Set(filled)].sort((a, b) => a - b);
  if (columns.length < 4 || table.names || table.hidden?.length) return table;

  const { count: likely, head, isSure } = guess(pairs, columns);
  const mostTables = Math.min(MAX_TABLES, columns.length >> 1);
  const count = Math.min(choices.tables ?? likely, mostTables);
  const starts = divide(columns, count).map(([first]) => first!);
  const part = (row: Row, at: number): Row[] => {
    if (!isShared(row)) return at === 0 ? [row] : [];
    const cells = row.cells.slice(starts[at], starts[at + 1]);
    const text = cells.filter(Boolean).join(' / ');
    const converted = row.converted?.map((column) => column - starts[at]!);
    const isTableHead = row.isTableHead || row === head;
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
