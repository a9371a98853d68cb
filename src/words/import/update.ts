// Recognises an import as a new edition of a list that is already saved.
import {
  cellOf,
  hasMedia,
  mediaOf,
  textOf,
  type Cell,
  type ListLanguages,
  type ListRow,
} from '../list';
import { correctedRows, isAlikeAt, withRowsBack } from '../lists/list-changes';
import { cellKey } from '../lists/list-words';
import { textKey } from '../word';

interface List {
  name: string;
  languages: ListLanguages;
  rows: ListRow[];
}

export interface Update<Saved> {
  /** The saved list with the imported rows, turned the way it was saved. */
  list: Saved;
  added: number;
  changed: number;
  removed: number;
}

/** With this share of its pairs, a list is the same one under another name. */
const SAME_LIST_SHARE = 0.5;

const pairKey = ([term, translation]: ListRow): string =>
  textKey(`${textOf(term) || cellKey(term)}\t${textOf(translation)}`);

/** A row is changed if its card would follow it, or if it differs only in case or wrong answers. */
function differences(
  old: readonly ListRow[],
  fresh: readonly ListRow[],
): Omit<Update<unknown>, 'list'> {
  const countMissing = (
    rows: readonly ListRow[],
    others: readonly ListRow[],
    keyOf: (row: ListRow) => string,
  ): number => {
    const known = new Set(others.map(keyOf));
    return rows.filter((row) => !known.has(keyOf(row))).length;
  };
  const corrected = correctedRows(old, fresh).length;
  const added = countMissing(fresh, old, pairKey) - corrected;
  return {
    added,
    changed: countMissing(fresh, old, (row) => JSON.stringify(row)) - added,
    removed: countMissing(old, fresh, pairKey) - corrected,
  };
}

/** The old row that each fresh one is or corrects. A side that several rows share, such as "der", tells nothing. */
function originals(old: readonly ListRow[], fresh: readonly ListRow[]): Map<ListRow, ListRow> {
  const byPair = new Map<string, ListRow[]>();
  for (const row of old) byPair.set(pairKey(row), [...(byPair.get(pairKey(row)) ?? []), row]);
  const uses = new Map<string, number>();
  const keyAt = (row: ListRow, side: number): string => `${side} ${textKey(textOf(row[side]!))}`;
  for (const key of old.flatMap((row) => [keyAt(row, 0), keyAt(row, 1)]))
    uses.set(key, (uses.get(key) ?? 0) + 1);
  const isSameRow = (was: ListRow, now: ListRow): boolean =>
    [0, 1].every((side) => isAlikeAt(was, now, side)) ||
    [0, 1].some(
      (side) => keyAt(was, side) === keyAt(now, side) && uses.get(keyAt(was, side)) === 1,
    );

  const pairs = new Map<ListRow, ListRow>();
  for (const { was, now } of correctedRows(old, fresh))
    if (isSameRow(was, now)) pairs.set(now, was);
  for (const row of fresh) {
    const same = byPair.get(pairKey(row))?.shift();
    if (same) pairs.set(row, same);
  }
  return pairs;
}

/** Text cannot say that a picture or a recording is gone, or that a row without a term is. */
function withMediaOf(old: readonly ListRow[], fresh: ListRow[]): ListRow[] {
  if (!hasMedia(old)) return fresh;
  const pairs = originals(old, fresh);
  const rows = fresh.map((row): ListRow => {
    const was = pairs.get(row);
    function cellAt(side: 0 | 1): Cell {
      const { picture, sound } = mediaOf(was![side]);
      // A recording of another word would teach the wrong one.
      const saysIt = !textOf(was![side]) || isAlikeAt(was!, row, side);
      const kept = { picture, sound: saysIt ? sound : undefined };
      return cellOf(textOf(row[side]), { ...kept, ...mediaOf(row[side]) });
    }
    return was ? [cellAt(0), cellAt(1), ...(row.slice(2) as string[])] : row;
  });
  if (fresh.some(([term]) => !textOf(term))) return rows;
  const taken = new Set(pairs.values());
  return withRowsBack(rows, old, (row) => !textOf(row[0]) && !taken.has(row));
}

/** The saved list with the same name, or else the one that shares most of its pairs, brought up to date. */
export function findEarlierList<Saved extends List>(
  imported: List,
  saved: readonly Saved[],
): Update<Saved> | null {
  const turned: List = {
    ...imported,
    languages: [imported.languages[1], imported.languages[0]],
    rows: imported.rows.map(([term, translation]) => [translation, term]),
  };
  const ways = imported.rows.some((row) => row.length > 2 || !textOf(row[0]))
    ? [imported]
    : [imported, turned];
  const [best] = ways
    .flatMap((way) => {
      const pairs = new Set(way.rows.map(pairKey));
      return saved.map((old) => {
        const shared =
          old.rows.filter((row) => pairs.has(pairKey(row))).length / Math.max(1, old.rows.length);
        return {
          old,
          way,
          likeness: shared + Number(textKey(old.name) === textKey(imported.name)),
        };
      });
    })
    .sort((a, b) => b.likeness - a.likeness);
  if (!best || best.likeness < SAME_LIST_SHARE) return null;
  const { old, way } = best;
  const languages = old.languages.map((tag, side) => tag ?? way.languages[side]) as ListLanguages;
  const rows = withMediaOf(old.rows, way.rows);
  return { list: { ...old, languages, rows }, ...differences(old.rows, rows) };
}
