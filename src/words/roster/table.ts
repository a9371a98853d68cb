// From a pasted text or a file to rows of cells, with the list importer's readers.
import { filledCount, hasText, MAX_LINE_LENGTH, share } from '../import/cells';
import { cleanCell } from '../import/clean';
import { plainText, toLines, withWords } from '../import/lines';
import type { Source } from '../import/source';
import { isPadded, split } from '../import/split';
import type { Line, Row, Separator } from '../import/types';
import { startsWithGivenName } from './given-names';
import { headingOf, isCategory } from './headings';
import { isPlainName, MAIL, partsOf } from './name';

export type Cells = Pick<Row, 'line' | 'cells'>;

export interface RosterTable {
  rows: Cells[];
  /** Whether a line holds several pupils. Left out where it cannot. */
  isList?: boolean;
}

/** Far more than a class has. Of a longer file, it is enough to know that it is too long. */
const MOST_LINES = 1000;
const LONGEST_LINE = 20_000;
/** In the order of trust. */
const SEPARATORS = ['tab', 'semicolon', 'pipe', 'comma'] as const;

const ENTITY = /&#?\w+;/g;

const cleaned = (rows: readonly Cells[]): Cells[] =>
  rows
    .slice(0, MOST_LINES)
    .map(({ line, cells }) => ({
      line,
      cells: cells.map((cell) => cleanCell(cell.slice(0, MAX_LINE_LENGTH))),
    }))
    .filter(({ cells }) => cells.some(hasText));

const isWide = ({ cells }: Cells): boolean => cells.length > 1;
const isHead = ({ cells }: Cells): boolean => cells.filter(headingOf).length > 1;

/** With `mayWrap`, a quoted cell can go on in the next line. */
function columnsOf(lines: readonly Line[], mayWrap: boolean): Cells[] {
  const splitAt = (separator: Separator, all = lines): Row[] =>
    mayWrap ? split(all, separator) : all.flatMap((line) => split([line], separator));
  const trials = SEPARATORS.map((separator) => ({ separator, rows: splitAt(separator) }));
  const best =
    trials.find(({ rows }) => rows.some(isHead)) ??
    trials.find(({ rows }) => share(rows, isWide) >= 0.5) ??
    trials.find(({ separator, rows }) => separator !== 'comma' && rows.filter(isWide).length > 1);
  const wide = best?.rows.filter(isWide) ?? [];
  // The comma of "Okoye, Tamsin" is part of the name.
  const isPunctuation =
    best?.separator === 'comma' &&
    !wide.some(isHead) &&
    share(wide, ({ cells }) => isPadded(cells[1])) >= 0.5;
  if (best && !isPunctuation) return cleaned(best.rows);
  // One column may still be quoted, and a tab in it is a space.
  const column = lines.map((line) => ({ ...line, text: line.text.replaceAll('\t', ' ') }));
  return cleaned(splitAt('tab', column));
}

/** The pupils in a line such as "Ada, Bo and Cy" or "Okoye, Tamsin; Luo, Mei". */
function itemsOf(text: string): string[] {
  const pieces = (separator: RegExp): string[] => text.split(separator).filter(hasText);
  if (/@[^\s<>]*>/.test(text)) return pieces(/(?<=>)[\s,;]*|;/);
  const groups = pieces(/[;\t|]/);
  if (groups.length > 1 && share(groups, (group) => group.split(',').length === 2) > 0.5)
    return groups;
  return (text.match(/(?:"[^"]*"|\([^()]*\)|[^,;\t|、，])+/g) ?? [])
    .flatMap((item) => item.split(/ (?:and|und|et|&) /))
    .filter(hasText);
}

/** "1 Tim Koch ⇥ 16 Mia Lang" */
const isNumberedTwice = ({ cells }: Cells): boolean =>
  cells.filter((cell) => /^\d\d?[.)]? +\p{Lu}\p{L}+ \p{L}/u.test(cell) && !/\d{4}/.test(cell))
    .length > 1;

/** "Table 1: Tim, Ben, Mia" */
const isGroup = ({ text }: Line): boolean => /^\p{L}+ (?:\d+|\p{Lu}): [^,]+,/u.test(text);

function looksLikeList(lines: readonly Line[], rows: readonly Cells[]): boolean {
  if (rows.some(isHead)) return false;
  if (share(rows, isNumberedTwice) > 0.5 || share(lines, isGroup) > 0.5) return true;
  if (lines.some(({ text }) => (text.match(MAIL)?.length ?? 0) > 1 && text.includes('>,')))
    return true;
  const lists = lines.map(({ text }) => itemsOf(text).map((item) => item.trim()));
  const long = lists.filter(({ length }) => length > 1);
  const items = long.flat();
  if (long.length === 1 && lines.length <= 2) {
    const { text } = lines[lists.indexOf(long[0]!)]!;
    const mails = items.filter((item) => item.match(MAIL)).length;
    if (mails > 0) return mails > 1;
    const names = items
      .filter((item) => !isCategory(item))
      .map(partsOf)
      .filter(({ length }) => length > 0);
    // "Ada Meier, Bo Ng" are two, and "García López, María José" is one.
    const areWhole =
      names.every((parts) => parts.join(' ').includes(' ')) &&
      (startsWithGivenName(items[0]!) || !startsWithGivenName(items[1]!));
    if (names.length > 2) return names.length > items.length * 0.7;
    const isTypedPair = /; /.test(text) && items.every(isPlainName);
    return names.length === 2 && (areWhole || isTypedPair || !/[,;\t|]/.test(text));
  }
  // In a table, given names keep to one column.
  const columnsOfGiven = [0, 1, 2].filter(
    (at) => share(long, (list) => startsWithGivenName(list[at] ?? '')) >= 0.5,
  );
  return (
    long.some(({ length }) => length > 2) &&
    items.every((item) => partsOf(item).length > 0) &&
    columnsOfGiven.length > 1 &&
    columnsOfGiven[0] === 0
  );
}

function textTable(all: readonly Line[], asList: boolean | undefined): RosterTable {
  const lines = all
    .slice(0, MOST_LINES)
    .map((line) => ({ ...line, text: line.text.slice(0, LONGEST_LINE) }));
  const words = withWords(lines);
  const rows = columnsOf(lines, true);
  if (words.every(({ text }) => itemsOf(text).length < 2)) return { rows };
  const isList = asList ?? looksLikeList(words, rows);
  if (!isList) return { rows, ...(!rows.some(isHead) && { isList }) };
  const items = words.flatMap(({ line, text }) =>
    itemsOf(text.replace(/^[^,;:<]*: /, '')).map((item) => ({ line, cells: [item] })),
  );
  return { rows: cleaned(items), isList };
}

const linesOf = (text: string): Line[] => toLines(plainText(text), '\n').lines;

/** One for each sheet of a workbook, or else just one. */
export function tablesOf(
  source: Exclude<Source, { kind: 'refused' }>,
  asList?: boolean,
): RosterTable[] {
  if (source.kind === 'workbook')
    return source.sheets.map(({ rows }) =>
      rows.some(({ cells }) => filledCount(cells) > 1)
        ? { rows: cleaned(rows) }
        : textTable(linesOf(rows.map(({ text }) => text).join('\n')), asList),
    );
  const { blocks, visibleText } = source;
  const text = source.text.replace(ENTITY, (entity) =>
    visibleText ? visibleText(entity) || ' ' : entity,
  );
  if (blocks?.some(({ cells }) => cells))
    return [{ rows: cleaned(blocks.flatMap(({ line, cells }) => (cells ? { line, cells } : []))) }];
  return [textTable(blocks?.filter(({ level }) => !level) ?? linesOf(text), asList)];
}

/** Texts that are one pupil each, and may have been cut off inside their quotes. Line 1 is the first. */
export function tableOfEntries(entries: readonly string[]): RosterTable {
  const closed = (text: string): string => (text.split('"').length % 2 === 0 ? `${text}"` : text);
  const lines = entries.map((text, at) => ({ line: at + 1, text: closed(text) }));
  return {
    rows: columnsOf(lines, false),
  };
}
