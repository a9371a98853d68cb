import { refuse, seatsOf, type Context, type Refusal, type Seat } from '../../engine';
import { drawnIn, freshSprite } from '../../kit/copying/reference';
import { judgeCopies, soleWinner, withCopyHidden } from '../../kit/copying/round';
import { blankSheets, drawingPhase } from '../../kit/drawing';
import { COUNTDOWN_MS, fromPhases, lasting, type Move } from '../../kit/phases';
import type { Settings } from './settings';
import { StateSchema, type Action, type InPhase, type Reason, type State } from './state';

type Rematch = InPhase<'copycat-rematch'>;

/** How long the final score stays once a rematch is off. */
const FAREWELL_MS = 3000;

export function setup(settings: Settings, seats: Seat[], ctx: Context): State {
  const scores = seats.map(({ id }) => ({ seat: id, wins: 0 }));
  const start = { settings, round: 1, scores, used: [], drawn: [], over: false };
  return { ...start, ...lasting(COUNTDOWN_MS, ctx), phase: 'countdown' };
}

export const rules = fromPhases<State, Action, Reason>({
  states: StateSchema,
  key: (state) => `${'closed' in state && state.closed ? 'farewell' : state.phase}:${state.round}`,
  // A round that has not been judged counts for nobody.
  always: { finish: (state, ctx) => callOff(state, [], ctx) },
  phases: {
    countdown: { next: showReference },
    memorize: { next: startCopying },
    drawing: { ...drawingPhase, next: compare },
    'copycat-result': {
      hides: {
        picture: (state, { id, hidden }) =>
          hidden && seatsOf(state.scores).includes(id)
            ? { ...state, copies: withCopyHidden(state.copies, id) }
            : null,
      },
      next: askForRematch,
    },
    'copycat-rematch': {
      on: { rematch: takeAnswer },
      onPresence: (state, _, ctx) => callOffIfHopeless(state, ctx),
      waitsFor: ({ scores, votes, closed }) => ({
        asked: seatsOf(scores),
        done: closed ? [] : seatsOf(votes),
      }),
      early: (state, ctx) =>
        state.votes.length === state.scores.length
          ? { ...state, ...lasting(COUNTDOWN_MS, ctx), phase: 'countdown', round: state.round + 1 }
          : callOff(state, state.votes, ctx),
      next: (state, ctx) =>
        state.closed ? { ...state, over: true } : callOff(state, state.votes, ctx),
      finish: (state, ctx) => (state.closed ? state : callOff(state, [], ctx)),
    },
  },
});

function showReference(state: State, ctx: Context): State {
  const reference = freshSprite(state.used, ctx);
  const used = [...state.used, reference.picture];
  const timer = lasting(state.settings.memoriseSeconds * 1000, ctx);
  return { ...state, ...timer, phase: 'memorize', reference, used };
}

function startCopying(state: InPhase<'memorize'>, ctx: Context): State {
  const sheets = blankSheets(seatsOf(state.scores), state.settings.drawSeconds, 'small', ctx);
  return { ...state, ...sheets, phase: 'drawing' };
}

function compare(state: InPhase<'drawing'>, ctx: Context): State {
  const { reference, drawing, settings } = state;
  const copies = judgeCopies(drawing, reference.picture, settings.strict);
  const winner = soleWinner(copies);
  return {
    ...state,
    ...lasting(settings.resultSeconds * 1000, ctx),
    phase: 'copycat-result',
    copies,
    scores: state.scores.map(({ seat, wins }) => ({ seat, wins: wins + Number(seat === winner) })),
    drawn: [...state.drawn, ...drawnIn(drawing, reference.title)],
  };
}

function askForRematch(state: State, ctx: Context): State {
  const timer = lasting(state.settings.rematchSeconds * 1000, ctx);
  const asking: Rematch = {
    ...state,
    ...timer,
    phase: 'copycat-rematch',
    votes: [],
    closed: false,
  };
  return callOffIfHopeless(asking, ctx);
}

function takeAnswer(
  state: Rematch,
  { seat, action: { yes } }: Move<Action & { type: 'rematch' }>,
  ctx: Context,
): State | Refusal<Reason> {
  if (state.closed) return refuse('late');
  if (seatsOf(state.votes).includes(seat)) return refuse('already-voted');
  return callOffIfHopeless({ ...state, votes: [...state.votes, { seat, yes }] }, ctx);
}

function callOffIfHopeless(state: Rematch, ctx: Context): State {
  const { scores, votes, closed } = state;
  const isHopeless =
    votes.some(({ yes }) => !yes) || scores.some(({ seat }) => ctx.presence(seat) === 'left');
  return isHopeless && !closed ? callOff(state, votes, ctx) : state;
}

function callOff(state: State, votes: Rematch['votes'], ctx: Context): State {
  return { ...state, ...lasting(FAREWELL_MS, ctx), phase: 'copycat-rematch', votes, closed: true };
}
