import type { Wearer } from './people';
import { fontOf, INK, newPen, write, type Pen } from './stamps';

export interface Name {
  wearer: Wearer;
  /** The middle of the top of the figure's cell, in art pixels. */
  x: number;
  y: number;
}

/** In art pixels. `clearance` is the square under each name that no other name may cover. */
const STYLES = {
  player: { size: 5, lift: 3, rows: 1, clearance: 0 },
  spectator: { size: 9, lift: 3, rows: 1, clearance: 0 },
  star: { size: 13, lift: 17, rows: 6, clearance: 28 },
};
type NameStyle = keyof typeof STYLES;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** A plate in the wearer's colour, or plain letters without one. `size` is in canvas pixels. */
function paint({ label, colour }: Wearer, size: number): HTMLCanvasElement {
  const pen = newPen(Math.ceil(size * 1.4));
  const { canvas } = pen;
  pen.font = fontOf(size);
  canvas.width = Math.ceil(pen.measureText(label).width + size * 0.7);
  const [x, y] = [canvas.width / 2, size * 1.03];
  if (!colour) write(pen, label, x, y, size, '#ffffff');
  else {
    const edge = Math.ceil(size / 12);
    pen.fillStyle = INK;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = colour;
    pen.fillRect(edge, edge, canvas.width - 2 * edge, canvas.height - 2 * edge);
    pen.font = fontOf(size);
    pen.textAlign = 'center';
    pen.fillStyle = INK;
    pen.fillText(label, x, y);
  }
  return canvas;
}

/** The names over people's heads. Each is painted once, since text is slow to draw. */
export class Names {
  private readonly painted = new Map<string, HTMLCanvasElement>();

  /** A name that would cover another is left out, but a star's looks for a free line. */
  draw(pen: Pen, names: Name[], style: NameStyle): void {
    const { size, lift, rows, clearance } = STYLES[style];
    const { a: scale, e: shiftX, f: shiftY } = pen.getTransform();
    const side = clearance * scale;
    const drawn: Box[] = (side > 0 ? names : []).map(({ x, y }) => ({
      left: shiftX + x * scale - side / 2,
      top: shiftY + (y - lift + 1) * scale,
      width: side,
      height: side,
    }));
    pen.resetTransform();
    for (const { wearer, x, y } of names) {
      const picture = this.pictureOf(wearer, size * scale);
      const { width, height } = picture;
      let left = Math.round(shiftX + x * scale - width / 2);
      let top = Math.round(shiftY + (y - lift) * scale - height);
      if (style !== 'player') {
        left = Math.max(0, Math.min(left, pen.canvas.width - width));
        top = Math.max(0, top);
      }
      const rise = top >= (rows - 1) * height ? height : -height;
      for (let row = 0; row < rows; row++) {
        const box = { left, top: top - row * rise, width, height };
        if (drawn.some((other) => overlap(box, other))) continue;
        drawn.push(box);
        pen.drawImage(picture, box.left, box.top);
        break;
      }
    }
  }

  private pictureOf(wearer: Wearer, size: number): HTMLCanvasElement {
    const key = `${fontOf(size)} ${wearer.colour} ${wearer.label}`;
    if (!this.painted.has(key)) this.painted.set(key, paint(wearer, size));
    return this.painted.get(key)!;
  }
}
