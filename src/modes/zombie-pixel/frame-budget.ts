/** Drawing gets this share of a device's time. A host needs the rest for its guests. */
const DRAWING_SHARE = 1 / 3;
/** Frames that cost less fit into any display's rhythm, and hold up no tick for long. */
const CHEAP_MS = 5.5;
/** However slow the device, it shows each tick. */
const LONGEST_GAP_MS = 100;
const FRAMES_JUDGED = 10;

/** Decides which frames a slow device leaves out, so that drawing never starves the game. */
export class FrameBudget {
  private costs: number[] = Array(FRAMES_JUDGED).fill(0);
  private drawnAt = -Infinity;

  /** True while even the quickest of the latest frames was slow. */
  get isStrained(): boolean {
    return this.costMs > CHEAP_MS;
  }

  /** A frame that would still be under way at the next tick waits for it. */
  allows(time: number, untilTickMs: number): boolean {
    const gapMs = time - this.drawnAt;
    if (!this.isStrained || gapMs >= LONGEST_GAP_MS) return true;
    return gapMs >= this.costMs / DRAWING_SHARE && untilTickMs >= this.costMs;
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
