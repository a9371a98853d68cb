import type { SeatId } from '../../engine';
import { ARENA_SIDE, SIGHT, directionOf } from './arena';
import type { Figure } from './state';

/**
 * Answers what a hundred views ask of one tick's figures. Sets of figures are bits, 32 to a word:
 * who is in sight is then the figures near a column that are also near a row.
 */
export class ArenaMap {
  private readonly words: number;
  /** For each column or row, the set of all figures before it. */
  private readonly beforeColumn: Int32Array;
  private readonly beforeRow: Int32Array;
  private readonly survivors: Figure[] = [];
  private readonly zombies: Figure[] = [];

  constructor(private readonly figures: Figure[]) {
    const words = (this.words = Math.ceil(figures.length / 32));
    const columns = (this.beforeColumn = new Int32Array((ARENA_SIDE + 1) * words));
    const rows = (this.beforeRow = new Int32Array((ARENA_SIDE + 1) * words));
    figures.forEach((figure, index) => {
      columns[(figure.x + 1) * words + (index >> 5)]! |= 1 << (index % 32);
      rows[(figure.y + 1) * words + (index >> 5)]! |= 1 << (index % 32);
      (figure.role === 'survivor' ? this.survivors : this.zombies).push(figure);
    });
    for (let at = words; at < rows.length; at++) {
      columns[at]! |= columns[at - words]!;
      rows[at]! |= rows[at - words]!;
    }
  }

  /** The seat must have a figure. */
  indexOf(seat: SeatId): number {
    let low = 0;
    for (let high = this.figures.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (this.figures[middle]!.seat < seat) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** In the order of their seats. */
  around({ x, y }: Figure): Figure[] {
    const seen: Figure[] = [];
    for (let word = 0; word < this.words; word++) {
      let bits = this.near(this.beforeColumn, x, word) & this.near(this.beforeRow, y, word);
      for (; bits !== 0; bits &= bits - 1) {
        seen.push(this.figures[word * 32 + 31 - Math.clz32(bits & -bits)]!);
      }
    }
    return seen;
  }

  /** The way to the nearest of the other side, unless one of them is in sight. */
  scent(own: Figure): number | null {
    let nearest = own;
    let least = Infinity;
    for (const foe of own.role === 'survivor' ? this.zombies : this.survivors) {
      const x = Math.abs(foe.x - own.x);
      const y = Math.abs(foe.y - own.y);
      if (x <= SIGHT && y <= SIGHT) return null;
      if (x * x + y * y >= least) continue;
      least = x * x + y * y;
      nearest = foe;
    }
    return directionOf(nearest.x - own.x, nearest.y - own.y);
  }

  private near(before: Int32Array, line: number, word: number): number {
    const first = Math.max(0, line - SIGHT);
    const end = Math.min(ARENA_SIDE, line + SIGHT + 1);
    return before[end * this.words + word]! & ~before[first * this.words + word]!;
  }
}

let latest: { figures: Figure[]; map: ArenaMap } | undefined;

/** Made once a tick, since no action changes the figures. */
export function mapOf(figures: Figure[]): ArenaMap {
  if (latest?.figures !== figures) latest = { figures, map: new ArenaMap(figures) };
  return latest.map;
}
