// What the editor does to all rows at once.
import { tidy } from '../../../text/tidy';
import { cellOf, mediaOf, textOf, type ListRow } from '../../../words/list';
import { textKey } from '../../../words/word';

/** A quiz's wrong answers belong to its second column, and a translation needs words. */
const canSwap = ([term, , ...wrong]: ListRow): boolean =>
  !wrong.some(tidy) && (typeof term === 'string' || tidy(term.text) !== '');

/** All rows, or else the first that cannot be: one left behind would be in the wrong language. */
export function swapped(rows: readonly ListRow[]): ListRow[] | { index: number } {
  const index = rows.findIndex((row) => !canSwap(row));
  return index < 0 ? rows.map(([term, translation]) => [translation, term]) : { index };
}

export type RowFault = 'halfEmpty' | 'needsWords' | 'wrongIsRight';

function faultOf([term, translation, ...wrong]: ListRow): RowFault | undefined {
  if (!term || !translation) return 'halfEmpty';
  if (!textOf(translation)) return 'needsWords';
  return wrong.map(textKey).includes(textKey(textOf(translation))) ? 'wrongIsRight' : undefined;
}

/** The rows as they are saved, without the empty ones, or else the first that has to be mended. */
export function finished(rows: readonly ListRow[]): ListRow[] | { fault: RowFault; index: number } {
  const filled: ListRow[] = [];
  for (const [index, cells] of rows.entries()) {
    const row = cells
      .map((cell) => cellOf(tidy(textOf(cell)), mediaOf(cell)))
      .filter((cell, place) => place < 2 || cell) as ListRow;
    if (!row.some(Boolean)) continue;
    const fault = faultOf(row);
    if (fault) return { fault, index };
    filled.push(row);
  }
  return filled;
}
