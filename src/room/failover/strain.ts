import type { Connection, Connections } from '../peers/connection';
import type { Device } from './device';

/** A host cannot keep up if this share of a match's steps come this late. A few always do. */
const LATE_SHARE = 0.2;
const LATE_MS = 50;
const FEWEST_STEPS = 100;
/** A smaller lead is within the error of a measurement. */
const STRONGER_BY = 2;

/** Notices that this host is too slow for its room, and finds out which guests would do better. */
export class Strain {
  private steps = 0;
  private lateSteps = 0;
  private ownSpeed: number | null = null;
  private readonly asked = new WeakSet<Connection>();

  constructor(
    private readonly device: Device,
    private readonly connections: Connections,
  ) {}

  /** Call for each step in the middle of a match. */
  note(lateMs: number): void {
    this.steps++;
    if (lateMs > LATE_MS) this.lateSteps++;
  }

  /** Call for each other step. Measuring takes a moment, which nobody should lose in play. */
  judge(): void {
    const { device, steps, lateSteps } = this;
    device.isOverloaded ||= steps >= FEWEST_STEPS && lateSteps > LATE_SHARE * steps;
    this.steps = this.lateSteps = 0;
    if (!device.isOverloaded) return;
    for (const guest of this.connections.values()) {
      if (guest.isLocal || !guest.isWelcomed || this.asked.has(guest)) continue;
      this.ownSpeed ??= device.platform.measureSpeed();
      this.asked.add(guest);
      guest.send({ t: 'how-fast' });
    }
  }

  /** The fastest first. None while this host keeps up. */
  stronger(): Connection[] {
    const { ownSpeed } = this;
    if (ownSpeed === null) return [];
    return [...this.connections.values()]
      .filter(({ speed, enter }) => speed >= STRONGER_BY * ownSpeed && !enter.isOverloaded)
      .sort((a, b) => b.speed - a.speed);
  }
}
