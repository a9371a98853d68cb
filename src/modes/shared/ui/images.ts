// Pictures and podiums as PNG files. Every cell is a whole number of pixels, so edges stay crisp.
import { columnOf, rowOf } from '../../../pixels/paint';
import { PALETTE } from '../../../pixels/palette';
import { EMPTY_PICTURE, sideOf, toCells, type Picture } from '../../../pixels/picture';
import type { KeptPodium } from '../../../storage/gallery';
import { language, say } from '../../../ui';

type Pen = CanvasRenderingContext2D;

const PICTURE_PX = 1024;
const CARD = { width: 1200, height: 900, floor: 800, column: 360 };
const MEDALS = ['--color-gold', '--color-silver', '--color-bronze'];
/** The middle, the left and the right, in columns from the centre. */
const STEP_OFFSETS = [0, -1, 1];

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name);
const fontOf = (px: number): string => `700 ${px}px ${token('--font-family')}`;

export const dateOf = (time: number): string =>
  new Date(time).toLocaleDateString(language.value, { dateStyle: 'medium' });

function render(
  name: string,
  width: number,
  height: number,
  draw: (pen: Pen) => void,
): Promise<File> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d')!);
  const slug =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'picture';
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => {
      if (blob) resolve(new File([blob], `pixel-parlor-${slug}.png`, { type: 'image/png' }));
      else reject(new Error('The canvas gave no image'));
    }),
  );
}

function box(
  pen: Pen,
  colour: string,
  ...area: [x: number, y: number, w: number, h: number]
): void {
  pen.fillStyle = colour.startsWith('--') ? token(colour) : colour;
  pen.fillRect(...area);
}

function paint(pen: Pen, picture: Picture, left: number, top: number, widthPx: number): void {
  const side = sideOf(picture);
  const cellPx = widthPx / side;
  toCells(picture).forEach((colour, cell) => {
    const [x, y] = [left + columnOf(cell, side) * cellPx, top + rowOf(cell, side) * cellPx];
    box(pen, PALETTE[colour]!.hex, x, y, cellPx, cellPx);
  });
}

/** Centred on `x`, and shrunk until it fits. */
function write(
  pen: Pen,
  text: string,
  colour: string,
  x: number,
  y: number,
  px: number,
  maxWidth: number,
): void {
  // The face's ligatures all start with f, and are hard to read. A non-joiner breaks them.
  const letters = text.replaceAll('f', 'f\u200c');
  pen.font = fontOf(px);
  pen.font = fontOf(
    Math.max(px / 2, Math.min(px, (px * maxWidth) / pen.measureText(letters).width)),
  );
  pen.fillStyle = token(colour);
  pen.textAlign = 'center';
  pen.fillText(letters, x, y, maxWidth);
}

/** 1024 px square. Empty cells are transparent. */
export const pictureImage = (picture: Picture, name: string): Promise<File> =>
  render(name, PICTURE_PX, PICTURE_PX, (pen) => paint(pen, picture, 0, 0, PICTURE_PX));

function drawStep(
  pen: Pen,
  { place, name, picture }: KeptPodium['steps'][number],
  x: number,
): void {
  const medal = MEDALS[place - 1] ?? '--color-border';
  const height = Math.max(90, 270 - 60 * place);
  const top = CARD.floor - height;
  const width = CARD.column - 24;
  box(pen, medal, x - width / 2, top, width, height);
  box(pen, '#ffffff80', x - width / 2, top, width, 8);
  write(pen, String(place), '--color-ink', x, top + height / 2 + 28, 72, width);
  write(pen, name, '--color-text', x, top - 22, 38, width);

  const side = place === 1 ? 304 : 256;
  const [left, pictureTop] = [x - side / 2, top - 84 - side];
  box(pen, medal, left - 8, pictureTop - 8, side + 16, side + 16);
  box(pen, '--color-empty', left, pictureTop, side, side);
  paint(pen, picture ?? EMPTY_PICTURE, left, pictureTop, side);
}

export async function podiumImage({ title, steps, keptAt }: KeptPodium): Promise<File> {
  const { width, height, floor, column } = CARD;
  const footer = `Pixel Parlor · ${dateOf(keptAt)}`;
  // A canvas does not wait for fonts, and silently takes another.
  await document.fonts.load(fontOf(32), footer + say(title)).catch(() => {});
  return render(`podium ${say(title)}`, width, height, (pen) => {
    box(pen, '--color-bg-secondary', 0, 0, width, height);
    box(pen, '--color-bg-primary', 0, floor, width, height - floor);
    write(pen, say(title), '--color-brand-light', width / 2, 120, 76, width - 120);
    steps.forEach((step, index) => drawStep(pen, step, width / 2 + STEP_OFFSETS[index]! * column));
    write(pen, footer, '--color-text-muted', width / 2, floor + 62, 34, width);
  });
}
