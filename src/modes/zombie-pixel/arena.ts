export const ARENA = 32;
/** Cells seen to each side, which makes a viewport of 13×13. */
export const SIGHT = 6;
export const TICK_MS = 100;
/** How long the bitten stand still, harmless, before they rise. */
export const TURNING_TICKS = 15;
/** Steps that may wait at the host. More than a slow link has on its way. */
export const MAX_WAITING_STEPS = 4;

export interface Cell {
  x: number;
  y: number;
}

/** A direction is an index into this list: clockwise from east, with y pointing down. */
export const DIRECTIONS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
];

/** The nearest of the eight directions; null for no way at all. */
export function directionOf(x: number, y: number): number | null {
  return x === 0 && y === 0 ? null : Math.round(Math.atan2(y, x) / (Math.PI / 4)) & 7;
}

/** Graves and trees. None touches another or the fence, so one sidestep passes any of them. */
// prettier-ignore
export const OBSTACLES: readonly Cell[] = ([
  [4, 4], [7, 4], [10, 4], [4, 7], [7, 7], [16, 3], [22, 5], [27, 3], [26, 8],
  [13, 13], [18, 13], [13, 18], [18, 18], [3, 15], [8, 12], [23, 15], [28, 18], [18, 9],
  [5, 23], [9, 27], [3, 28], [12, 22], [15, 28], [24, 24], [27, 24], [21, 27], [24, 27], [27, 27],
] as const).map(([x, y]) => ({ x, y }));

const blocked = new Uint8Array(ARENA * ARENA);
for (const { x, y } of OBSTACLES) blocked[y * ARENA + x] = 1;

export const isOpen = (x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < ARENA && y < ARENA && !blocked[y * ARENA + x];

/** Where a step ends. A blocked diagonal slides along whatever blocks it; null if it cannot. */
export function stepFrom({ x, y }: Cell, direction: number): Cell | null {
  const way = DIRECTIONS[direction]!;
  if (isOpen(x + way.x, y + way.y)) return { x: x + way.x, y: y + way.y };
  if (way.x === 0 || way.y === 0) return null;
  if (isOpen(x + way.x, y)) return { x: x + way.x, y };
  return isOpen(x, y + way.y) ? { x, y: y + way.y } : null;
}

export const stepsBetween = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const ROLES = ['survivor', 'turning', 'zombie'] as const;
export type Role = (typeof ROLES)[number];

/** Ticks from one step to the next. A lone zombie outruns anyone, but a horde only shuffles. */
export function paceOf(role: Role, zombies: number): number {
  if (role === 'survivor') return 3;
  return zombies < 8 ? 2 : zombies < 16 ? 3 : zombies < 50 ? 4 : 5;
}
