import {
  isEveryoneDone,
  Refusal,
  refuse,
  seatsOf,
  type Context,
  type MatchEvent,
  type Seat,
  type SeatId,
} from '../../engine';
import { applyDrawing, drawingClosesAt, isDrawingDone, randomPrompt } from '../../pixels';
import { finaleVoters, mayVoteInFinale, nextPhase } from './phases';
import type { Settings } from './settings';
import type { Action, InPhase, Reason, State } from './state';

export function setup(settings: Settings, seats: Seat[], { now, random }: Context): State {
  return {
    phase: 'countdown',
    settings,
    seats: seats.map(({ id }) => id),
    prompt: randomPrompt(random),
    entries: [],
    endsAt: now + settings.countdownSeconds * 1000,
  };
}

export const isOver = (state: State): boolean => state.phase === 'results' && state.over;

export function wakeAt(state: State): number | null {
  if (isOver(state)) return null;
  return state.phase === 'drawing' ? drawingClosesAt(state.drawing) : state.endsAt;
}

export function reduce(
  state: State,
  event: MatchEvent<Action>,
  ctx: Context,
): State | Refusal<Reason> {
  if (event.type === 'wake') return nextPhase(state, ctx);
  const next = event.type === 'action' ? act(state, event.seat, event.action, ctx) : state;
  return next instanceof Refusal || !mayEndEarly(next, ctx) ? next : nextPhase(next, ctx);
}

export const entryOf = ({ entries }: State, member: SeatId | null): number =>
  entries.findIndex(({ seat }) => seat === member);

function act(
  state: State,
  seat: SeatId,
  action: Action,
  { now }: Context,
): State | Refusal<Reason> {
  if (action.type === 'hide') {
    const entry = state.entries[action.entry];
    if (!entry) return refuse('no-such-entry');
    const hidden = { ...entry, hidden: action.hidden };
    return { ...state, entries: state.entries.with(action.entry, hidden) };
  }
  if (action.type === 'vote') {
    if (state.phase === 'voting') return voteInDuel(state, seat, action.entry);
    return state.phase === 'finale' ? voteInFinale(state, seat, action.entry) : refuse('late');
  }
  if (state.phase !== 'drawing') return refuse('not-drawing');
  const drawing = applyDrawing(state.drawing, { seat, action }, now);
  return drawing instanceof Refusal ? drawing : { ...state, drawing };
}

function voteInDuel(
  state: InPhase<'voting'>,
  seat: SeatId,
  choice: number,
): State | Refusal<Reason> {
  const own = entryOf(state, seat);
  const ballot = state.ballots[own];
  if (!ballot) return refuse('not-voting');
  if (ballot.choice !== null) return refuse('already-voted');
  if (choice === own) return refuse('own-picture');
  if (!ballot.pair.includes(choice)) return refuse('no-such-entry');
  return { ...state, ballots: state.ballots.with(own, { ...ballot, choice }) };
}

function voteInFinale(
  state: InPhase<'finale'>,
  voter: SeatId,
  entry: number,
): State | Refusal<Reason> {
  if (!mayVoteInFinale(state, voter)) return refuse('not-voting');
  if (state.votes.some((vote) => vote.voter === voter)) return refuse('already-voted');
  if (entry === entryOf(state, voter)) return refuse('own-picture');
  if (!state.finalists.includes(entry)) return refuse('no-such-entry');
  return { ...state, votes: [...state.votes, { voter, entry }] };
}

function mayEndEarly(state: State, ctx: Context): boolean {
  switch (state.phase) {
    case 'drawing':
      return isDrawingDone(state.drawing, ctx);
    case 'voting': {
      const voted = state.entries.filter((_, id) => state.ballots[id]!.choice !== null);
      return isEveryoneDone(seatsOf(state.entries), seatsOf(voted), ctx);
    }
    case 'finale': {
      const voted = state.votes.map(({ voter }) => voter);
      return isEveryoneDone(finaleVoters(state, ctx), voted, ctx);
    }
    default:
      return false;
  }
}
