export const ARENA_SIDE = 32;
/** Cells seen to each side, which makes a viewport of 13×13. */
export const SIGHT = 6;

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

export const stepsBetween = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const cellNumber = ({ x, y }: Cell): number => y * ARENA_SIDE + x;

/** In the order of their numbers. */
export const CELLS: readonly Cell[] = Array.from({ length: ARENA_SIDE ** 2 }, (_, at) => ({
  x: at % ARENA_SIDE,
  y: Math.floor(at / ARENA_SIDE),
}));

export type Terrain = 'ground' | 'water' | 'blocked';

/** The ground that a round is played on. */
export class Arena {
  private readonly terrain: Terrain[];
  /** For each cell that has been asked about, the steps to it from every other. */
  private readonly distances = new Map<number, Uint8Array>();

  constructor(terrainAt: (cell: Cell) => Terrain) {
    this.terrain = CELLS.map(terrainAt);
  }

  /** Beyond the fence all is blocked. */
  at(x: number, y: number): Terrain {
    const isInside = x >= 0 && y >= 0 && x < ARENA_SIDE && y < ARENA_SIDE;
    return isInside ? this.terrain[y * ARENA_SIDE + x]! : 'blocked';
  }

  isOpen(x: number, y: number): boolean {
    return this.at(x, y) !== 'blocked';
  }

  /** Where a step ends. A blocked diagonal slides along whatever blocks it; null if it cannot. */
  stepFrom({ x, y }: Cell, direction: number): Cell | null {
    const way = DIRECTIONS[direction]!;
    if (this.isOpen(x + way.x, y + way.y)) return { x: x + way.x, y: y + way.y };
    if (way.x === 0 || way.y === 0) return null;
    if (this.isOpen(x + way.x, y)) return { x: x + way.x, y };
    return this.isOpen(x, y + way.y) ? { x, y: y + way.y } : null;
  }

  /** The cells of up to `length` steps in one direction. */
  pathFrom(from: Cell, direction: number, length: number): Cell[] {
    const next = length > 0 ? this.stepFrom(from, direction) : null;
    return next ? [next, ...this.pathFrom(next, direction, length - 1)] : [];
  }

  /** The steps of the shortest way round all that blocks. `to` may itself be blocked. */
  walkingSteps(from: Cell, to: Cell): number {
    const key = cellNumber(to);
    if (!this.distances.has(key)) this.distances.set(key, this.flood(to));
    return this.distances.get(key)![cellNumber(from)]!;
  }

  private flood(start: Cell): Uint8Array {
    const UNREACHED = 0xff;
    const steps = new Uint8Array(CELLS.length).fill(UNREACHED);
    steps[cellNumber(start)] = 0;
    const queue = [start];
    for (const cell of queue) {
      for (const way of DIRECTIONS) {
        const next = { x: cell.x + way.x, y: cell.y + way.y };
        if (!this.isOpen(next.x, next.y) || steps[cellNumber(next)] !== UNREACHED) continue;
        steps[cellNumber(next)] = steps[cellNumber(cell)]! + 1;
        queue.push(next);
      }
    }
    return steps;
  }
}
