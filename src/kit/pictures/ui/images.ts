// Pictures, podiums and chains as PNG files.
import { EMPTY_PICTURE, type Picture } from '../../../pixels/picture';
import type { KeptChain, KeptPodium } from '../../../storage/gallery';
import { wordingOf } from '../../../ui/phrases';
import { box, dateOf, fontOf, loadFace, paint, render, write, type Pen } from './png';

const PICTURE_PX = 1024;
const CARD = { margin: 60, top: 160, row: 640, foot: 100, column: 360, mostInRow: 6 };
const MOST_CARD_ROWS = 6;
const STRIP = { panel: 384, gap: 32, caption: 64, footer: 56, mostInRow: 4, textPx: 36 };
const PAPER = '#fff6dc';
const MEDALS = ['--color-gold', '--color-silver', '--color-bronze'];

const creditOf = (time: number): string => `Pixel Parlor · ${dateOf(time)}`;

/** 1024 px square. Empty cells are transparent. */
export const pictureImage = (picture: Picture, name: string): Promise<File> =>
  render(name, PICTURE_PX, PICTURE_PX, (pen) => paint(pen, picture, 0, 0, PICTURE_PX));

function drawStep(
  pen: Pen,
  { place, name, picture }: KeptPodium['steps'][number],
  x: number,
  floor: number,
): void {
  const medal = MEDALS[place - 1] ?? '--color-border';
  const height = Math.max(90, 270 - 60 * place);
  const top = floor - height;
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

/** Second place stands left of the first. A large tie goes on in further rows, up to what a phone's canvas holds. */
export async function podiumImage({ title, steps, keptAt }: KeptPodium): Promise<File> {
  const { margin, top, row, foot, column, mostInRow } = CARD;
  const shown = steps.slice(0, mostInRow * MOST_CARD_ROWS);
  const runnerUp = steps.find(({ place }) => place === 2);
  const rows = Array.from({ length: Math.ceil(shown.length / mostInRow) }, (_, at) =>
    shown
      .slice(at * mostInRow, (at + 1) * mostInRow)
      .toSorted((a, b) => Number(b === runnerUp) - Number(a === runnerUp)),
  );
  const width = 2 * margin + column * Math.max(3, rows[0]?.length ?? 0);
  const bottom = top + rows.length * row;
  const footer = creditOf(keptAt);
  await loadFace(footer + wordingOf(title));
  return render(`podium ${wordingOf(title)}`, width, bottom + foot, (pen) => {
    box(pen, '--color-bg-secondary', 0, 0, width, bottom);
    box(pen, '--color-bg-primary', 0, bottom, width, foot);
    write(pen, wordingOf(title), '--color-brand-light', width / 2, 120, 76, width - 2 * margin);
    rows.forEach((inRow, at) =>
      inRow.forEach((step, index) => {
        const x = width / 2 + (index - (inRow.length - 1) / 2) * column;
        drawStep(pen, step, x, top + (at + 1) * row);
      }),
    );
    write(pen, footer, '--color-text-muted', width / 2, bottom + 62, 34, width);
  });
}

/** Breaks between words, and inside one that is wider than a row. */
function rowsOf(pen: Pen, text: string, width: number): string[] {
  const fits = (row: string): boolean => pen.measureText(row.trimEnd()).width <= width;
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : [...word]));
  const rows = [''];
  for (const piece of pieces) {
    if (fits(rows.at(-1) + piece)) rows[rows.length - 1] += piece;
    else rows.push(piece);
  }
  return rows.map((row) => row.trimEnd());
}

function drawPanel(
  pen: Pen,
  work: KeptChain['steps'][number]['work'],
  left: number,
  top: number,
): void {
  const { panel, textPx } = STRIP;
  box(pen, PAPER, left - 8, top - 8, panel + 16, panel + 16);
  if (typeof work === 'string') {
    box(pen, '--color-empty', left, top, panel, panel);
    return paint(pen, work, left, top, panel);
  }
  pen.font = fontOf(textPx);
  const width = panel - textPx;
  const rows = rowsOf(pen, wordingOf(work), width);
  const rowPx = Math.min(1.2 * textPx, width / rows.length);
  const firstBaseline = top + (panel - (rows.length - 1) * rowPx) / 2 + textPx / 3;
  rows.forEach((row, at) =>
    write(pen, row, '--color-ink', left + panel / 2, firstBaseline + at * rowPx, textPx, width),
  );
}

/** A comic strip: one numbered panel for each step, in rows of equal length. */
export async function chainImage({ title, steps, keptAt }: KeptChain): Promise<File> {
  const { panel, gap, caption, footer, mostInRow } = STRIP;
  const rows = Math.ceil(steps.length / mostInRow);
  const columns = Math.ceil(steps.length / rows);
  const [width, height] = [
    gap + columns * (panel + gap),
    gap + rows * (panel + caption + gap) + footer,
  ];
  await loadFace(JSON.stringify(steps));
  return render(`chain ${wordingOf(title)}`, width, height, (pen) => {
    box(pen, '--color-bg-secondary', 0, 0, width, height);
    steps.forEach(({ name, work }, index) => {
      const left = gap + (index % columns) * (panel + gap);
      const top = gap + Math.floor(index / columns) * (panel + caption + gap);
      drawPanel(pen, work, left, top);
      const label = `${index + 1}. ${name}`;
      write(pen, label, '--color-text', left + panel / 2, top + panel + 52, 32, panel);
    });
    write(pen, creditOf(keptAt), '--color-text-muted', width / 2, height - gap, 28, width);
  });
}
