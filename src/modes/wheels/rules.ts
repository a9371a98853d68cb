import {
  clone,
  edit,
  isEveryoneDone,
  Refusal,
  refuse,
  type Context,
  type MatchEvent,
  type Seat,
} from '../../engine';
import { other, SLOTS, type Pair, type Slot } from './board';
import { MAX_SPINS } from './panels';
import { endEarly, endGame, endIfDecided, endPhase, firstState, spin } from './phases';
import type { Settings } from './settings';
import type { Action, Reason, State } from './state';

const FORFEIT_MS = 60_000;

const PHASE_OF: Record<Action['type'], State['phase']> = {
  pick: 'picking',
  spin: 'spinning',
  lock: 'spinning',
  confirm: 'spinning',
  skip: 'resolving',
  rematch: 'results',
};

const isPlaying = (state: State): boolean => state.outcome === null;

export function setup(settings: Settings, seats: Seat[], ctx: Context): State | Refusal<Reason> {
  return seats.length === 2 ? firstState(settings, seats as Pair<Seat>, ctx) : refuse('needs-two');
}

export function wakeAt(state: State): number | null {
  if (state.phase === 'over') return null;
  const forfeits = isPlaying(state) ? state.forfeitAt.filter((time) => time !== null) : [];
  return Math.min(state.endsAt, ...forfeits);
}

export function reduce(
  state: State,
  event: MatchEvent<Action>,
  ctx: Context,
): State | Refusal<Reason> {
  if (event.type === 'wake') return edit(state, (draft) => wake(draft, ctx));
  const side = SLOTS.find((slot) => state.seats[slot] === event.seat);
  if (side === undefined) return event.type === 'action' ? refuse('not-seated') : state;
  const draft = clone(state);
  if (event.type === 'action') {
    const refusal = act(draft, side, event.action, ctx);
    if (refusal) return refusal;
  } else {
    notePresence(draft, side, ctx);
  }
  if (!forfeit(draft, ctx.now) && mayEndEarly(draft, ctx)) endPhase(draft, ctx);
  return draft;
}

/** The crowns are compared, after the round on show if its wheels have stopped. */
export function finish(state: State, { now }: Context): State {
  return isPlaying(state) ? edit(state, (draft) => endEarly(draft, now)) : state;
}

function wake(state: State, ctx: Context): void {
  if (!forfeit(state, ctx.now) && ctx.now >= state.endsAt) endPhase(state, ctx);
}

function act(state: State, side: Slot, action: Action, ctx: Context): Refusal<Reason> | null {
  if (state.phase !== PHASE_OF[action.type]) return refuse('out-of-turn');
  const hand = state.hands[side];
  if (action.type === 'spin' && hand.spins >= MAX_SPINS) return refuse('no-spins-left');
  if (state.done[side] && action.type !== 'rematch') return refuse('already-done');
  switch (action.type) {
    case 'pick':
      if (action.lineUp[0] === action.lineUp[1]) return refuse('twins');
      state.picks[side] = action.lineUp;
      break;
    case 'spin':
      if (hand.locks.every(Boolean)) return refuse('all-locked');
      spin(hand, ctx.random);
      if (hand.spins < MAX_SPINS) return null;
      break;
    case 'lock':
      if (!hand.faces) return refuse('spin-first');
      hand.locks[action.wheel] = action.locked;
      return null;
    case 'confirm':
      if (!hand.faces) return refuse('spin-first');
      break;
    case 'rematch':
      state.wantsRematch[side] = action.wanted;
      // A bot goes along with the person it plays.
      if (state.bots[other(side)]) {
        state.wantsRematch[other(side)] = action.wanted;
        state.done[other(side)] = true;
      }
  }
  state.done[side] = true;
  return null;
}

function notePresence(state: State, side: Slot, ctx: Context): void {
  const presence = ctx.presence(state.seats[side]);
  if (presence === 'left') state.forfeitAt[side] = ctx.now;
  else if (presence === 'away') state.forfeitAt[side] ??= ctx.now + FORFEIT_MS;
  else state.forfeitAt[side] = null;
  if (state.forfeitAt[side] !== null) state.wantsRematch[side] = false;
}

/** Ends the game if someone has stayed away too long, and says whether it did. */
function forfeit(state: State, now: number): boolean {
  const staying = SLOTS.filter((side) => (state.forfeitAt[side] ?? Infinity) > now);
  if (!isPlaying(state) || staying.length === 2) return false;
  if (!endIfDecided(state, now)) endGame(state, { winner: staying[0] ?? null, by: 'forfeit' }, now);
  return true;
}

/** Nobody waits for a player who is not here, but a bot hurries no one. */
function mayEndEarly(state: State, ctx: Context): boolean {
  if (state.done.every(Boolean)) return true;
  const peopleDone = state.seats.filter((_, side) => state.done[side] && !state.bots[side]);
  return isEveryoneDone(state.seats, peopleDone, ctx);
}
