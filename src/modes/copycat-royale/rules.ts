import {
  Refusal,
  refuse,
  type Context,
  type MatchEvent,
  type Seat,
  type SeatId,
} from '../../engine';
import { isDrawingDone, startDrawing, validSubmissions } from '../../pixels/submission';
import { drawnIn } from '../../kit/copying/reference';
import { judgeCopies, withCopyHidden } from '../../kit/copying/round';
import {
  copyStage,
  countdown,
  lasting,
  memoriseStage,
  takeDrawing,
} from '../../kit/copying/stages';
import { cutSize, isFinale, standingsOf, withTiesBroken } from './cut';
import { pickReference } from './pool';
import type { Settings } from './settings';
import type { Action, Reason, Stage, State } from './state';
import { copyTitle, ORIGINAL_TITLE } from './titles';

export function setup(settings: Settings, seats: Seat[], { now }: Context): State {
  return {
    settings,
    round: 0,
    alive: seats.map(({ id }) => id),
    standings: [],
    originals: [],
    hidden: [],
    used: [],
    drawn: [],
    over: false,
    stage: countdown(now),
  };
}

export function reduce(
  state: State,
  event: MatchEvent<Action>,
  ctx: Context,
): State | Refusal<Reason> {
  if (event.type === 'wake') return nextStage(state, ctx);
  const next = event.type === 'action' ? act(state, event, ctx) : state;
  if (next instanceof Refusal) return next;
  return 'drawing' in next.stage && isDrawingDone(next.stage.drawing, ctx)
    ? nextStage(next, ctx)
    : next;
}

function act(
  state: State,
  event: MatchEvent<Action> & { type: 'action' },
  ctx: Context,
): State | Refusal<Reason> {
  const { action } = event;
  if (action.type === 'hide') return hide(state, action.seat, ctx);
  return takeDrawing(state, { ...event, action }, ctx.now);
}

function nextStage(state: State, ctx: Context): State {
  const { stage, settings } = state;
  const { now } = ctx;
  switch (stage.phase) {
    case 'countdown': {
      const drawing = startDrawing(state.alive, now, settings.originalSeconds * 1000);
      return { ...state, stage: { phase: 'royale-initial-drawing', drawing } };
    }
    case 'royale-initial-drawing':
      return showReference({ ...withOriginals(state, stage), round: 1 }, ctx);
    case 'royale-show-reference': {
      const { reference } = stage;
      const artists = state.alive.filter((seat) => seat !== reference.author);
      return { ...state, stage: copyStage('royale-drawing', reference, artists, settings, now) };
    }
    case 'royale-drawing':
      return judge(state, stage, ctx);
    case 'royale-results':
      if (isFinale(state.alive.length)) return crown(state, now);
      return showReference({ ...state, round: state.round + 1, alive: unplaced(state) }, ctx);
    case 'royale-winner':
      return { ...state, over: true };
  }
}

function withOriginals(state: State, { drawing }: Stage<'royale-initial-drawing'>): State {
  const originals = validSubmissions(drawing).map(({ seat, picture }) => ({ seat, picture }));
  return { ...state, originals, drawn: drawnIn(drawing, ORIGINAL_TITLE) };
}

const crown = (state: State, now: number): State => ({
  ...state,
  stage: { phase: 'royale-winner', ...lasting(state.settings.winnerSeconds * 1000, now) },
});

/** All who are still in share the crown. */
export function finish(state: State, { now }: Context): State {
  const { stage, round, standings } = state;
  if (stage.phase === 'royale-winner') return state;
  const stillIn = unplaced(state).map((seat) => ({ seat, place: 1, round, accuracy: null }));
  const drawn = stage.phase === 'royale-initial-drawing' ? withOriginals(state, stage) : state;
  return crown({ ...drawn, standings: [...stillIn, ...standings] }, now);
}

/** Those who are still in once this round's cut is made. */
export const unplaced = ({ alive, standings }: State): SeatId[] =>
  alive.filter((seat) => !standings.some((standing) => standing.seat === seat));

function showReference(state: State, ctx: Context): State {
  const reference = pickReference(state, ctx);
  const stage = memoriseStage('royale-show-reference', reference, state.settings, ctx.now);
  const used = [...state.used, reference.picture];
  return { ...state, used, stage };
}

function judge(state: State, { reference, drawing }: Stage<'royale-drawing'>, ctx: Context): State {
  const { alive, round, settings } = state;
  const copies = withTiesBroken(judgeCopies(drawing, reference.picture, settings.strict), ctx);
  const cut = cutSize(alive.length);
  const placed = isFinale(alive.length) ? copies : copies.slice(-cut);
  const span = lasting(settings.resultSeconds * 1000, ctx.now);
  return {
    ...state,
    standings: [...standingsOf(placed, alive.length - placed.length, round), ...state.standings],
    drawn: [...state.drawn, ...drawnIn(drawing, copyTitle(reference))],
    stage: { phase: 'royale-results', ...span, reference, copies, cut },
  };
}

/** Hides what is on show of that seat, and takes its original out of the match. */
function hide(state: State, seat: SeatId, ctx: Context): State | Refusal<Reason> {
  const { stage } = state;
  const isPlayer =
    state.alive.includes(seat) || state.standings.some((standing) => standing.seat === seat);
  if (!isPlayer) return refuse('malformed');
  const next = state.hidden.includes(seat) ? state : { ...state, hidden: [...state.hidden, seat] };
  switch (stage.phase) {
    case 'royale-show-reference':
      return stage.reference.author === seat ? showReference(next, ctx) : next;
    case 'royale-results': {
      const reference =
        stage.reference.author === seat ? { ...stage.reference, picture: null } : stage.reference;
      return {
        ...next,
        stage: { ...stage, reference, copies: withCopyHidden(stage.copies, seat) },
      };
    }
    case 'royale-winner':
      return next;
    default:
      return refuse('late');
  }
}
