import { edit, isEveryoneDone, Refusal, refuse, seatsOf } from '../../engine';
import type { Context, MatchEvent, Seat, SeatId } from '../../engine';
import { applyDrawing, drawingClosesAt, isDrawingDone } from '../../pixels/submission';
import { findScene, type SceneContent } from '../../kit/prompts/built-in';
import {
  asWritten,
  faultIn,
  patiently,
  SHORTEST_BEAT_MS,
  WRITING_GRACE_MS,
} from '../../kit/writing';
import { tidy } from '../../text/tidy';
import { isRevealed, nextBeat } from './reveal';
import type { Settings } from './settings';
import type { Action, Reason, State } from './state';
import { endTurn, startTurn } from './turns';

type Ctx = Context<SceneContent>;
type Outcome = State | Refusal<Reason>;

const COUNTDOWN_MS = 3000;

export function setup(settings: Settings, seats: Seat[], { now, random }: Ctx): State {
  return {
    phase: 'countdown',
    settings,
    seats: random.shuffled(seats.map(({ id }) => id)),
    chains: seats.map(() => []),
    turn: 0,
    missed: [],
    startsAt: now,
    endsAt: now + COUNTDOWN_MS,
  };
}

export const isOver = (state: State): boolean => state.phase === 'results' && state.over;

export function wakeAt(state: State): number | null {
  if (isOver(state)) return null;
  if (state.phase === 'drawing') return drawingClosesAt(state.drawing);
  return state.endsAt + ('lines' in state ? WRITING_GRACE_MS : 0);
}

export function reduce(state: State, event: MatchEvent<Action>, ctx: Ctx): Outcome {
  if (event.type === 'wake') return moveOn(state, ctx);
  const next = event.type === 'action' ? act(state, event.seat, event.action, ctx) : state;
  return next instanceof Refusal || !isTurnDone(next, ctx) ? next : moveOn(next, ctx);
}

function moveOn(state: State, ctx: Ctx): State {
  switch (state.phase) {
    case 'countdown':
      return startTurn(state, ctx);
    case 'reveal':
      return nextBeat(state, ctx.now);
    case 'results':
      return { ...state, over: true };
    default:
      return endTurn(state, ctx);
  }
}

function isTurnDone(state: State, ctx: Ctx): boolean {
  const waiting = patiently(ctx, state.missed);
  if (state.phase === 'drawing') return isDrawingDone(state.drawing, waiting);
  return 'lines' in state && isEveryoneDone(state.seats, seatsOf(state.lines), waiting);
}

function act(state: State, seat: SeatId, action: Action, ctx: Ctx): Outcome {
  switch (action.type) {
    case 'write':
      return write(state, seat, action.text, ctx);
    case 'heart':
      return heart(state, seat, action.chain, action.step);
    case 'hide': {
      const { chain, step, hidden } = action;
      if (!isRevealed(state, chain, step)) return refuse('not-revealed');
      return edit(state, ({ chains }) => (chains[chain]![step]!.hidden = hidden));
    }
    case 'next':
      if (state.phase !== 'reveal') return refuse('late');
      return ctx.now - state.startsAt < SHORTEST_BEAT_MS ? refuse('too-soon') : moveOn(state, ctx);
    default: {
      if (state.phase !== 'drawing') return refuse('late');
      const drawing = applyDrawing(state.drawing, { seat, action }, ctx.now);
      return drawing instanceof Refusal ? drawing : { ...state, drawing };
    }
  }
}

function write(state: State, seat: SeatId, typed: string, { content }: Ctx): Outcome {
  if (!('lines' in state)) return refuse('late');
  if (seatsOf(state.lines).includes(seat)) return refuse('already-written');
  const fault = faultIn(typed);
  if (fault) return refuse(fault);
  // A suggestion that was taken as it is reaches the next player in their own language.
  const line = findScene(content, tidy(typed))?.text ?? asWritten(tidy(typed));
  return { ...state, lines: [...state.lines, { seat, line }] };
}

function heart(state: State, giver: SeatId, chain: number, step: number): Outcome {
  if (state.phase !== 'reveal') return refuse('late');
  if (!isRevealed(state, chain, step)) return refuse('not-revealed');
  const { seat, hearts } = state.chains[chain]![step]!;
  if (seat === giver) return refuse('own-step');
  if (hearts.includes(giver)) return refuse('already-hearted');
  const steps = state.chains[chain]!;
  const hearted = steps.with(step, { ...steps[step]!, hearts: [...hearts, giver] });
  return { ...state, chains: state.chains.with(chain, hearted) };
}
