// Reads a table as a class's names. Nothing else in it is handed on, but for the preview to show.
import { filledCount, hasText, share } from '../import/cells';
import { isGarbled } from '../import/clean';
import {
  columnsByContent,
  columnsByHeader,
  findHeader,
  guessSurnameFirst,
  headingCount,
  type NameColumns,
  type WrittenPair,
} from './columns';
import { startsWithGivenName } from './given-names';
import { headingOf, isStaff, isTitle } from './headings';
import { MAIL, nameInMail, partsOf, splitName, unshouted, wholeName, type Name } from './name';
import type { Cells, RosterTable } from './table';

export const MAX_PUPILS = 100;

/** What is guessed, unless the teacher has chosen. */
export interface RosterChoices {
  columns?: NameColumns;
  /** Where one column holds the whole name. */
  isSurnameFirst?: boolean;
}

export interface Entry {
  line: number;
  /** As it was written. */
  text: string;
  /** Null if nothing in it could be one. */
  name: Name | null;
  /** False for a title, a header, a teacher, or a pupil who is listed twice. */
  isPupil: boolean;
}

export interface RosterReading {
  entries: Entry[];
  /** Those with anything in them, by their heading or else their first cell. */
  columns: { index: number; label: string }[];
  used: RosterChoices & { columns: NameColumns };
  hasHeader: boolean;
  /** Whether an earlier save has spoilt some letters. */
  isGarbled: boolean;
}

const hasComma = (parts: string[]): boolean => parts.length > 1;
const mailOf = ({ cells }: Cells): string | undefined => cells.join(' ').match(MAIL)?.[0];

/** How a column of whole names is read. */
function wholeNameReader(
  body: readonly Cells[],
  column: number,
  header: Cells | undefined,
  chosen: boolean | undefined,
): { read(cell: string): Name | null; isSurnameFirst?: boolean } {
  const written = body.map((row) => ({ row, parts: partsOf(row.cells[column] ?? '') }));
  const named = written.filter(({ parts }) => parts.length > 0);
  const usesCommas = share(named, ({ parts }) => hasComma(parts)) > 0.5;
  const pairs = named.flatMap(({ row, parts }): WrittenPair[] => {
    const words = usesCommas ? parts : hasComma(parts) ? [] : parts[0]!.split(' ');
    return words.length > 1 ? [{ names: [words[0]!, words.at(-1)!], row }] : [];
  });
  const heading = headingOf(header?.cells[column] ?? '');
  const isSurnameFirst =
    chosen ?? (heading === 'last-first' || (guessSurnameFirst(pairs) ?? usesCommas));

  function read(cell: string): Name | null {
    const [a = nameInMail(cell), b] = partsOf(cell);
    if (!a) return null;
    // "Tamsin Okoye, Vegetarian" is not "García López, María".
    const isRemark =
      b &&
      a.includes(' ') &&
      !startsWithGivenName(b) &&
      (!usesCommas || !isSurnameFirst || startsWithGivenName(a));
    if (b && !isRemark)
      return usesCommas && !isSurnameFirst ? { first: a, last: b } : { first: b, last: a };
    if (heading === 'first') return { first: a, last: '' };
    return splitName(a, isSurnameFirst && !usesCommas);
  }
  return { read, ...(pairs.length > 0 && { isSurnameFirst }) };
}

/** The rows around the pupils: what stands above the header, titles, sums and the teacher. */
function surroundings(rows: readonly Cells[], header: Cells | undefined): Set<Cells> {
  const start = header ? rows.indexOf(header) + 1 : 0;
  const role = header?.cells.findIndex((cell) => headingOf(cell) === 'role') ?? -1;
  const hasClassCode = ({ cells }: Cells): boolean =>
    /(?:^| )(?:\d\d?\p{L}\d?|20\d\d[/-]\d+)(?: |$)/u.test(cells.join(' '));
  const hasCapitals = share(rows, ({ cells }) => /\p{Lu}/u.test(cells.join())) >= 0.5;
  const isAround = (row: Cells, at: number): boolean => {
    const filled = row.cells.filter(hasText);
    const isPerson = !!mailOf(row) || filled.some(startsWithGivenName);
    if (at < start || isStaff(row.cells[role] ?? '')) return true;
    // A note on a line of its own.
    if (
      hasCapitals &&
      filled.length === 1 &&
      /^\p{Ll}+(?: \p{Ll}+){2}/u.test(filled[0]!) &&
      !/\p{Lu}/u.test(filled[0]!)
    )
      return true;
    if (headingCount(row) > (filled.length > 1 ? 1 : 0)) return true;
    if (isTitle(filled[0]!) && (!isPerson || filled[0]!.includes(':'))) {
      // "Gruppe A" may also fill a table's first column.
      const isColumn = filled.length > 1 && share(rows, ({ cells }) => isTitle(cells[0]!)) > 0.5;
      if (!isColumn) return true;
    }
    // "French 7B"
    return (
      at === 0 &&
      !isPerson &&
      hasClassCode(row) &&
      share(rows.slice(1), hasClassCode) < 0.3 &&
      rows.length > 1
    );
  };
  return new Set(rows.filter(isAround));
}

/** `isStored` is for the names of a stored class, which may have been added in several forms. */
export function readRoster(
  { rows }: RosterTable,
  choices: RosterChoices = {},
  isStored = false,
): RosterReading {
  const header = findHeader(rows);
  const around = surroundings(isStored && header ? rows.slice(rows.indexOf(header)) : rows, header);
  if (isStored) for (const row of rows) if (isTitle(row.cells.find(hasText)!)) around.add(row);
  const body = rows.filter((row) => !around.has(row));
  const columns = choices.columns ?? (header && columnsByHeader(header)) ?? columnsByContent(body);
  const whole = wholeNameReader(body, columns.first, header, choices.isSurnameFirst);
  const isLone = ({ cells }: Cells): boolean => filledCount(cells) === 1;

  function nameOf(row: Cells): Name | null {
    const { cells } = row;
    if (columns.last === null && cells[columns.first]) return whole.read(cells[columns.first]!);
    if (isLone(row))
      return wholeNameReader([row], cells.findIndex(hasText), undefined, undefined).read(
        cells.find(hasText)!,
      );
    const [first = '', last = ''] = [columns.first, columns.last ?? -1].map(
      (at) => partsOf(cells[at] ?? '')[0],
    );
    // Beside "Vorname", "Name" may hold the whole name.
    const rest = last.startsWith(`${first} `) ? last.slice(first.length + 1) : last;
    return first || last ? { first: first || last, last: first && rest } : null;
  }

  // In a table, a line of one cell is a title or a footer, unless it starts like a pupil.
  const isTable = !isStored && share(body, isLone) < 0.5;
  const [top, bottom] = [body.find((row) => !isLone(row)), body.findLast((row) => !isLone(row))];
  const isMargin = (row: Cells, name: Name): boolean =>
    isTable &&
    isLone(row) &&
    !startsWithGivenName(name.first) &&
    (row.line < top!.line || /\d/.test(row.cells.join('')) || row.line > bottom!.line + 1);

  // A meeting's report lists everyone again, under another header.
  const nextTable = rows.find(
    (row) =>
      !!header &&
      row.line > header.line &&
      headingCount(row) > 1 &&
      row.cells.join() !== header.cells.join(),
  );
  // About half of all Turkish names have an İ, and a class elsewhere has only a few of them.
  const isTurkish = rows.filter(({ cells }) => cells.join().includes('İ')).length > rows.length / 3;
  const seen = new Set<string>();
  const entries = rows.map((row): Entry => {
    const found = nameOf(row);
    const name = found && unshouted(found, isTurkish);
    const entry = { line: row.line, text: row.cells.filter(hasText).join(' · '), name };
    if (!name) return { ...entry, isPupil: false };
    const keys = [wholeName(name), `${wholeName(name)} ${mailOf(row)}`];
    const isInNextTable = !!nextTable && row.line > nextTable.line;
    const isRepeat =
      !isStored && (isInNextTable ? seen.has(keys[0]!) : !!mailOf(row) && seen.has(keys[1]!));
    for (const key of keys) seen.add(key);
    return { ...entry, isPupil: !isRepeat && !around.has(row) && !isMargin(row, name) };
  });

  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const labels = Array.from({ length: width }, (_, index) => {
    const example = body.find(({ cells }) => cells[index])?.cells[index];
    const isUsed = index === columns.first || index === columns.last;
    return example || isUsed ? { index, label: header?.cells[index] || example || '' } : [];
  });
  return {
    entries,
    columns: labels.flat(),
    used: { columns, isSurnameFirst: columns.last === null ? whole.isSurnameFirst : undefined },
    hasHeader: !!header,
    isGarbled: entries.some(({ name, isPupil }) => isPupil && isGarbled(wholeName(name!))),
  };
}

/** A workbook's first sheet with a header over names, or else the one with the most. */
export function likeliestTable(tables: readonly RosterTable[]): number {
  if (tables.length === 1) return 0;
  const merits = tables.map((table) => {
    const { entries, hasHeader } = readRoster(table);
    const count = entries.filter(({ isPupil }) => isPupil).length;
    return hasHeader && count > 0 ? Infinity : count;
  });
  return merits.indexOf(Math.max(...merits));
}
