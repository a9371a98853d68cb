// What a person can do to the rows of a preview.
import { tidy } from '../../text/tidy';
import { textOf, withText, type ListRow } from '../list';
import type { Choices, Edit, Place, Reading } from './types';

/**
 * Adds `text` to the end of the list's row above `place`, or to the start of the one below it.
 * Null if there is no such row.
 */
export function joinRows(
  { rows, places }: Reading,
  place: Place,
  text: string,
  side: 'above' | 'below',
): Record<string, Edit> | null {
  const index =
    side === 'above'
      ? places.findLastIndex(({ order }) => order < place.order)
      : places.findIndex(({ order }) => order > place.order);
  if (index < 0) return null;
  const [term, translation, ...wrong] = rows[index]!;
  const joined: ListRow =
    side === 'above'
      ? [term, withText(translation, tidy(`${textOf(translation)} ${text}`)), ...wrong]
      : [withText(term, tidy(`${text} ${textOf(term)}`)), translation, ...wrong];
  return { [places[index]!.id]: joined, [place.id]: 'joined' };
}

/** Edited rows turn round with the others. Wrong answers only fit the side they were written for. */
export function swapColumns({ used: { columns } }: Reading, edits: Choices['edits'] = {}): Choices {
  const swapped = Object.entries(edits).map(([id, edit]): [string, Edit] => [
    id,
    Array.isArray(edit) ? [edit[1], edit[0]] : edit,
  ]);
  return { columns: [columns[1], columns[0]], edits: Object.fromEntries(swapped) };
}
