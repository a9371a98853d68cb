// A party night as one picture to keep.
import {
  box,
  dateOf,
  loadFace,
  paint,
  render,
  write,
  type Pen,
} from '../../../kit/pictures/ui/png';
import { offerImage } from '../../../kit/pictures/ui/sharing';
import { faceOf, nameOf } from '../../../ui';
import { teamName } from '../plan/teams';
import type { NightSummary } from './night-summary';
import { t } from '../entry/messages';
import { t as showText } from './messages';

const WIDTH = 1200;
const MARGIN = 60;
const HEIGHTS = { head: 640, honours: 150, pictures: 450, foot: 110 };
const COLUMNS = { honours: 2, pictures: 3 };

function drawChampion(pen: Pen, { title, champion }: NightSummary): void {
  const { name, players, points } = champion!;
  const middle = WIDTH / 2;
  const faces = players.slice(0, 4);
  const side = faces.length > 2 ? 192 : 256;
  write(pen, title, '--color-brand-light', middle, 120, 72, WIDTH - 2 * MARGIN);
  faces.forEach((player, index) => {
    const left = middle + (index - faces.length / 2) * (side + 32) + 16;
    paint(pen, faceOf(player), left, 420 - side, side);
  });
  write(pen, name, '--color-text', middle, 520, 88, WIDTH - 2 * MARGIN);
  write(pen, showText.points({ points }), '--color-text-muted', middle, 580, 40, WIDTH);
}

/** Lays items out in rows, a short last row centred. */
function inRows<T>(
  items: T[],
  kind: keyof typeof COLUMNS,
  top: number,
  draw: (item: T, left: number, top: number, width: number) => void,
): void {
  const columns = COLUMNS[kind];
  const width = (WIDTH - 2 * MARGIN) / columns;
  items.forEach((item, index) => {
    const row = Math.floor(index / columns);
    const gap = Math.max(0, (row + 1) * columns - items.length) / 2;
    draw(item, MARGIN + ((index % columns) + gap) * width, top + row * HEIGHTS[kind], width);
  });
}

/** Tall enough for everyone, up to what every phone's canvas can hold. */
const MOST_HONOURS = 40;

async function posterImage(night: NightSummary): Promise<File> {
  const { pictures } = night;
  const honours = night.honours.slice(0, MOST_HONOURS);
  const footer = `Pixel Parlor · ${t.name} · ${dateOf(Date.now())}`;
  const picturesTop =
    HEIGHTS.head + Math.ceil(honours.length / COLUMNS.honours) * HEIGHTS.honours + 30;
  const footTop = picturesTop + Math.ceil(pictures.length / COLUMNS.pictures) * HEIGHTS.pictures;
  await loadFace(footer + night.title);
  return render(t.name, WIDTH, footTop + HEIGHTS.foot, (pen) => {
    box(pen, '--color-bg-secondary', 0, 0, WIDTH, footTop);
    box(pen, '--color-bg-primary', 0, footTop, WIDTH, HEIGHTS.foot);
    drawChampion(pen, night);
    inRows(honours, 'honours', HEIGHTS.head, ({ player, team, place, award }, left, top, width) => {
      const [x, room] = [left + width / 2 + 56, width - 160];
      const [title, reason] = award ?? ['', ''];
      const ranked = place ? `${place}. ${nameOf(player)}` : nameOf(player);
      const name = team === null ? ranked : `${nameOf(player)} · ${teamName(team)}`;
      box(pen, '--color-bg-tertiary', left + 8, top, width - 16, HEIGHTS.honours - 16);
      paint(pen, faceOf(player), left + 24, top + 20, 96);
      write(pen, name, '--color-text', x, top + 42, 34, room);
      write(pen, title, '--color-brand-light', x, top + 82, 30, room);
      write(pen, reason, '--color-text-muted', x, top + 116, 24, room);
    });
    inRows(pictures, 'pictures', picturesTop, ({ picture, caption, artist }, left, top, width) => {
      const side = 320;
      const x = left + width / 2;
      box(pen, '--color-gold', x - side / 2 - 8, top - 8, side + 16, side + 16);
      box(pen, '--color-empty', x - side / 2, top, side, side);
      paint(pen, picture, x - side / 2, top, side);
      write(pen, caption, '--color-text', x, top + side + 48, 30, width - 16);
      write(pen, nameOf(artist), '--color-text-muted', x, top + side + 84, 26, width - 16);
    });
    write(pen, footer, '--color-text-muted', WIDTH / 2, footTop + 66, 34, WIDTH - 2 * MARGIN);
  });
}

export const offerPoster = (night: NightSummary): Promise<void> =>
  offerImage(posterImage(night), 'share');
