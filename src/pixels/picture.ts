/**
 * Lower-case hex digits, row by row: 64 for 8×8, 256 for 16×16. Each is an index into the palette;
 * 0 is empty.
 */
export type Picture = string;
export type Side = 8 | 16;

/** The small canvas: the size of every sprite, and of every mode that offers no choice. */
export const SIDE = 8;
export const CELLS = SIDE * SIDE;
export const EMPTY_PICTURE: Picture = '0'.repeat(CELLS);
export const PICTURE_PATTERN = /^[0-9a-f]{64}$/;

export const LARGE_SIDE = 16;
export const ANY_PICTURE_PATTERN = /^([0-9a-f]{64}|[0-9a-f]{256})$/;

/** A picture with fewer painted cells does not count as a drawing. */
export const MIN_PAINTED = 5;

export const sideOf = (picture: Picture): Side => (picture.length > CELLS ? LARGE_SIDE : SIDE);

export const emptyPicture = (side: Side): Picture => '0'.repeat(side * side);

export const toCells = (picture: Picture): number[] =>
  Array.from(picture, (digit) => parseInt(digit, 16));

export const fromCells = (cells: readonly number[]): Picture =>
  cells.map((colour) => colour.toString(16)).join('');

export const paintedCount = (picture: Picture): number => picture.replaceAll('0', '').length;
