// Lines that the list's separator leaves whole. Each one mended here gets a note for the preview.
import { filledCount, hasText, isPair, scriptOf, share, usualWidth } from './cells';
import { hasCloze } from './cloze';
import { isSectionTitle } from './headings';
import { isPadded } from './split';
import { CHANGE_OF_SCRIPT, splitAtMark, STRONG_MARKS } from './typed';
import type { Row, Separator } from './types';

/** A title would have a space after its comma. */
const PROGRAM_MARKS = [/\t/, /;(?=\S)/, /\|/, /(?<!\d),(?=\S)|,(?=[^\s\d])/];
const DASH_MARKS = STRONG_MARKS.filter((mark) => !mark.test('Example: a'));

/** Splits a line of a two-column list that was written with another separator than the rest. */
export function splitStrays(rows: Row[], separator: Separator): Row[] {
  if (separator === 'lines' || usualWidth(rows) !== 2) return rows;
  const pairs = rows.filter(isPair);
  const hasTwoScripts =
    share(pairs, ({ cells }) => scriptOf(cells[0]!) !== scriptOf(cells[1]!)) > 0.7;
  const isTight = share(pairs, ({ cells }) => isPadded(cells[1])) < 0.5;
  // Among tabs, a line with a colon or a comma more likely goes on from the line above.
  const typedMarks = [
    ...PROGRAM_MARKS,
    ...(separator === 'tab' ? DASH_MARKS : [...STRONG_MARKS, /; /, /, /]),
    ...(hasTwoScripts ? [/ {2}/, CHANGE_OF_SCRIPT] : []),
  ];
  const firstLine = pairs[0]?.line ?? Infinity;
  return rows.map((row) => {
    const isSplitAtSynonym = separator === 'comma' && isTight && isPadded(row.cells[1]);
    if ((isPair(row) && !isSplitAtSynonym) || row.fault || isSectionTitle(row.text)) return row;
    if (hasCloze(row.text)) return row;
    const text = isPair(row) ? row.text : (row.cells.find(hasText) ?? '');
    const isLoneLine = row.cells.length === 1 && row.line > firstLine;
    const cells = splitAtMark(text, isLoneLine ? typedMarks : PROGRAM_MARKS);
    return cells.length === 2 && filledCount(cells) === 2
      ? { ...row, cells, note: 'other-separator' }
      : row;
  });
}

const isLone = ({ cells, fault, text }: Row): boolean =>
  cells.length === 1 && !fault && !hasCloze(text);

/** Adds each line without a separator to the last cell of the row right above it. */
export function joinWrapped(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    const goesOn = above && isPair(above) && row.line === (above.lastLine ?? above.line) + 1;
    if (goesOn && isLone(row) && !isSectionTitle(row.text)) {
      joined[joined.length - 1] = {
        ...above,
        lastLine: row.lastLine ?? row.line,
        text: `${above.text}\n${row.text}`,
        cells: above.cells.with(-1, `${above.cells.at(-1)} ${row.cells[0]}`),
        note: 'wrapped',
      };
    } else joined.push(row);
  }
  return joined;
}

/** A list that opens with a heading, and whose other lone lines are capitalised like it. */
export const hasHeadings = (rows: readonly Row[]): boolean =>
  !!rows[0] && isLone(rows[0]) && rows.filter(isLone).every(({ text }) => /^\p{Lu}/u.test(text));
