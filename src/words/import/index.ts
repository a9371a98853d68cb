import { hasEnoughAnswers, MAX_LIST_ROWS } from '../list';
import { cleanCell, hasFormattingTags, withoutSounds } from './clean';
import { withGapsFilled } from './cloze';
import { documentTable } from './document';
import { isOwnExport } from './export';
import { interpret } from './interpret';
import { plainText, toLines } from './lines';
import { sheetTable } from './sheets';
import { openSource, type Source, type TextSource } from './source';
import { exportTable, textTable } from './text';
import type { Choices, Imported, Row, Table } from './types';

export { joinRows, swapColumns } from './edits';
export { foreignName } from './sniff';
export { openSource, refused, type Source } from './source';
export * from './types';
export { findEarlierList, type Update } from './update';

const mapCells = (table: Table, change: (cell: string) => string): Table => ({
  ...table,
  rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(change) })),
});

function plainTable({ text, visibleText }: TextSource, choices: Choices): Table {
  const { lines, directives } = toLines(plainText(text), choices.rowSeparator);
  const table = textTable(lines, choices, directives);
  if (!visibleText) return table;
  // Older Anki exports do not announce their HTML. Anywhere else, tags are taken as typed.
  const hasTags = hasFormattingTags(text);
  const isLikeAnki = hasTags && table.used.separator === 'tab' && directives.html === undefined;
  const markup = choices.markup ?? directives.html ?? (isLikeAnki || !hasTags);
  const hasSounds = markup || (directives.html === false && choices.markup === undefined);
  return {
    ...mapCells(table, (cell) =>
      hasSounds ? withoutSounds(markup ? visibleText(cell) : cell) : cell,
    ),
    used: { ...table.used, markup },
    doubts: isLikeAnki ? [...table.doubts, 'markup'] : table.doubts,
  };
}

function tableOf(source: Exclude<Source, { kind: 'refused' }>, choices: Choices): Table {
  if (source.kind === 'workbook') return sheetTable(source.sheets, choices);
  if (isOwnExport(source.text) && (choices.separator ?? 'comma') === 'comma')
    return exportTable(source.text);
  if (!source.blocks) return plainTable(source, choices);
  const markup = choices.markup ?? true;
  const table = markup ? documentTable(source.blocks, choices) : plainTable(source, choices);
  return { ...table, used: { ...table.used, markup } };
}

function cleaned(table: Table, choices: Choices): Table {
  if (table.isExact) return table;
  const rows = mapCells(table, cleanCell).rows;
  const filled = rows.map((row): Row => {
    const cells = row.cells.map(withGapsFilled);
    return cells.some((cell, column) => cell !== row.cells[column])
      ? { ...row, cells, note: 'cloze' }
      : row;
  });
  if (!filled.some(({ note }) => note === 'cloze')) return { ...table, rows };
  const markup = choices.markup ?? true;
  return { ...table, rows: markup ? filled : rows, used: { ...table.used, markup } };
}

/** The quick second step, taken again for each choice. It accounts for every line. */
export function readList(source: Source, choices: Choices = {}): Imported {
  const { encoding } = source;
  if (source.kind === 'refused') return { problem: source.problem, reading: null, encoding };
  const table = cleaned(tableOf(source, choices), choices);
  if (table.rows.every(({ fault }) => fault === 'comment'))
    return { problem: 'empty', reading: null, encoding };
  const sheets = source.kind === 'workbook' ? source.sheets.map(({ name }) => name) : [];
  const reading = { ...interpret(table, choices), sheets };
  if (encoding && !encoding.startsWith('utf') && !choices.encoding)
    reading.questions.unshift('encoding');
  if (reading.rows.length > MAX_LIST_ROWS)
    return { problem: 'too-many-rows', reading: null, encoding };
  return { problem: hasEnoughAnswers(reading.rows) ? null : 'too-few-answers', reading, encoding };
}

/** Reads pasted text or a file's bytes into a list. */
export const importList = async (
  input: string | Uint8Array,
  choices: Choices = {},
  fileName = '',
): Promise<Imported> => readList(await openSource(input, fileName, choices.encoding), choices);
