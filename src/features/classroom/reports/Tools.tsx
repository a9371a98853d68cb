import type { VNode } from 'preact';
import { Button, download, toast } from '../../../ui';
import type { Rows } from './tables';
import { t } from './messages';

export interface Export {
  title: string;
  rows(): Rows;
}

const WIDEST_COLUMN = 40;

/** Excel reads a CSV file by its country's rules, and a workbook alike everywhere. */
async function workbookOf(tables: Export[]): Promise<Blob> {
  const { default: writeExcelFile } = await import('write-excel-file/universal');
  const sheets = tables.map(({ title, rows }) => {
    const [head = [], ...body] = rows();
    const widthOf = (text: string | number, at: number): number =>
      body.reduce((most, row) => Math.max(most, String(row[at]).length), String(text).length);
    return {
      sheet: title,
      data: [head.map((value) => ({ value, fontWeight: 'bold' as const })), ...body],
      columns: head.map((text, at) => ({ width: Math.min(WIDEST_COLUMN, widthOf(text, at) + 2) })),
      stickyRowsCount: 1,
    };
  });
  return writeExcelFile(sheets).toBlob();
}

async function csvOf({ rows }: Export): Promise<Blob> {
  const { toCsv } = await import('../../../words/lists/csv');
  return new Blob([toCsv(rows())], { type: 'text/csv' });
}

/** Prints a report, or exports it: all its tables as one workbook, or each as a CSV file. */
export function Tools({ name, tables }: { name: string; tables: [Export, ...Export[]] }): VNode {
  const [main, ...others] = tables;
  const save = (file: string, made: Promise<Blob>): void =>
    void made.then(
      (blob) => download(file, blob),
      () => toast(t.notExported, 'error'),
    );
  return (
    <div class="row">
      <Button icon="picture" onClick={() => print()}>
        {t.print}
      </Button>
      <Button icon="download" onClick={() => save(`${name}.xlsx`, workbookOf(tables))}>
        {t.excel}
      </Button>
      <Button icon="download" onClick={() => save(`${name}.csv`, csvOf(main))}>
        {t.csv}
      </Button>
      {others.map((table) => (
        <Button
          key={table.title}
          variant="ghost"
          icon="download"
          onClick={() => save(`${name} ${table.title}.csv`, csvOf(table))}
        >
          {table.title} (CSV)
        </Button>
      ))}
    </div>
  );
}
