// Recognises an import as a new edition of a list that is already saved.
import { textOf, type ListLanguages, type ListRow } from '../list';
import { correctedRows } from '../lists/list-changes';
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
  return { list: { ...old, languages, rows: way.rows }, ...differences(old.rows, way.rows) };
}
