import type { Cell } from './arena';
import { ARENAS } from './arenas';
import { TICK_MS, courseOf, isStill } from './pace';
import { MAX_WAITING_STEPS } from './state';
import type { Action, ArenaView, Figure, Move } from './state';

/** A move that this many ticks have not confirmed was lost, as in a handover. */
const GIVE_UP_TICKS = 20;
/** A frame that comes this late still keeps the rhythm of a run. */
const RHYTHM_SLACK_MS = 60;
/** While steps pile up at the host, the next ones take this much longer, so that it catches up. */
const EASING = 1.25;

/**
 * Takes a player's moves at once, ahead of the host. Their place is always the host's last word
 * plus the moves that it has not confirmed, so a wrong guess mends itself with the next view.
 */
export class Prediction {
  /** How long the latest move takes. */
  stepMs = TICK_MS;
  private pending: { move: Action; tick: number }[] = [];
  private lastInput = 0;
  private readyAt = -Infinity;

  /** Where to show the player, whose figure in `view` is `own`. */
  place(view: ArenaView, own: Figure): Cell {
    const done = view.self?.input ?? 0;
    this.pending = this.pending.filter(
      ({ move, tick }) => !isStill(own) && move.input > done && view.tick - tick < GIVE_UP_TICKS,
    );
    return this.pending.reduce<Cell>(
      (cell, { move }) => courseFrom(view, own, cell, move).path.at(-1) ?? cell,
      own,
    );
  }

  /** The step to send, or null when none can be taken. `now` is game time. */
  step(view: ArenaView, own: Figure, direction: number, now: number): Action | null {
    // A handover can turn the game clock back.
    this.readyAt = Math.min(this.readyAt, now + this.stepMs + RHYTHM_SLACK_MS);
    return now < this.readyAt ? null : this.take(view, own, { type: 'step', direction }, now);
  }

  /** The dash or lunge to send, or null when there is none to be had. */
  burst(view: ArenaView, own: Figure, direction: number, now: number): Action | null {
    this.place(view, own);
    const isCharged = view.night && view.self && view.tick >= view.self.burstAt;
    if (!isCharged || this.pending.some(({ move }) => move.type === 'burst')) return null;
    return this.take(view, own, { type: 'burst', direction }, now);
  }

  refused(refusedMove: Action): void {
    this.pending = this.pending.filter(({ move }) => move !== refusedMove);
  }

  private take(view: ArenaView, own: Figure, wish: Wish, now: number): Action | null {
    const { path, ticks } = courseFrom(view, own, this.place(view, own), wish);
    const canMove = view.phase === 'active' && !isStill(own) && path.length > 0;
    if (!view.self || !canMove || this.pending.length >= MAX_WAITING_STEPS) return null;
    this.stepMs = ticks * TICK_MS * (view.self.waiting > 1 ? EASING : 1);
    const isInRhythm = now >= this.readyAt && now - this.readyAt < RHYTHM_SLACK_MS;
    this.readyAt = (isInRhythm ? this.readyAt : now) + this.stepMs;
    this.lastInput = Math.max(this.lastInput, view.self.input + view.self.waiting) + 1;
    const move = { ...wish, input: this.lastInput, seen: view.tick };
    this.pending.push({ move, tick: view.tick });
    return move;
  }
}

type Wish = Pick<Move, 'type' | 'direction'>;

const courseFrom = (
  { arena, hordePace }: ArenaView,
  own: Figure,
  { x, y }: Cell,
  wish: Wish,
): ReturnType<typeof courseOf> => courseOf(ARENAS[arena], hordePace, { ...own, x, y }, wish);
