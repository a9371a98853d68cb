// From a workbook's sheets to rows.
import { isPair } from './cells';
import { isHeader } from './headings';
import { upright } from './split';
import { textTable } from './text';
import type { Choices, Row, Table } from './types';
import type { Sheet } from './xlsx';

function withHeadMarked({ rows }: Sheet): Row[] {
  const head = rows.find(isPair);
  return rows.map((row) =>
    row === head && isHeader(row.cells) ? { ...row, isTableHead: true } : row,
  );
}

export function sheetTable(sheets: readonly Sheet[], choices: Choices): Table {
  // Instructions or a cover may stand on a sheet of their own.
  const firstList = sheets.findIndex(({ rows }) => rows.filter(isPair).length > 1);
  const sheet = sheets.length > 1 ? (choices.sheet ?? Math.max(0, firstList)) : undefined;
  const rows = sheet === 'all' ? sheets.flatMap(withHeadMarked) : sheets[sheet ?? 0]!.rows;
  // Lines such as "dog - Hund" that were pasted into one column.
  const table: Table = rows.some(isPair)
    ? { rows: upright(rows), emptyLines: 0, used: {}, doubts: [] }
    : textTable(
        rows.map(({ line, text }) => ({ line, text })),
        choices,
      );
  return sheet === undefined
    ? table
    : { ...table, used: { ...table.used, sheet }, doubts: [...table.doubts, 'sheet'] };
}
