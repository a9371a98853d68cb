import {
  isEveryoneDone,
  Refusal,
  refuse,
  seatsOf,
  type Context,
  type MatchEvent,
  type Seat,
} from '../../engine';
import { isDrawingDone } from '../../pixels/submission';
import { drawnIn, freshSprite } from '../../kit/copying/reference';
import { judgeCopies, soleWinner, withCopyHidden } from '../../kit/copying/round';
import {
  copyStage,
  countdown,
  lasting,
  memoriseStage,
  takeDrawing,
} from '../../kit/copying/stages';
import type { Settings } from './settings';
import type { Action, Reason, Stage, State } from './state';

/** How long the final score stays once a rematch is off. */
const FAREWELL_MS = 3000;

export function setup(settings: Settings, seats: Seat[], { now }: Context): State {
  const scores = seats.map(({ id }) => ({ seat: id, wins: 0 }));
  return { settings, round: 1, scores, used: [], drawn: [], over: false, stage: countdown(now) };
}

export function reduce(
  state: State,
  event: MatchEvent<Action>,
  ctx: Context,
): State | Refusal<Reason> {
  const next =
    event.type === 'action'
      ? act(state, event, ctx)
      : event.type === 'wake'
        ? wake(state, ctx)
        : state;
  return next instanceof Refusal ? next : endIfSettled(next, ctx);
}

function act(
  state: State,
  event: MatchEvent<Action> & { type: 'action' },
  ctx: Context,
): State | Refusal<Reason> {
  const { stage } = state;
  const { seat, action } = event;
  switch (action.type) {
    case 'draft':
    case 'submit':
      return takeDrawing(state, { ...event, action }, ctx.now);
    case 'hide':
      if (stage.phase !== 'copycat-result') return refuse('late');
      if (!seatsOf(state.scores).includes(action.seat)) return refuse('malformed');
      return { ...state, stage: { ...stage, copies: withCopyHidden(stage.copies, action.seat) } };
    case 'rematch':
      if (stage.phase !== 'copycat-rematch' || stage.closed) return refuse('late');
      if (stage.votes.some((vote) => vote.seat === seat)) return refuse('already-voted');
      return { ...state, stage: { ...stage, votes: [...stage.votes, { seat, yes: action.yes }] } };
  }
}

function wake(state: State, ctx: Context): State {
  const { stage, settings } = state;
  const { now } = ctx;
  switch (stage.phase) {
    case 'countdown': {
      const reference = freshSprite(state.used, ctx.random);
      const used = [...state.used, reference.picture];
      return { ...state, used, stage: memoriseStage('memorize', reference, settings, now) };
    }
    case 'memorize': {
      const artists = seatsOf(state.scores);
      return { ...state, stage: copyStage('drawing', stage.reference, artists, settings, now) };
    }
    case 'drawing':
      return compare(state, stage, now);
    case 'copycat-result': {
      const span = lasting(settings.rematchSeconds * 1000, now);
      return { ...state, stage: { phase: 'copycat-rematch', ...span, votes: [], closed: false } };
    }
    case 'copycat-rematch':
      return stage.closed ? { ...state, over: true } : callOff(state, stage.votes, now);
  }
}

function endIfSettled(state: State, ctx: Context): State {
  const { stage } = state;
  if (stage.phase === 'drawing' && isDrawingDone(stage.drawing, ctx))
    return compare(state, stage, ctx.now);
  if (stage.phase !== 'copycat-rematch' || stage.closed) return state;

  const seats = seatsOf(state.scores);
  const voted = seatsOf(stage.votes);
  const declined = stage.votes.some(({ yes }) => !yes);
  if (declined || seats.some((seat) => ctx.presence(seat) === 'left')) {
    return callOff(state, stage.votes, ctx.now);
  }
  if (seats.every((seat) => voted.includes(seat)))
    return { ...state, round: state.round + 1, stage: countdown(ctx.now) };
  return isEveryoneDone(seats, voted, ctx) ? callOff(state, stage.votes, ctx.now) : state;
}

function compare(state: State, { reference, drawing }: Stage<'drawing'>, now: number): State {
  const copies = judgeCopies(drawing, reference.picture, state.settings.strict);
  const winner = soleWinner(copies);
  const span = lasting(state.settings.resultSeconds * 1000, now);
  return {
    ...state,
    scores: state.scores.map(({ seat, wins }) => ({
      seat,
      wins: wins + (seat === winner ? 1 : 0),
    })),
    drawn: [...state.drawn, ...drawnIn(drawing, reference.title)],
    stage: { phase: 'copycat-result', ...span, reference, copies },
  };
}

function callOff(state: State, votes: Stage<'copycat-rematch'>['votes'], now: number): State {
  const span = lasting(FAREWELL_MS, now);
  return { ...state, stage: { phase: 'copycat-rematch', ...span, votes, closed: true } };
}

/** A round that has not been judged counts for nobody. */
export function finish(state: State, { now }: Context): State {
  const { stage } = state;
  return stage.phase === 'copycat-rematch' && stage.closed ? state : callOff(state, [], now);
}
