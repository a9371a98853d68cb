import { PALETTE } from '../../../pixels/palette';
import type { Role } from '../arena';
import { LOOKS, figureArt } from './sprites';

/** Art pixels to a cell. The scene is drawn in these units. */
export const CELL = 12;

export type Pen = CanvasRenderingContext2D;

export function newPen(side: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = side;
  return canvas.getContext('2d')!;
}

/** The art with an outline, which makes it one pixel larger on every side. */
export function stampOf(art: string, outline = '#0b0b12', mirrored = false): HTMLCanvasElement {
  const pen = newPen(CELL + 2);
  for (const isOutline of [true, false]) {
    Array.from(art, (digit, index) => {
      if (digit === '0') return;
      const x = mirrored ? CELL - (index % CELL) : 1 + (index % CELL);
      const y = 1 + Math.floor(index / CELL);
      pen.fillStyle = isOutline ? outline : PALETTE[parseInt(digit, 16)]!.hex;
      pen.fillRect(x - +isOutline, y, isOutline ? 3 : 1, 1);
      if (isOutline) pen.fillRect(x, y - 1, 1, 3);
    });
  }
  return pen.canvas;
}

const figures = new Map<string, HTMLCanvasElement>();

export interface Pose {
  role: Role;
  frame: number;
  seat: number;
  facesLeft: boolean;
  isOwn: boolean;
}

export function figureStamp({ role, frame, seat, facesLeft, isOwn }: Pose): HTMLCanvasElement {
  const look = seat % LOOKS;
  const key = `${role} ${frame} ${look} ${facesLeft} ${isOwn}`;
  if (!figures.has(key)) {
    figures.set(
      key,
      stampOf(figureArt(role, frame, look), isOwn ? '#ffffff' : undefined, facesLeft),
    );
  }
  return figures.get(key)!;
}
