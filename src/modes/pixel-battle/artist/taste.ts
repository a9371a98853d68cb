// How much a bot likes a picture for a prompt. It goes by rough outline and colours, as at a glance:
// cell by cell, only other bots would ever be right.
import { Random } from '../../../engine';
import { areaOf, SIDE, type Picture, type Prompt, spriteById } from '../../../pixels';
import { resized } from '../../../pixels/paint';
import { cropped, gridOf, inkOf, mapped, mirrored, paintedIn, type Grid } from './grid';
import { colourOf, illustrate, tinted } from './illustrate';

/** Colours that stand in for each other in a drawing. */
const FAMILIES = ['KE', 'ESW', 'RI', 'ROA', 'AY', 'GD', 'CB', 'PI', 'NAO'].map((letters) =>
  [...letters].map(inkOf),
);
/** Beyond this a picture plainly shows the prompt, and being nearer to the sprite earns no more. */
const PLAIN_ENOUGH = 0.7;
const OUTLINE_SIDE = 6;

const kinship = (a: number, b: number): number =>
  a === b ? 1 : FAMILIES.some((family) => family.includes(a) && family.includes(b)) ? 0.6 : 0;

/** From 0 to 1: how much of each one's paint the other has too. Details count more than their area. */
function sharedPaint(a: Grid, b: Grid): number {
  const covered = (grid: Grid, by: Grid): number => {
    const cells = grid.flat().filter(Boolean);
    const others = [...new Set(by.flat().filter(Boolean))];
    let [found, all] = [0, 0];
    for (const colour of new Set(cells)) {
      const weight = Math.sqrt(areaOf(colour, cells));
      found += weight * Math.max(...others.map((other) => kinship(colour, other)));
      all += weight;
    }
    return found / all;
  };
  return (covered(a, b) + covered(b, a)) / 2;
}

/** Stretched over a square, so that size and place do not count. */
function outlineOf(grid: Grid): number[] {
  const figure = cropped(grid);
  const sample = <T>(items: T[]): T[] =>
    Array.from(
      { length: OUTLINE_SIDE },
      (_, at) => items[Math.floor(((at + 0.5) * items.length) / OUTLINE_SIDE)]!,
    );
  return sample(figure).flatMap(sample);
}

/** From 0 to 1: whether paint and gaps, and the colours, lie in the same places. */
function sharedLayout(a: Grid, b: Grid): number {
  const model = outlineOf(b);
  const agreement = (cells: number[]): number =>
    cells.reduce((sum, colour, at) => {
      const wanted = model[at]!;
      return sum + (!colour !== !wanted ? 0 : colour ? 0.4 + 0.6 * kinship(colour, wanted) : 1);
    }, 0) / cells.length;
  return Math.max(agreement(outlineOf(a)), agreement(outlineOf(mirrored(a))));
}

/** Without the colour that fills three of its corners, unless there is nothing else. */
function foregroundOf(grid: Grid): Grid {
  const corners = [grid[0]!, grid.at(-1)!].flatMap((row) => [row[0]!, row.at(-1)!]);
  const backdrop = corners.find((colour) => areaOf(colour, corners) >= 3);
  const rest = mapped(grid, ({ colour }) => (colour === backdrop ? 0 : colour));
  return paintedIn(rest).length > 0 ? rest : grid;
}

/**
 * From 0 to 1: whether there is a figure at all. Stripes, chequers, bars and fills have few different
 * rows or columns, and scribble has hardly two neighbours alike.
 */
function figureIn(picture: Picture): number {
  const grid = cropped(gridOf(resized(picture, SIDE)));
  const columns = grid[0]!.map((_, x) => grid.map((row) => row[x]).join());
  const variety = Math.min(new Set(grid.map(String)).size, new Set(columns).size);
  const whole = gridOf(picture);
  const cells = paintedIn(whole);
  const joined = cells.filter(({ x, y, colour }) =>
    [whole[y]![x - 1], whole[y]![x + 1], whole[y - 1]?.[x], whole[y + 1]?.[x]].includes(colour),
  );
  return Math.min(1, variety / 3) ** 2 * Math.min(1, joined.length / cells.length / 0.6);
}

/** Rates pictures from 0 to 1. Without a prompt that it understands, a bot rates the effort. */
export function tasteFor(prompt: Prompt | null): (picture: Picture) => number {
  if (!prompt) {
    return (picture) => figureIn(picture) * Math.min(1, new Set(picture).size / 8 + 0.5);
  }
  const subject = tinted(gridOf(spriteById(prompt.subject)!.picture), colourOf(prompt));
  const scene = gridOf(illustrate(prompt, SIDE, { level: 'hard', random: Random.from(0) }));
  return (picture) => {
    const grid = gridOf(picture);
    const likeness = (drawn: Grid, model: Grid): number =>
      (sharedPaint(drawn, model) + sharedLayout(drawn, model)) / 2;
    const best = Math.max(
      likeness(grid, subject),
      likeness(foregroundOf(grid), subject),
      likeness(grid, scene),
    );
    return figureIn(picture) * Math.min(1, best / PLAIN_ENOUGH);
  };
}
