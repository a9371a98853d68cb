import type { Clock } from '../platform';
import { SILENCE_MS } from '../protocol/timing';

/** An estimate this far off is replaced instead of eased. */
const SNAP_MS = 250;

/** A guest's estimate of the host's game time. It never reads the device's date. */
export class GameClock {
  private gameTime = 0;
  private readAt = 0;
  private running = false;
  private oneWayMs = 0;

  constructor(private readonly clock: Clock) {}

  /** Stands still when the host has been silent too long, as the host's own clock will have. */
  now(): number {
    const sinceMs = Math.min(this.clock.now() - this.readAt, SILENCE_MS);
    return this.running ? this.gameTime + sinceMs : this.gameTime;
  }

  measured(roundTripMs: number): void {
    this.oneWayMs = roundTripMs / 2;
  }

  set(hostTime: number, running = this.running): void {
    const reading = running ? hostTime + this.oneWayMs : hostTime;
    const estimate = this.now();
    const error = reading - estimate;
    const eases = running && this.running && Math.abs(error) < SNAP_MS;
    // A reading can only arrive late, so one that is ahead of us is the better one.
    this.gameTime = eases ? estimate + error * (error > 0 ? 0.5 : 0.1) : reading;
    this.readAt = this.clock.now();
    this.running = running;
  }
}
