// What becomes of a shared list's rows where some of their photos and recordings stay behind.
import { cellOf, filesOfRows, mediaOf, textOf, textsOf, type Cell, type ListRow } from '../list';
import type { FileId, Media } from '../media';
import { spelledAlike, textKey } from '../word';
import { withRowsBack } from './list-changes';

/** Enough to find the file on a device that has it. The zeros take no room in a link. */
export const shortId = (id: FileId): FileId => id.slice(0, 12).padEnd(id.length, '0');

/** A file for which `change` gives nothing is taken off. */
function withFiles(cell: Cell, change: (id: FileId) => FileId | undefined): Cell {
  const { picture, sound } = mediaOf(cell);
  const file = picture?.kind === 'photo' ? change(picture.file) : null;
  return cellOf(textOf(cell), {
    picture: file === null ? picture : file ? { kind: 'photo', file } : undefined,
    sound: sound && change(sound),
  });
}

export const withShortIds = (rows: readonly ListRow[], carried: ReadonlySet<FileId>): ListRow[] =>
  rows.map(
    (row) =>
      row.map((cell) => withFiles(cell, (id) => (carried.has(id) ? id : shortId(id)))) as ListRow,
  );

const MEDIA = ['picture', 'sound'] as const;
const QUESTION_MARK = /[?？؟]\s*$/;

/** Tells whether a row of these still asks something once its term is reduced to `term`. */
function askableAmong(rows: readonly ListRow[]): (row: ListRow, term: Cell) => boolean {
  const uses = new Map<string, number>();
  for (const key of rows.map(([term]) => textKey(textOf(term))))
    uses.set(key, (uses.get(key) ?? 0) + 1);
  return (row, term) => {
    const [text, was, now] = [textOf(term), mediaOf(row[0]), mediaOf(term)];
    const lost = MEDIA.filter((name) => was[name] && !now[name]);
    if (lost.length === 0) return true;
    if (!text || spelledAlike(text, textOf(row[1]))) return row.length === 2 && term !== text;
    // "What is this?" is about its photo, and a quiz question may be about either.
    const isAboutIt =
      row.length > 2 ||
      uses.get(textKey(text))! > 1 ||
      (lost.includes('picture') && QUESTION_MARK.test(text));
    return !isAboutIt;
  };
}

export interface Delivery {
  /** They name no file that the device lacks, and can all be asked. */
  rows: ListRow[];
  /** How many files the rows have to do without. */
  filesLeft: number;
  /** How many rows are left out, since they ask nothing without their file. */
  rowsLeft: number;
}

const textsKey = (row: ListRow): string => JSON.stringify(textsOf(row).slice(0, 2));

/**
 * The rows for a device that has the files `held`. Where one is lacking, a row keeps what it had in
 * `earlier`. If the sender `lacksFiles` too, any may be lacking, and so may whole rows.
 */
export function deliver(
  { rows, lacksFiles }: { rows: readonly ListRow[]; lacksFiles?: boolean },
  held: Iterable<FileId>,
  earlier: readonly ListRow[] = [],
): Delivery {
  const byShortId = new Map([...held].map((id) => [shortId(id), id]));
  const find = (id: FileId): FileId | undefined => byShortId.get(shortId(id));
  const named = new Set([...filesOfRows(rows)].map(shortId));
  const isAskable = askableAmong(rows);

  // Rows may differ by their pictures alone, so only texts that are there once tell a row.
  const byTexts = new Map<string, ListRow | null>();
  for (const row of earlier) byTexts.set(textsKey(row), byTexts.has(textsKey(row)) ? null : row);
  const seen = new Set<string>();
  for (const key of rows.map(textsKey)) {
    if (seen.has(key)) byTexts.delete(key);
    seen.add(key);
  }

  const left = new Set<FileId>();
  function delivered(cell: Cell, old: Cell = ''): Cell {
    const [sent, had] = [mediaOf(cell), mediaOf(old)];
    const media: Media = mediaOf(withFiles(cell, (id) => find(id) ?? void left.add(id)));
    for (const name of MEDIA) {
      if (!media[name] && (sent[name] || lacksFiles)) Object.assign(media, { [name]: had[name] });
    }
    return cellOf(textOf(cell), media);
  }
  const whole = rows.flatMap((row): ListRow[] => {
    const [term, translation, ...wrong] = row;
    const old = byTexts.get(textsKey(row));
    const sides = [delivered(term, old?.[0]), delivered(translation, old?.[1])] as const;
    return isAskable(row, sides[0]) ? [[...sides, ...wrong]] : [];
  });

  const wasAskable = askableAmong(earlier);
  const present = new Set(whole.map((row) => JSON.stringify(row)));
  const mayBeLacking = (row: ListRow): boolean =>
    !present.has(JSON.stringify(row)) &&
    ![...filesOfRows([row])].some((id) => named.has(shortId(id))) &&
    !wasAskable(
      row,
      withFiles(row[0], () => undefined),
    );
  return {
    rows: lacksFiles ? withRowsBack(whole, earlier, mayBeLacking) : whole,
    filesLeft: left.size,
    rowsLeft: rows.length - whole.length,
  };
}
