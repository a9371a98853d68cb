/** Drawing gets this share of a device's time. A host needs the rest for its guests. */
const DRAWING_SHARE = 1 / 3;
/** Frames that cost less fit into any display's rhythm, and hold up no tick for long. */
const CHEAP_MS = 5.5;
/** Most frames take longer than the quickest. */
const SLACK = 2;
/** While no ticks come, as in a pause. */
const LONGEST_GAP_MS = 200;
const FRAMES_JUDGED = 10;

/** Decides which frames a slow device leaves out, so that drawing never starves the game. */
export class FrameBudget {
  private costs: number[] = Array(FRAMES_JUDGED).fill(0);
  private drawnAt = -Infinity;

  /** True while even the quickest of the latest frames was slow. */
  get isStrained(): boolean {
    return this.costMs > CHEAP_MS;
  }

  /** However slow the device, it shows each tick at once. A frame that could hold up the next is left out. */
  allows(time: number, untilTickMs: number, isNewTick: boolean): boolean {
    const gapMs = time - this.drawnAt;
    if (!this.isStrained || isNewTick || gapMs >= LONGEST_GAP_MS) return true;
    return gapMs >= this.costMs / DRAWING_SHARE && untilTickMs >= SLACK * this.costMs;
  }

  note(time: number, costMs: number): void {
    this.drawnAt = time;
    this.costs = [...this.costs.slice(1), costMs];
  }

  /** The least, since other work gets into some of the measurements. */
  private get costMs(): number {
    return Math.min(...this.costs);
  }
}
