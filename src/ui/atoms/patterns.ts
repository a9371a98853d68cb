/** A 3×3 mark for each palette index. Empty, black and white need none. */
// prettier-ignore
const MARKS = [
  '', '', '... ### ...', '... .#. ...', '',
  '#.# .#. #.#', '..# .#. #..', '### #.# ###', '#.# ... #.#', '.#. .#. .#.',
  '.#. ### .#.', '.#. #.# .#.', '### ... ###', '#.. .#. ..#', '#.# #.# .#.', '#.. #.. ###',
];
const DARK_COLOURS = [2, 5, 10, 12, 13, 15];

/** SVG path data for a colour's mark inside the unit cell at (x, y). */
export function patternPath(colour: number, x = 0, y = 0): string {
  return Array.from(MARKS[colour]?.replaceAll(' ', '') ?? '', (dot, index) => {
    const left = x + (1 + (index % 3)) / 5;
    const top = y + (1 + Math.floor(index / 3)) / 5;
    return dot === '#' ? `M${left} ${top}h.2v.2h-.2z` : '';
  }).join('');
}

export const patternInk = (colour: number): string =>
  DARK_COLOURS.includes(colour) ? '#ffffffd9' : '#000000b3';
