import { hasEnoughAnswers, MAX_LIST_ROWS } from '../list';
import { cleanCell, hasFormattingTags, withoutSounds } from './clean';
import { withGaps } from './cloze';
import { documentTable } from './document';
import { isOwnExport } from './export';
import { interpret } from './interpret';
import { plainText, toLines } from './lines';
import { sheetTable } from './sheets';
import { stackTables } from './side-by-side';
import { openSource, type Source, type TextSource } from './source';
import { exportTable, quizOr, textTable } from './text';
import { alignLanguages } from './translator';
import type { Choices, Imported, Row, Table } from './types';

export { joinRows, swapColumns } from './edits';
export { foreignName, isAnkiPackage } from './sniff';
export { openSource, refused, type Source } from './source';
export * from './types';
export { findEarlierList, type Update } from './update';

const mapCells = (table: Table, change: (cell: string) => string): Table => ({
  ...table,
  rows: table.rows.map((row) => ({
    ...row,
    cells: row.cells.map(change),
    wrongAnswers: row.wrongAnswers?.map(change).filter(Boolean),
  })),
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

function writtenTable(source: TextSource, choices: Choices): Table {
  if (!source.blocks) return plainTable(source, choices);
  const markup = choices.markup ?? true;
  const table = markup ? documentTable(source.blocks, choices) : plainTable(source, choices);
  return { ...table, used: { ...table.used, markup } };
}

function withTruthWorded(row: Row, { trueAndFalse = ['True', 'False'] }: Choices): Row {
  if (row.isTrue === undefined) return row;
  const [right, wrong] = row.isTrue ? trueAndFalse : trueAndFalse.toReversed();
  return { ...row, cells: [...row.cells, right!], wrongAnswers: [wrong!] };
}

function tableOf(source: Exclude<Source, { kind: 'refused' }>, choices: Choices): Table {
  if (source.kind === 'workbook') return sheetTable(source.sheets, choices);
  if (isOwnExport(source.text) && (choices.separator ?? 'comma') === 'comma')
    return exportTable(source.text);
  const rows = source.questions?.map((row) => withTruthWorded(row, choices));
  return quizOr(rows ? { rows, emptyLines: 0 } : null, choices, () =>
    writtenTable(source, choices),
  );
}

/** One table of tidy cells, whose rows all run the same way. */
function arranged(table: Table, choices: Choices): Table {
  if (table.isExact) return table;
  const tidied = withGaps(mapCells(table, cleanCell), choices);
  return stackTables(alignLanguages(tidied), choices);
}

/** The quick second step, taken again for each choice. It accounts for every line. */
export function readList(source: Source, choices: Choices = {}): Imported {
  const { encoding } = source;
  if (source.kind === 'refused') return { problem: source.problem, reading: null, encoding };
  const table = arranged(tableOf(source, choices), choices);
  if (table.hasTooManyRows) return { problem: 'too-many-rows', reading: null, encoding };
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
