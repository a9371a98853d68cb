import { edit, isEveryoneDone, Refusal, refuse, seatsOf } from '../../engine';
import type { Context, MatchEvent, Seat, SeatId } from '../../engine';
import { applyDrawing, drawingClosesAt, isDrawingDone } from '../../pixels/submission';
import { ownPrompts } from '../../kit/prompts';
import { findScene } from '../../kit/prompts/built-in';
import {
  asWritten,
  faultIn,
  patiently,
  SHORTEST_BEAT_MS,
  WRITING_GRACE_MS,
} from '../../kit/writing';
import { tidy } from '../../text/tidy';
import { COUNTDOWN_MS, liarsOf, nextPhase, pickersOf, whoPicked } from './phases';
import type { Settings } from './settings';
import { onShow, type Action, type Content, type Prompt, type Reason, type State } from './state';
import { isTruth, languageOf, levelled } from './wording';

type Ctx = Context<Content>;
type Outcome = State | Refusal<Reason>;

const MOST_PLAYERS_FOR_TWO_ROUNDS = 5;

/** Own prompts first, each to somebody other than its author where that can be done. */
function deal(settings: Settings, artists: SeatId[], ctx: Ctx): Prompt[][] {
  const automatic = artists.length > MOST_PLAYERS_FOR_TWO_ROUNDS ? 1 : 2;
  const rounds = settings.rounds === 'auto' ? automatic : Number(settings.rounds);
  const deck = [
    ...ownPrompts(settings, ctx)
      .filter(({ text }) => levelled(text) !== '')
      .map(({ text, author }) => ({ text: asWritten(text), author, isOwn: true })),
    ...ctx.random
      .shuffled(ctx.content.scenes)
      .map(({ text }) => ({ text, author: null, isOwn: false })),
  ];
  return Array.from({ length: rounds }, () => {
    const hand = deck.splice(0, artists.length);
    const order = ctx.random.shuffled(artists);
    hand.forEach(({ author }, at) => {
      if (author !== order[at]) return;
      const other = hand.findIndex((prompt) => prompt.author !== author);
      if (other >= 0) [order[at], order[other]] = [order[other]!, order[at]!];
    });
    return hand.map((prompt, at) => ({ ...prompt, artist: order[at]! }));
  });
}

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const { canvas, drawSeconds, writeSeconds, pickSeconds, resultsSeconds } = settings;
  const artists = seats.map(({ id }) => id);
  return {
    phase: 'countdown',
    settings: { canvas, drawSeconds, writeSeconds, pickSeconds, resultsSeconds },
    players: artists.map((seat) => ({ seat, score: 0 })),
    prompts: deal(settings, artists, ctx),
    round: 0,
    exhibits: [],
    current: 0,
    missed: [],
    leftOut: [],
    startsAt: ctx.now,
    endsAt: ctx.now + COUNTDOWN_MS,
  };
}

export const isOver = (state: State): boolean => state.phase === 'results' && state.over;

export function wakeAt(state: State): number | null {
  if (isOver(state)) return null;
  if (state.phase === 'drawing') return drawingClosesAt(state.drawing);
  return state.endsAt + (state.phase === 'lying' ? WRITING_GRACE_MS : 0);
}

export function reduce(state: State, event: MatchEvent<Action>, ctx: Ctx): Outcome {
  if (event.type === 'wake') return nextPhase(state, ctx);
  const next = event.type === 'action' ? act(state, event.seat, event.action, ctx) : state;
  return next instanceof Refusal || !mayEndEarly(next, ctx) ? next : nextPhase(next, ctx);
}

function mayEndEarly(state: State, ctx: Ctx): boolean {
  const waiting = patiently(ctx, state.missed);
  switch (state.phase) {
    case 'drawing':
      return isDrawingDone(state.drawing, waiting);
    case 'lying':
      return isEveryoneDone(liarsOf(state), seatsOf(state.lies), waiting);
    case 'picking': {
      const pickers = pickersOf(state);
      const done = whoPicked(state.titles).filter((seat) => pickers.includes(seat));
      return isEveryoneDone(pickers, done, waiting);
    }
    default:
      return false;
  }
}

function act(state: State, seat: SeatId, action: Action, ctx: Ctx): Outcome {
  switch (action.type) {
    case 'lie':
      return lie(state, seat, action, ctx);
    case 'pick':
      return pick(state, seat, action.title);
    case 'hide-picture': {
      const { exhibit, hidden } = action;
      if (exhibit > state.current || !state.exhibits[exhibit]) return refuse('not-shown');
      return edit(state, ({ exhibits }) => {
        exhibits[exhibit]!.hidden = hidden;
        // The results show picture and title as one.
        if (state.phase === 'results') exhibits[exhibit]!.titleHidden = hidden;
      });
    }
    case 'hide-title':
      if (!('titles' in state) || !state.titles[action.title]) return refuse('not-shown');
      return edit(state, (draft) => {
        const title = draft.titles[action.title]!;
        title.hidden = action.hidden;
        if (title.isTrue) onShow(draft).titleHidden = action.hidden;
      });
    case 'next':
      if (state.phase !== 'reveal' && state.phase !== 'scores') return refuse('late');
      return ctx.now - state.startsAt < SHORTEST_BEAT_MS
        ? refuse('too-soon')
        : nextPhase(state, ctx);
    default: {
      if (state.phase !== 'drawing') return refuse('late');
      const drawing = applyDrawing(state.drawing, { seat, action }, ctx.now);
      return drawing instanceof Refusal ? drawing : { ...state, drawing };
    }
  }
}

function lie(
  state: State,
  seat: SeatId,
  action: Extract<Action, { type: 'lie' }>,
  ctx: Ctx,
): Outcome {
  if (state.phase !== 'lying') return refuse('late');
  if (!liarsOf(state).includes(seat)) return refuse('knows-truth');
  if (seatsOf(state.lies).includes(seat)) return refuse('already-written');
  const typed = tidy(action.text);
  const fault = levelled(typed) === '' ? 'no-words' : faultIn(typed);
  if (fault) return refuse(fault);
  if (isTruth(typed, onShow(state).prompt.text)) return refuse('is-truth');
  const scene = action.language === null && findScene(ctx.content, typed);
  const told = scene
    ? { text: scene.text, language: null }
    : { text: asWritten(typed), language: languageOf(typed) ?? action.language ?? 'en' };
  return { ...state, lies: [...state.lies, { seat, ...told }] };
}

function pick(state: State, seat: SeatId, id: number): Outcome {
  if (state.phase !== 'picking') return refuse('late');
  const { artist, author } = onShow(state).prompt;
  const title = state.titles[id];
  if (seat === artist || seat === author) return refuse('knows-truth');
  if (whoPicked(state.titles).includes(seat)) return refuse('already-picked');
  if (!title || title.hidden) return refuse('not-shown');
  if (title.liars.includes(seat)) return refuse('own-title');
  return {
    ...state,
    titles: state.titles.with(id, { ...title, pickers: [...title.pickers, seat] }),
  };
}
