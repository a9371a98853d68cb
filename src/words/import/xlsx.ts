import { unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { MAX_LIST_BYTES } from '../list';
import { hasText, MAX_COLUMNS } from './cells';
import type { Problem, Row } from './types';

export interface Sheet {
  name: string;
  /** Those that are not empty. */
  rows: Row[];
}

/** The sheets' cells. Pictures stay packed, and do not count. */
const isData = (path: string): boolean =>
  /^xl\/.*\.xml(\.rels)?$/.test(path) && !/^xl\/(theme|drawings|calcChain)/.test(path);

const isDate = (value: unknown): value is Date => typeof value === 'object' && value !== null;

/** A spreadsheet keeps what was typed as "7:15" or "1. Mai" as a point in time. */
function dateText(date: Date): string {
  // Stored as a fraction of a day, 7:15 may come out a little short.
  date.setTime(date.getTime() + 500);
  const [day, time] = date.toISOString().slice(0, 16).split('T');
  if (date.getUTCFullYear() < 1900) return time!.replace(/^0/, '');
  return time === '00:00' ? day! : `${day} ${time}`;
}

function toRow(values: readonly unknown[], index: number): Row {
  const shown = values.slice(0, MAX_COLUMNS);
  const cells = shown.map((value) => (isDate(value) ? dateText(value) : String(value ?? '')));
  const converted = shown.flatMap((value, column) =>
    isDate(value) || typeof value === 'boolean' ? [column] : [],
  );
  return { line: index + 1, text: cells.filter(hasText).join(' / '), cells, converted };
}

/** The sheets that hold anything. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[] | Problem> {
  try {
    // fflate unpacks no more than the size that an entry declares.
    let unpackedBytes = 0;
    const files = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        isData(name) && (unpackedBytes += originalSize) <= MAX_LIST_BYTES,
    });
    if (unpackedBytes > MAX_LIST_BYTES) return 'too-large';
    // Handed over uncompressed, the library has nothing to unpack beyond what was counted.
    const sheets = await readXlsxFile(zipSync(files, { level: 0 }).buffer);
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map(toRow).filter(({ text }) => text) }))
      .filter(({ rows }) => rows.length > 0);
  } catch {
    return 'workbook';
  }
}
