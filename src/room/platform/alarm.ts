import type { Cancel, Clock } from '.';

/** A delay this long was not caused by work: the device was asleep. */
const OVERSLEPT_MS = 2200;

/** A timer that is set at most once: of two requests, the earlier stands. */
export class Alarm {
  /** How late the present run is, or how long the one before it took, if that is more. */
  lateMs = 0;
  private dueAt = Infinity;
  private cancel: Cancel | null = null;
  private isStopped = false;
  /** A device can fall asleep in the middle of a run, and then no timer is late. */
  private lastRunMs = 0;

  /** `run` is told the time, and for how long the device has just slept, which is nearly always 0. */
  constructor(
    private readonly clock: Clock,
    private readonly run: (now: number, sleptMs: number) => void,
  ) {}

  at(time: number): void {
    const now = this.clock.now();
    const dueAt = Math.max(time, now);
    if (this.isStopped || dueAt >= this.dueAt) return;
    this.cancel?.();
    this.dueAt = dueAt;
    this.cancel = this.clock.after(dueAt - now, () => this.ring());
  }

  stop(): void {
    this.isStopped = true;
    this.cancel?.();
  }

  private ring(): void {
    const now = this.clock.now();
    this.lateMs = Math.max(now - this.dueAt, this.lastRunMs);
    this.dueAt = Infinity;
    this.run(now, this.lateMs > OVERSLEPT_MS ? this.lateMs : 0);
    this.lastRunMs = this.clock.now() - now;
  }
}
