/** 64 lower-case hex digits, row by row. Each is an index into the palette; 0 is empty. */
export type Picture = string;

export const SIDE = 8;
export const CELLS = SIDE * SIDE;
export const EMPTY_PICTURE: Picture = '0'.repeat(CELLS);
export const PICTURE_PATTERN = /^[0-9a-f]{64}$/;
/** A picture with fewer painted cells does not count as a drawing. */
export const MIN_PAINTED = 5;

export const toCells = (picture: Picture): number[] =>
  Array.from(picture, (digit) => parseInt(digit, 16));

export const fromCells = (cells: readonly number[]): Picture =>
  cells.map((colour) => colour.toString(16)).join('');

export const paintedCount = (picture: Picture): number => picture.replaceAll('0', '').length;
