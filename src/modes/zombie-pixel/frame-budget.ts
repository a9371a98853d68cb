/** Drawing gets this share of a device's time. A host needs the rest for its guests. */
const DRAWING_SHARE = 1 / 3;
/** Frames that cost less fit into any display's rhythm, and hold up no tick for long. */
const CHEAP_MS = 5.5;
/** A frame waits for the display, and some take longer than most. */
const DISPLAY_MS = 17;
const SLACK = 2;
/** While no ticks come, as in a pause. */
const LONGEST_GAP_MS = 200;
const FRAMES_JUDGED = 10;

/** Decides which frames a slow device leaves out, so that drawing never starves the game. */
export class FrameBudget {
  private costs: number[] = Array(FRAMES_JUDGED).fill(0);
  private drawnAt = -Infinity;

  /** True while most of the latest frames were slow. */
  get isStrained(): boolean {
    return this.costMs > CHEAP_MS;
  }

  /** However slow the device, it shows each tick at once. A frame that could hold up the next is left out. */
  allows(time: number, untilTickMs: number, isNewTick: boolean): boolean {
    const gapMs = time - this.drawnAt;
    if (!this.isStrained || isNewTick || gapMs >= LONGEST_GAP_MS) return true;
    return gapMs >= this.costMs / DRAWING_SHARE && untilTickMs >= DISPLAY_MS + SLACK * this.costMs;
  }

  note(time: number, costMs: number): void {
    this.drawnAt = time;
    this.costs = [...this.costs.slice(1), costMs];
  }

  /** The median, since other work gets into some of the measurements. */
  private get costMs(): number {
    return this.costs.toSorted((a, b) => a - b)[FRAMES_JUDGED / 2 - 1]!;
  }
}
