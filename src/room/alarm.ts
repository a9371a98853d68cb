import type { Cancel, Clock } from './platform';

/** A timer that is set at most once: of two requests, the earlier stands. */
export class Alarm {
  #due = Infinity;
  #ranAt = -Infinity;
  #cancel: Cancel | null = null;
  #stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly run: () => void,
  ) {}

  get isSet(): boolean {
    return this.#cancel !== null;
  }

  in(delayMs: number): void {
    const due = this.clock.now() + delayMs;
    if (this.#stopped || due >= this.#due - 1) return;
    this.#cancel?.();
    this.#due = due;
    this.#cancel = this.clock.after(delayMs, () => this.ring());
  }

  /** As soon as `intervalMs` have passed since it last rang. */
  throttled(intervalMs: number): void {
    this.in(Math.max(0, this.#ranAt + intervalMs - this.clock.now()));
  }

  ring(): void {
    this.#cancel?.();
    this.#cancel = null;
    this.#due = Infinity;
    this.#ranAt = this.clock.now();
    if (!this.#stopped) this.run();
  }

  stop(): void {
    this.#stopped = true;
    this.#cancel?.();
  }
}
