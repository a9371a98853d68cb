import { stepsBetween, type Cell } from './arena';

/** Farther than this is no walk but news, as after a reconnect. */
const LONGEST_GLIDE = 4;

/** Carries a figure smoothly from wherever it is drawn to the latest cell it is known to be in. */
export class Glide {
  facesLeft = false;
  private from: Cell;
  private startedAt = -Infinity;
  private durationMs = 1;

  constructor(public to: Cell) {
    this.from = to;
  }

  aim(to: Cell, time: number, durationMs: number): void {
    if (to.x === this.to.x && to.y === this.to.y) return;
    if (to.x !== this.to.x) this.facesLeft = to.x < this.to.x;
    this.from = stepsBetween(to, this.to) > LONGEST_GLIDE ? to : this.at(time);
    this.to = to;
    this.startedAt = time;
    this.durationMs = durationMs;
  }

  /** From 0 to 1, which is at rest. */
  progress(time: number): number {
    return Math.min(1, Math.max(0, (time - this.startedAt) / this.durationMs));
  }

  at(time: number): Cell {
    const { to } = this;
    const from = this.from;
    const share = this.progress(time);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }
}
