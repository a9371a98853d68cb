// Draws a prompt: its subject, changed by the prefix and set in the suffix's scene.
import type { BotLevel, Random } from '../../../engine';
import { enlarged, portray, SIDE, PREFIX_COLOURS, spriteById } from '../../../pixels';
import type { Picture, Prompt } from '../../../pixels';
import { blank, boundsOf, coloursAround, cropped, gridOf, inkOf, mainColour } from './grid';
import { mapped, mirrored, overlaid, paintedIn, pictureOf, squeezed, topOf } from './grid';
import type { Cell, Grid } from './grid';
import { PREFIX_LOOKS, SUFFIX_LOOKS, type Look } from './looks';

const BRIGHT = [...'ROYGCBPI'];
const [BLACK, WHITE] = [inkOf('K'), inkOf('W')];
/** However much its prefix and suffix need, a subject keeps this many cells of a sprite's side. */
const SMALLEST = 4;

/** For a prompt that names no scene. */
const OWN_SCENES: Look[] = [
  {},
  { margins: [0, 0, 1, 0], behind: `${'.'.repeat(56)}DGDDGDGD` },
  { margins: [0, 0, 1, 0], behind: `${'.'.repeat(48)}${'x'.repeat(16)}` },
  { margins: [0, 1, 0, 0], behind: '......YY .......Y' },
  { margins: [0, 0, 0, 2] },
  { behind: 'x'.repeat(64) },
];

/** What sets one artist's picture apart from another's. */
export interface Hand {
  level: BotLevel;
  random: Random;
}

export const colourOf = ({ prefix }: Prompt): number | undefined =>
  prefix === null ? undefined : PREFIX_COLOURS[prefix];

export const looksOf = ({ prefix, suffix }: Prompt): Look[] =>
  [
    prefix === null ? undefined : PREFIX_LOOKS[prefix],
    suffix === null ? undefined : SUFFIX_LOOKS[suffix],
  ].filter((look) => look !== undefined);

/** The two colours change places, so that no detail is lost. */
export function tinted(figure: Grid, tint: number | undefined): Grid {
  const main = mainColour(figure);
  if (tint === undefined) return figure;
  return mapped(figure, ({ colour }) => (colour === main ? tint : colour === tint ? main : colour));
}

/** The subject on an empty canvas, standing in the room that the looks leave it. */
function placed(figure: Grid, looks: Look[], side: number, random: Random): Grid {
  const unit = side / SIDE;
  const [top, right, bottom, left] = [0, 1, 2, 3].map(
    (edge) => unit * Math.max(0, ...looks.map(({ margins }) => margins?.[edge] ?? 0)),
  ) as [number, number, number, number];
  const room = (taken: number): number => Math.max(SMALLEST * unit, side - taken);
  const [width, height] = [room(left + right), room(top + bottom)];
  const slack = (): number => random.int(0, 2 * unit - 1) * Number(width > 6 * unit);
  const fitted = squeezed(cropped(figure), width - slack(), height);
  const spare = width - fitted[0]!.length;
  const x = Math.min(left, side - width) + Math.floor((spare + random.int(0, 1)) / 2);
  return overlaid(blank(side), fitted, x, Math.max(0, side - bottom - fitted.length));
}

const middleOf = (cells: Cell[]): number =>
  cells.reduce((sum, { x }) => sum + x + 0.5, 0) / cells.length;

/** Its own eyes are the highest small black detail. A thing without any gets them a third down. */
function eyesOf(figure: Grid): { x: number; y: number; own: Cell[] } {
  const { top, bottom } = boundsOf(figure);
  const cells = paintedIn(figure);
  const black = cells.filter(({ colour }) => colour === BLACK);
  const hasEyes =
    black[0] && black.length < cells.length / 3 && black[0].y < (top + 2 * bottom) / 3;
  const y = hasEyes ? black[0]!.y : Math.round(top + (bottom - top) / 3);
  const row = (hasEyes ? black : cells).filter((cell) => cell.y === y);
  return { x: middleOf(row.length > 0 ? row : cells), y, own: hasEyes ? black : [] };
}

function withFace(figure: Grid, face: Grid, unit: number): Grid {
  const { x, y, own } = eyesOf(figure);
  const main = mainColour(figure);
  const bare = mapped(figure, ({ colour }) => (own.length > 0 && colour === BLACK ? main : colour));
  const visible = mapped(face, ({ colour }) =>
    colour !== main ? colour : main === BLACK ? WHITE : BLACK,
  );
  return overlaid(bare, visible, Math.round(x - face.length / 2), y - unit);
}

function wearing(figure: Grid, worn: Grid, height: number): Grid {
  const { top } = boundsOf(figure);
  const head = paintedIn(figure).filter(({ y }) => y <= top + 1);
  return overlaid(figure, worn, Math.round(middleOf(head) - worn.length / 2), top - height);
}

/** Scenery gives way where the subject would melt into it. */
function setAgainst(scenery: Grid, figure: Grid): Grid {
  const main = mainColour(figure);
  const parted = mapped(scenery, (cell) =>
    cell.colour === main && coloursAround(figure, cell).includes(main) ? 0 : cell.colour,
  );
  return overlaid(parted, figure);
}

export function illustrate(prompt: Prompt, side: number, { level, random }: Hand): Picture {
  const unit = side / SIDE;
  const looks = looksOf(prompt);
  const props = looks.flatMap(({ before, worn, face }) => [before, worn, face]).join('');
  if (looks.every(({ behind, before }) => !behind && !before)) looks.push(random.pick(OWN_SCENES));
  const sprite = gridOf(portray(spriteById(prompt.subject)!.picture, level, random, side));
  const whim = random.chance(0.3) ? inkOf(random.pick(BRIGHT)) : undefined;
  let figure = tinted(random.chance(0.5) ? mirrored(sprite) : sprite, colourOf(prompt) ?? whim);
  const unused = BRIGHT.filter(
    (letter) => !figure.flat().includes(inkOf(letter)) && !props.includes(letter),
  );
  const accent = random.pick(unused.length > 0 ? unused : BRIGHT);
  const prop = (rows: string): Grid => gridOf(enlarged(topOf(rows.replaceAll('x', accent)), side));

  figure = placed(figure, looks, side, random);
  for (const { restyle } of looks) if (restyle) figure = restyle(figure, unit, random);
  for (const { face } of looks) if (face) figure = withFace(figure, prop(face), unit);
  // Only one thing fits on a head, and the suffix names it outright.
  const worn = looks.findLast((look) => look.worn)?.worn;
  if (worn) figure = wearing(figure, prop(worn), unit * worn.split(' ').length);
  if (looks.some(({ upsideDown }) => upsideDown)) figure = figure.toReversed();

  // The suffix's scenery lies furthest back, since it may fill the canvas.
  let scenery = blank(side);
  for (const { behind } of looks.toReversed())
    if (behind) scenery = overlaid(scenery, prop(behind));
  let scene = setAgainst(scenery, figure);
  for (const { before } of looks) if (before) scene = overlaid(scene, prop(before));
  return pictureOf(random.chance(0.5) ? mirrored(scene) : scene);
}
