// Pictures and podiums as PNG files.
import { EMPTY_PICTURE, type Picture } from '../../../pixels/picture';
import type { KeptPodium } from '../../../storage/gallery';
import { say } from '../../../ui';
import { box, dateOf, loadFace, paint, render, write, type Pen } from './canvas';

const PICTURE_PX = 1024;
const CARD = { width: 1200, height: 900, floor: 800, column: 360 };
const MEDALS = ['--color-gold', '--color-silver', '--color-bronze'];
/** The middle, the left and the right, in columns from the centre. */
const STEP_OFFSETS = [0, -1, 1];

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
  await loadFace(footer + say(title));
  return render(`podium ${say(title)}`, width, height, (pen) => {
    box(pen, '--color-bg-secondary', 0, 0, width, height);
    box(pen, '--color-bg-primary', 0, floor, width, height - floor);
    write(pen, say(title), '--color-brand-light', width / 2, 120, 76, width - 120);
    steps.forEach((step, index) => drawStep(pen, step, width / 2 + STEP_OFFSETS[index]! * column));
    write(pen, footer, '--color-text-muted', width / 2, floor + 62, 34, width);
  });
}
