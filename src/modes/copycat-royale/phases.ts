import { seatsOf, type Context, type Seat, type SeatId } from '../../engine';
import { validSubmissions } from '../../pixels/submission';
import { drawnIn } from '../../kit/copying/reference';
import { judgeCopies, withCopyHidden } from '../../kit/copying/round';
import { blankSheets, drawingPhase } from '../../kit/drawing';
import type { HideAction } from '../../kit/hiding';
import { COUNTDOWN_MS, fromPhases, lasting } from '../../kit/phases';
import { resultsPhase } from '../../kit/results';
import { cutSize, finalPlaces, isFinale, withTiesBroken } from './cut';
import { pickReference } from './pool';
import type { Settings } from './settings';
import { StateSchema, type Action, type InPhase, type Reason, type State } from './state';
import { copyTitle, ORIGINAL_TITLE } from './titles';

export const setup = (settings: Settings, seats: Seat[], ctx: Context): State => ({
  phase: 'countdown',
  ...lasting(COUNTDOWN_MS, ctx),
  settings,
  round: 0,
  alive: seats.map(({ id }) => id),
  standings: [],
  originals: [],
  hidden: [],
  used: [],
  drawn: [],
  over: false,
});

export const rules = fromPhases<State, Action, Reason>({
  states: StateSchema,
  // Not the round's number: a hidden reference is replaced within the same round.
  key: ({ phase, used }) => `${phase}:${used.length}`,
  always: { finish: shareCrown },
  phases: {
    countdown: { next: startOriginals },
    'royale-initial-drawing': {
      ...drawingPhase,
      next: (state, ctx) => nextRound(withOriginals(state), ctx),
      finish: (state, ctx) => shareCrown(withOriginals(state), ctx),
    },
    'royale-show-reference': { hides: { picture: hideReference }, next: startCopying },
    'royale-drawing': { ...drawingPhase, next: judge },
    'royale-results': {
      hides: { picture: hideInResults },
      next: (state, ctx) => (isFinale(state.alive.length) ? crown : nextRound)(state, ctx),
    },
    'royale-winner': { ...resultsPhase, hides: { picture: hideOriginal } },
  },
});

/** Those who are still in once this round's cut is made. */
export const unplaced = ({ alive, standings }: State): SeatId[] =>
  alive.filter((seat) => !seatsOf(standings).includes(seat));

function startOriginals(state: State, ctx: Context): State {
  const sheets = blankSheets(state.alive, state.settings.originalSeconds, 'small', ctx);
  return { ...state, ...sheets, phase: 'royale-initial-drawing' };
}

function withOriginals(state: InPhase<'royale-initial-drawing'>): State {
  const originals = validSubmissions(state.drawing).map(({ seat, picture }) => ({ seat, picture }));
  return { ...state, originals, drawn: drawnIn(state.drawing, ORIGINAL_TITLE) };
}

function nextRound(state: State, ctx: Context): State {
  return showReference({ ...state, round: state.round + 1, alive: unplaced(state) }, ctx);
}

function showReference(state: State, ctx: Context): State {
  const reference = pickReference(state, ctx);
  const used = [...state.used, reference.picture];
  const timer = lasting(state.settings.memoriseSeconds * 1000, ctx);
  return { ...state, ...timer, phase: 'royale-show-reference', reference, used };
}

function startCopying(state: InPhase<'royale-show-reference'>, ctx: Context): State {
  const artists = state.alive.filter((seat) => seat !== state.reference.author);
  const sheets = blankSheets(artists, state.settings.drawSeconds, 'small', ctx);
  return { ...state, ...sheets, phase: 'royale-drawing' };
}

function judge(state: InPhase<'royale-drawing'>, ctx: Context): State {
  const { alive, round, settings, reference, drawing } = state;
  const copies = withTiesBroken(judgeCopies(drawing, reference.picture, settings.strict), ctx);
  const cut = cutSize(alive.length);
  const placed = isFinale(alive.length) ? copies : copies.slice(-cut);
  return {
    ...state,
    ...lasting(settings.resultSeconds * 1000, ctx),
    phase: 'royale-results',
    copies,
    cut,
    standings: [...finalPlaces(placed, alive.length - placed.length, round), ...state.standings],
    drawn: [...state.drawn, ...drawnIn(drawing, copyTitle(reference))],
  };
}

function crown(state: State, ctx: Context): State {
  return { ...state, ...lasting(state.settings.winnerSeconds * 1000, ctx), phase: 'royale-winner' };
}

/** When the owner ends the match, all who are still in share first place. */
function shareCrown(state: State, ctx: Context): State {
  const { round, standings } = state;
  const stillIn = unplaced(state).map((seat) => ({ seat, place: 1, round, accuracy: null }));
  return crown({ ...state, standings: [...stillIn, ...standings] }, ctx);
}

/** The action's id is a seat. That player's original is out of the match for good. */
function hideOriginal<Now extends State>(state: Now, { id, hidden }: HideAction): Now | null {
  if (!hidden || ![...state.alive, ...seatsOf(state.standings)].includes(id)) return null;
  return state.hidden.includes(id) ? state : { ...state, hidden: [...state.hidden, id] };
}

function hideReference(
  state: InPhase<'royale-show-reference'>,
  action: HideAction,
  ctx: Context,
): State | null {
  const next = hideOriginal(state, action);
  return next?.reference.author === action.id ? showReference(next, ctx) : next;
}

function hideInResults(state: InPhase<'royale-results'>, action: HideAction): State | null {
  const next = hideOriginal(state, action);
  const { reference, copies } = state;
  const shown = reference.author === action.id ? { ...reference, picture: null } : reference;
  return next && { ...next, reference: shown, copies: withCopyHidden(copies, action.id) };
}
