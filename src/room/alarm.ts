import type { Cancel, Clock } from './platform';

/** A timer that fires this late was not held up by work: the device was asleep. */
const OVERSLEPT_MS = 2200;

/** A timer that is set at most once: of two requests, the earlier stands. */
export class Alarm {
  private dueAt = Infinity;
  private cancel: Cancel | null = null;
  private isStopped = false;

  /** `run` is told for how long the device has just slept, which is nearly always 0. */
  constructor(
    private readonly clock: Clock,
    private readonly run: (sleptMs: number) => void,
  ) {}

  at(time: number): void {
    const now = this.clock.now();
    const dueAt = Math.max(time, now);
    if (this.isStopped || dueAt >= this.dueAt) return;
    this.cancel?.();
    this.dueAt = dueAt;
    this.cancel = this.clock.after(dueAt - now, () => {
      const lateMs = this.clock.now() - dueAt;
      this.dueAt = Infinity;
      this.run(lateMs > OVERSLEPT_MS ? lateMs : 0);
    });
  }

  stop(): void {
    this.isStopped = true;
    this.cancel?.();
  }
}
