// Which row of a roster is its header, which columns hold the names, and which name comes first.
import { folded } from '../../text/fold';
import { filledCount, hasText, isNumber, share } from '../import/cells';
import { startsWithGivenName } from './given-names';
import { headingOf, isAboutName, isCategory, isTitle, type Heading } from './headings';
import { isPlainName, MAIL, partsOf } from './name';
import type { Cells } from './table';

/** Counted from 0. Without `last`, `first` holds the whole name. */
export interface NameColumns {
  first: number;
  last: number | null;
}

const HEADER_WITHIN_ROWS = 30;

const isData = (cell: string): boolean => isNumber(cell) || !!cell.match(MAIL);

/** How many headings a row has, if it is a header. "Schüler, Anna" is a pupil. */
export function headingCount({ cells }: Cells): number {
  const count = cells.filter(headingOf).length;
  if (cells.some((cell) => cell.match(MAIL) || startsWithGivenName(cell))) return 0;
  if (count > 1) return cells.map(headingOf).some(isAboutName) || !cells.some(isData) ? count : 0;
  return Number(cells.map(headingOf).some(isAboutName) && !cells.some(isData));
}

export function findHeader(rows: readonly Cells[]): Cells | undefined {
  const top = rows.slice(0, HEADER_WITHIN_ROWS);
  const wide = rows.filter(({ cells }) => filledCount(cells) > 1);
  const isTable = wide.length > rows.length / 2;
  // "Student" may also be everyone's role.
  const hasRoles = wide.length > 1 && wide.slice(0, 3).every((row) => headingCount(row) === 1);
  // One heading alone is believed only where a header would stand.
  const candidates = top.filter(
    (row) =>
      headingCount(row) > 1 ||
      (headingCount(row) === 1 && (!isTable || (row === wide[0] && !hasRoles))),
  );
  const most = Math.max(...candidates.map(headingCount));
  const known = candidates.find((row) => headingCount(row) === most);
  if (known || !isTable) return known;
  // In a language that is not known here, it has words where the others have dates or addresses.
  const [head, ...body] = wide as [Cells, ...Cells[]];
  const isUnlike = (cell: string, at: number): boolean =>
    /^\D*\p{L}\D*$/u.test(cell) && body.every(({ cells }) => isData(cells[at] ?? ''));
  const mayBeHeader = !head.cells.some((cell) => isData(cell) || startsWithGivenName(cell));
  return body.length > 1 && mayBeHeader && head.cells.some(isUnlike) ? head : undefined;
}

export function columnsByHeader({ cells }: Cells): NameColumns | null {
  const headings = cells.map(headingOf);
  const find = (...wanted: Heading[]): number | null =>
    wanted.map((heading) => headings.indexOf(heading)).find((at) => at >= 0) ?? null;
  // "Name" is the surname beside "Vorname", and the first name beside "Surname".
  const pairs = [
    [find('first'), find('last', 'name')],
    [find('name'), find('last')],
  ];
  const [first = null, last = null] = pairs.find((pair) => !pair.includes(null)) ?? [];
  if (first !== null) return { first, last };
  const only = find('last-first', 'name', 'whole', 'first', 'last');
  return only === null ? null : { first: only, last: null };
}

/** Two names as they are written, and the row that has them. */
export interface WrittenPair {
  names: [string, string];
  row: Cells;
}

/** Positive if the row's address has the second name first, as "t.okoye" has for "Okoye Tamsin". */
function mailEvidence({ names, row }: WrittenPair): number {
  const local = folded(row.cells.join(' ').match(MAIL)?.[0] ?? '').split('@')[0]!;
  const [a, b] = names.map((name) => folded(name).replace(/\P{L}/gu, '')) as [string, string];
  const letters = local.replace(/\P{L}/gu, '');
  const fits = (first: string, last: string): number =>
    2 * Number(letters === first[0] + last) + Number(letters === first + last);
  return fits(b, a) - fits(a, b);
}

/** Undefined where nothing tells. */
export function guessSurnameFirst(pairs: readonly WrittenPair[]): boolean | undefined {
  const isShouted = (name: string): boolean => /\p{Lu}{3}/u.test(name) && !/\p{Ll}/u.test(name);
  const evidence = pairs.reduce((sum, pair) => {
    const [a, b] = pair.names;
    const byName = Number(startsWithGivenName(b)) - Number(startsWithGivenName(a));
    return sum + byName + 2 * (Number(isShouted(a)) - Number(isShouted(b))) + mailEvidence(pair);
  }, 0);
  // One "Lebron James" does not turn a class around.
  if (Math.abs(evidence) > Math.max(pairs.length / 8, pairs.length === 1 ? 1 : 0))
    return evidence > 0;
  return undefined;
}

export function columnsByContent(rows: readonly Cells[]): NameColumns {
  const pupils = rows.filter(({ cells }) => !isTitle(cells.find(hasText)!));
  const wide = pupils.filter(({ cells }) => filledCount(cells) > 1);
  const body = wide.length > pupils.length / 2 ? wide : pupils;
  const width = Math.max(1, ...body.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) =>
    body.map(({ cells }) => cells[at] ?? ''),
  );
  const isVaried = (column: string[]): boolean =>
    column.length < 3 || new Set(column).size > Math.max(1, column.length / 3);
  const holds = (column: string[], least: number, test: (cell: string) => boolean): boolean =>
    isVaried(column) && share(column, (cell) => test(cell) && !isCategory(cell)) >= least;
  const hasName = (cell: string): boolean => /^\D+$/.test(partsOf(cell)[0] ?? '');
  const hasCapital = (cell: string): boolean => hasName(cell) && /\p{Lu}|\p{Lo}/u.test(cell);

  const at =
    [hasCapital, hasName, (cell: string) => partsOf(cell).length > 0]
      .map((test) => columns.findIndex((column) => holds(column, 0.5, test)))
      .find((found) => found >= 0) ?? 0;
  const [own, next = []] = [columns[at]!, columns[at + 1]];
  const isLowerCase = share(own, hasCapital) < 0.5;
  const isName = (cell: string): boolean => isPlainName(cell) && (isLowerCase || hasCapital(cell));
  const areWhole = share(own, (cell) => partsOf(cell).join(' ').includes(' ')) > 0.5;
  // After "Tamsin Okoye" comes a town or a parent, but after "García López" the first name.
  const needsNext =
    !areWhole ||
    (share(own, (cell) => cell.includes(',') || startsWithGivenName(cell)) < 0.2 &&
      share(next, startsWithGivenName) >= 0.3 &&
      share(next, (cell) => cell.includes(' ')) <= 0.5);
  if (!needsNext || !holds(next, 0.7, isName)) return { first: at, last: null };
  const pairs = body.map((row, line): WrittenPair => ({ names: [own[line]!, next[line]!], row }));
  const isSorted = (column: string[]): boolean =>
    column.length > 3 &&
    column.every((cell, line) => line === 0 || column[line - 1]!.localeCompare(cell) <= 0);
  // An office sorts by surname.
  const isSurnameFirst = guessSurnameFirst(pairs) ?? (isSorted(own) && !isSorted(next));
  return isSurnameFirst ? { first: at + 1, last: at } : { first: at, last: at + 1 };
}
