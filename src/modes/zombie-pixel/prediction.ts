import { MAX_WAITING_STEPS, TICK_MS, paceOf, stepFrom, type Cell } from './arena';
import type { Action, ArenaView, Figure } from './state';

/** A step that this many ticks have not confirmed was lost, as in a handover. */
const GIVE_UP_TICKS = 20;
/** A frame that comes this late still keeps the rhythm of a run. */
const RHYTHM_SLACK_MS = 60;
/** While steps pile up at the host, the next ones take this much longer, so that it catches up. */
const EASING = 1.25;

/**
 * Takes a player's steps at once, ahead of the host. Their place is always the host's last word
 * plus the steps that it has not confirmed, so a wrong guess mends itself with the next view.
 */
export class Prediction {
  /** How long the latest step takes. */
  stepMs = TICK_MS;
  private pending: { step: Action; tick: number }[] = [];
  private lastInput = 0;
  private readyAt = -Infinity;

  /** Where to show the player, whose figure in `view` is `own`. */
  place(view: ArenaView, own: Figure): Cell {
    const done = view.self?.input ?? 0;
    this.pending = this.pending.filter(
      ({ step, tick }) =>
        own.role !== 'turning' && step.input > done && view.tick - tick < GIVE_UP_TICKS,
    );
    return this.pending.reduce<Cell>(
      (cell, { step }) => stepFrom(cell, step.direction) ?? cell,
      own,
    );
  }

  /** Whether a step would be taken now, unless something stands in its way. */
  isReady(view: ArenaView, own: Figure, now: number): boolean {
    // A handover can turn the game clock back.
    this.readyAt = Math.min(this.readyAt, now + this.stepMs + RHYTHM_SLACK_MS);
    const canMove = view.phase === 'active' && own.role !== 'turning';
    return canMove && now >= this.readyAt && this.pending.length < MAX_WAITING_STEPS;
  }

  /** The action to send, or null when no step can be taken. `now` is game time. */
  step(view: ArenaView, own: Figure, direction: number, now: number): Action | null {
    const from = this.place(view, own);
    if (!view.self || !this.isReady(view, own, now) || !stepFrom(from, direction)) return null;
    this.stepMs = paceOf(own.role, view.zombies) * TICK_MS * (view.self.waiting > 1 ? EASING : 1);
    this.readyAt = (now - this.readyAt < RHYTHM_SLACK_MS ? this.readyAt : now) + this.stepMs;
    this.lastInput = Math.max(this.lastInput, view.self.input + view.self.waiting) + 1;
    const step: Action = { type: 'step', direction, input: this.lastInput };
    this.pending.push({ step, tick: view.tick });
    return step;
  }

  refused(refusedStep: Action): void {
    this.pending = this.pending.filter(({ step }) => step !== refusedStep);
  }
}
