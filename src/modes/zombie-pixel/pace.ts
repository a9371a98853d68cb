import type { Arena, Cell } from './arena';
import type { ArenaId } from './arenas';
import type { Figure, Move } from './state';

export const TICK_MS = 100;
/** How long the bitten stand still, harmless, before they rise. */
export const TURNING_TICKS = 15;
/** The first zombie takes this long to rise, so that everyone can get away. */
export const HEAD_START_TICKS = 30;

/** A pace is the ticks from one step to the next. */
export const SURVIVOR_PACE = 3;
const FASTEST_PACE = 2;
const WADING_TICKS = 2;

/** A survivor's burst is a dash, and a zombie's a lunge. `restTicks` come on top of the pace. */
const DASH = { cells: 3, restTicks: 0 };
const LUNGE = { cells: 2, restTicks: 2 };

export const burstOf = ({ role }: Figure): typeof DASH => (role === 'survivor' ? DASH : LUNGE);

/** Ticks from one burst to the next. A slow horde also lunges less, or nobody could outlast it. */
export const cooldownOf = ({ role }: Figure, hordePace: number): number =>
  role === 'survivor' ? 60 : Math.max(50, 40 * (hordePace - 2));

/** For a crowd of this size, the numbers of zombies at which each step takes a tick longer. */
type Slowing = readonly [crowd: number, ...zombies: number[]];

/** Found by playing bots against each other. Crowds between two rows get a mix of both. */
// prettier-ignore
const SLOWING: Record<'classic' | ArenaId, readonly Slowing[]> = {
  classic: [[2, 1, 2, 2], [3, 2, 2, 3], [4, 2, 3, 4], [8, 4, 7, 8], [20, 7, 18, 20], [50, 11, 20, 50], [100, 8, 16, 50]],
  graveyard: [[2, 1, 1, 2, 2], [4, 1, 2, 3, 4], [8, 2, 3, 5, 8], [20, 3, 5, 10, 20], [100, 2, 7, 18, 50]],
  maze: [[2, 1, 1, 2, 2], [8, 2, 2, 5, 8], [20, 2, 4, 8, 20], [100, 1, 3, 8, 18]],
  marsh: [[2, 1, 1, 2, 2], [8, 2, 3, 4, 8], [20, 2, 5, 9, 20], [100, 1, 4, 13, 32]],
};

/** A lone zombie outruns anyone, but a horde only shuffles. */
export function hordePaceOf(game: keyof typeof SLOWING, zombies: number, crowd: number): number {
  const rows = SLOWING[game];
  const above = rows.find(([size]) => size >= crowd) ?? rows.at(-1)!;
  const below = rows.findLast(([size]) => size < crowd) ?? above;
  const share = above === below ? 0 : (crowd - below[0]) / (above[0] - below[0]);
  let pace = FASTEST_PACE;
  for (let at = 1; at < below.length; at++)
    if (zombies >= Math.round(below[at]! + share * (above[at]! - below[at]!))) pace++;
  return pace;
}

export const hastened = (pace: number): number => Math.max(FASTEST_PACE, pace - 1);

export const isStill = ({ role, effect }: Figure): boolean =>
  role === 'turning' || effect === 'dazed';

/** The pace of a figure that has stepped onto `to`. */
export function paceOf(arena: Arena, hordePace: number, figure: Figure, to: Cell = figure): number {
  const isSurvivor = figure.role === 'survivor';
  const pace = isSurvivor ? SURVIVOR_PACE : hordePace;
  const wading = isSurvivor && arena.at(to.x, to.y) === 'water' ? WADING_TICKS : 0;
  return (figure.effect === 'boots' ? hastened(pace) : pace) + wading;
}

/** The cells that a move crosses, and the ticks until the next step. Host and screen both ask. */
export function courseOf(
  arena: Arena,
  hordePace: number,
  figure: Figure,
  { type, direction }: Pick<Move, 'type' | 'direction'>,
): { path: Cell[]; ticks: number } {
  const burst = type === 'burst' ? burstOf(figure) : null;
  const path = arena.pathFrom(figure, direction, burst?.cells ?? 1);
  return { path, ticks: paceOf(arena, hordePace, figure, path.at(-1)) + (burst?.restTicks ?? 0) };
}
