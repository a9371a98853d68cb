import { PALETTE } from '../../../pixels/palette';
import { plainTypeface } from '../../../ui';
import type { Role } from '../state';
import { CHIN_ROW, LOOKS, bodyArt, figureArt, undead } from './sprites';

/** Art pixels to a cell. The scene is drawn in these units. */
export const CELL = 12;

export const INK = '#0b0b12';

export type Pen = CanvasRenderingContext2D;

export function newPen(side: number): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = side;
  return canvas.getContext('2d')!;
}

/** The art with an outline, which makes it one pixel larger on every side. */
function stampOf(art: string, mirrored = false): HTMLCanvasElement {
  const side = Math.sqrt(art.length);
  const pen = newPen(side + 2);
  for (const isOutline of [true, false]) {
    Array.from(art, (digit, index) => {
      if (digit === '0') return;
      const x = mirrored ? side - (index % side) : 1 + (index % side);
      const y = 1 + Math.floor(index / side);
      pen.fillStyle = isOutline ? INK : PALETTE[parseInt(digit, 16)]!;
      pen.fillRect(x - +isOutline, y, isOutline ? 3 : 1, 1);
      if (isOutline) pen.fillRect(x, y - 1, 1, 3);
    });
  }
  return pen.canvas;
}

const stamps = new Map<string, HTMLCanvasElement>();

function remembered(key: string, make: () => HTMLCanvasElement): HTMLCanvasElement {
  if (!stamps.has(key)) stamps.set(key, make());
  return stamps.get(key)!;
}

/** Draws the art, with its outline, in a square of `size` around this point. */
export function drawArt(pen: Pen, art: string, x: number, y: number, size = CELL + 2): void {
  const stamp = remembered(art, () => stampOf(art));
  pen.drawImage(stamp, x - size / 2, y - size / 2, size, size);
}

export interface Pose {
  role: Role;
  frame: number;
  seat: number;
  /** A person's avatar, worn as a head. */
  face: string | null;
  facesLeft: boolean;
}

/** `x` and `y` are the corner of the figure's cell. */
export function drawFigure(pen: Pen, pose: Pose, x: number, y: number): void {
  const { role, frame, face, facesLeft } = pose;
  const look = pose.seat % LOOKS;
  const body = remembered(`${role} ${frame} ${look} ${facesLeft} ${!face}`, () =>
    stampOf((face ? bodyArt : figureArt)(role, frame, look), facesLeft),
  );
  pen.drawImage(body, x - 1, y - 2);
  if (!face) return;
  const isUndead = role !== 'survivor';
  const head = remembered(`${face} ${isUndead}`, () => stampOf(isUndead ? undead(face) : face));
  pen.drawImage(head, x + (CELL - head.width) / 2, y + CHIN_ROW[role] + 1 - head.height);
}

export const fontOf = (size: number): string =>
  `700 ${size}px ${plainTypeface.peek() ? 'system-ui' : "'Parlor Glyphs', 'Pixelify Sans', 'Cairo'"}, sans-serif`;

export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  pen.font = fontOf(size);
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 3;
  pen.strokeStyle = INK;
  pen.fillStyle = colour;
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Falls from 1 to 0 over the span. */
export const fading = (ageMs: number, spanMs: number): number =>
  Math.min(1, Math.max(0, 1 - ageMs / spanMs));
