// Draws PNG files. Every cell is a whole number of pixels, so edges stay crisp.
import { columnOf, rowOf } from '../../../pixels/paint';
import { PALETTE } from '../../../pixels/palette';
import { sideOf, toCells, type Picture } from '../../../pixels/picture';
import { lowerWords } from '../../../text/fold';
import { direction, formatDate, isolated } from '../../../ui';

export type Pen = CanvasRenderingContext2D;

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name);
export const fontOf = (px: number): string => `700 ${px}px ${token('--font-family')}`;

export const dateOf = (time: number): string => formatDate(time, { dateStyle: 'medium' });

export function render(
  name: string,
  width: number,
  height: number,
  draw: (pen: Pen) => void,
): Promise<File> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d')!);
  const slug = lowerWords(name).join('-').slice(0, 60) || 'picture';
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => {
      if (blob) resolve(new File([blob], `pixel-parlor-${slug}.png`, { type: 'image/png' }));
      else reject(new Error('The canvas gave no image'));
    }),
  );
}

export function box(
  pen: Pen,
  colour: string,
  ...area: [x: number, y: number, w: number, h: number]
): void {
  pen.fillStyle = colour.startsWith('--') ? token(colour) : colour;
  pen.fillRect(...area);
}

export function paint(
  pen: Pen,
  picture: Picture,
  left: number,
  top: number,
  widthPx: number,
): void {
  const side = sideOf(picture);
  const cellPx = widthPx / side;
  toCells(picture).forEach((colour, cell) => {
    const [x, y] = [left + columnOf(cell, side) * cellPx, top + rowOf(cell, side) * cellPx];
    box(pen, PALETTE[colour]!, x, y, cellPx, cellPx);
  });
}

/** Centred on `x`, and shrunk until it fits. */
export function write(
  pen: Pen,
  text: string,
  colour: string,
  x: number,
  y: number,
  px: number,
  maxWidth: number,
): void {
  // The face's ligatures all start with f, and are hard to read. A non-joiner breaks them.
  const letters = isolated(text.replaceAll('f', 'f\u200c'));
  pen.direction = direction();
  pen.font = fontOf(px);
  pen.font = fontOf(
    Math.max(px / 2, Math.min(px, (px * maxWidth) / pen.measureText(letters).width)),
  );
  pen.fillStyle = token(colour);
  pen.textAlign = 'center';
  pen.fillText(letters, x, y, maxWidth);
}

/** Call it before `write`: a canvas does not wait for fonts, and silently takes another. */
export const loadFace = (text: string): Promise<unknown> =>
  document.fonts.load(fontOf(32), text).catch(() => {});
