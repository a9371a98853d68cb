// What the editor does to all rows at once.
import { tidy } from '../../../text/tidy';
import { cellOf, mediaOf, textOf, type ListRow } from '../../../words/list';
import { textKey } from '../../../words/word';

/** A quiz's wrong answers belong to its second column, and a translation needs words. */
export const canSwap = ([term, , ...wrong]: ListRow): boolean =>
  wrong.length === 0 && (typeof term === 'string' || tidy(term.text) !== '');

export const swapped = (rows: readonly ListRow[]): ListRow[] =>
  rows.map((row) => (canSwap(row) ? [row[1], row[0]] : row));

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
