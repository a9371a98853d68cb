import {
  Refusal,
  refuse,
  type Context,
  type Localised,
  type MatchEvent,
  type Seat,
  type SeatId,
} from '../../engine';
import {
  applyDrawing,
  isDrawingDone,
  startDrawing,
  validSubmissions,
  type Drawing,
} from '../../pixels/submission';
import { COUNTDOWN_MS, judgeCopies, lasting, withCopyHidden } from '../shared/copying/round';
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
    stage: { phase: 'countdown', ...lasting(COUNTDOWN_MS, now) },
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
  const { stage } = state;
  const { action } = event;
  if (action.type === 'hide') return hide(state, action.seat, ctx);
  if (!('drawing' in stage)) return refuse('late');
  const drawing = applyDrawing(stage.drawing, { ...event, action }, ctx.now);
  return drawing instanceof Refusal ? drawing : { ...state, stage: { ...stage, drawing } };
}

function nextStage(state: State, ctx: Context): State {
  const { stage, settings } = state;
  const { now } = ctx;
  switch (stage.phase) {
    case 'countdown': {
      const drawing = startDrawing(state.alive, now, settings.originalSeconds * 1000);
      return { ...state, stage: { phase: 'royale-initial-drawing', drawing } };
    }
    case 'royale-initial-drawing': {
      const originals = validSubmissions(stage.drawing).map(({ seat, picture }) => ({
        seat,
        picture,
      }));
      const drawn = drawnIn(stage.drawing, ORIGINAL_TITLE);
      return showReference({ ...state, round: 1, originals, drawn }, ctx);
    }
    case 'royale-show-reference': {
      const { reference } = stage;
      const artists = state.alive.filter((seat) => seat !== reference.author);
      const drawing = startDrawing(artists, now, settings.drawSeconds * 1000);
      return { ...state, stage: { phase: 'royale-drawing', reference, drawing } };
    }
    case 'royale-drawing':
      return judge(state, stage, ctx);
    case 'royale-results': {
      if (isFinale(state.alive.length)) {
        return {
          ...state,
          stage: { phase: 'royale-winner', ...lasting(settings.winnerSeconds * 1000, now) },
        };
      }
      return showReference({ ...state, round: state.round + 1, alive: unplaced(state) }, ctx);
    }
    case 'royale-winner':
      return { ...state, over: true };
  }
}

/** Those who are still in once this round's cut is made. */
export const unplaced = ({ alive, standings }: State): SeatId[] =>
  alive.filter((seat) => !standings.some((standing) => standing.seat === seat));

const drawnIn = (drawing: Drawing, title: Localised): State['drawn'] =>
  validSubmissions(drawing).map(({ seat, picture }) => ({ seat, picture, title }));

function showReference(state: State, ctx: Context): State {
  const reference = pickReference(state, ctx);
  const span = lasting(state.settings.memoriseSeconds * 1000, ctx.now);
  const used = [...state.used, reference.picture];
  return { ...state, used, stage: { phase: 'royale-show-reference', ...span, reference } };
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
