import { ranked, Refusal, refuse, seatsOf } from '../../engine';
import type { MatchEvent, Placing, Result, Seat, SeatId } from '../../engine';
import { isValidPicture } from '../../pixels';
import type { OwnWork } from '../../kit/drawing/record';
import { giveHint, guess, hideGuess, nextHintAt, paint } from './guessing';
import { artistPoints } from './scoring';
import type { Settings } from './settings';
import type { Action, InTurn, Reason, State } from './state';
import {
  ARTIST_AWAY_MS,
  endIfSolved,
  endTurn,
  isBenched,
  newPlayer,
  startCountdown,
  startGuessing,
  startTurn,
  withPlayer,
  withTurnsFor,
  type Ctx,
} from './turns';

type ActionEvent = Extract<MatchEvent<Action>, { type: 'action' }>;

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const order = ctx.random.shuffled(seats.map(({ id }) => id));
  return startTurn(
    {
      settings,
      players: seats.map(({ id }) => newPlayer(id)),
      bots: seats.filter(({ bot }) => bot).map(({ id }) => id),
      queue: Array.from({ length: settings.laps }, () => order).flat(),
      offered: [],
      finished: [],
    },
    ctx,
  );
}

/** They can guess at once, and draw at the end of each lap. */
export function seatLatecomer(state: State, seat: SeatId): State | null {
  if (state.phase === 'pixelguesser-results') return null;
  const players = [...state.players, newPlayer(seat)];
  return { ...state, players, queue: withTurnsFor(seat, state.queue) };
}

/** A word that is being guessed counts as if its time were up. */
export function finish(state: State, ctx: Ctx): State {
  if (state.phase === 'pixelguesser-results') return state;
  const counted = state.phase === 'guessing' ? endTurn(state, 'time', ctx) : state;
  return startTurn({ ...counted, queue: [] }, ctx);
}

/** Those who know the word may talk about it only among themselves. */
export function chatAudience(state: State, seat: SeatId): SeatId[] | null {
  if (!isInTurn(state)) return null;
  const knowing = [state.artist, ...(state.phase === 'guessing' ? seatsOf(state.solved) : [])];
  return knowing.includes(seat) ? knowing : null;
}

const isInTurn = (state: State): state is InTurn => 'artist' in state;

export const isOver = (state: State): boolean =>
  state.phase === 'pixelguesser-results' && state.over;

/** From 1. A reveal still belongs to the turn that it ends. */
export const turnNumber = (state: State): number => state.finished.length + Number(isInTurn(state));

export function wakeAt(state: State): number | null {
  if (!isInTurn(state)) return isOver(state) ? null : state.endsAt;
  const hintAt = state.phase === 'guessing' ? nextHintAt(state) : Infinity;
  return Math.min(state.endsAt, state.givenUpAt ?? Infinity, state.startBy ?? Infinity, hintAt);
}

export function reduce(state: State, event: MatchEvent<Action>, ctx: Ctx): State | Refusal<Reason> {
  if (event.type === 'wake') return wake(state, ctx);
  const { seat, type } = event;
  const awake = type === 'action' || type === 'back' ? offTheBench(state, seat) : state;
  const next = event.type === 'action' ? act(awake, event, ctx) : notice(awake, seat, ctx);
  return next instanceof Refusal || next.phase !== 'guessing' ? next : endIfSolved(next, ctx);
}

function offTheBench(state: State, seat: SeatId): State {
  if (!isBenched(state, seat)) return state;
  return { ...state, players: withPlayer(state.players, seat, () => ({ benched: false })) };
}

function wake(state: State, ctx: Ctx): State {
  if (isInTurn(state) && ctx.now >= (state.givenUpAt ?? Infinity)) {
    return endTurn(state, 'artist-left', ctx);
  }
  if (isInTurn(state) && ctx.now >= (state.startBy ?? Infinity)) {
    return endTurn(state, 'artist-idle', ctx);
  }
  switch (state.phase) {
    case 'choosing':
      return ctx.presence(state.artist) === 'idle'
        ? endTurn(state, 'artist-idle', ctx)
        : startCountdown(state, null, ctx);
    case 'countdown':
      return startGuessing(state, ctx);
    case 'guessing':
      return ctx.now < state.endsAt ? giveHint(state, ctx) : endTurn(state, 'time', ctx);
    case 'reveal':
      return startTurn(state, ctx);
    case 'pixelguesser-results':
      return { ...state, over: true };
  }
}

/** Somebody's presence has changed. */
function notice(before: State, seat: SeatId, ctx: Ctx): State {
  const presence = ctx.presence(seat);
  const queue = before.queue.filter((other) => other !== seat);
  const state = presence === 'left' ? { ...before, queue } : before;
  if (!isInTurn(state) || seat !== state.artist) return state;
  if (presence === 'left') return endTurn(state, 'artist-left', ctx);
  return { ...state, givenUpAt: presence === 'away' ? ctx.now + ARTIST_AWAY_MS : null };
}

function act(
  state: State,
  { seat, action, reactionMs }: ActionEvent,
  ctx: Ctx,
): State | Refusal<Reason> {
  if (action.type === 'rejoin') return state;
  if (action.type === 'hide-drawing') return hideDrawing(state, action.turn, action.hidden, ctx);
  if (action.type === 'choose') {
    if (state.phase !== 'choosing') return refuse('late');
    if (seat !== state.artist) return refuse('not-artist');
    const isOffered = action.index < state.offer.length;
    return isOffered ? startCountdown(state, action.index, ctx) : refuse('malformed');
  }
  if (state.phase !== 'guessing') return refuse('late');
  switch (action.type) {
    case 'paint':
      return seat === state.artist ? paint(state, action.cells) : refuse('not-artist');
    case 'guess':
      return guess(state, { seat, text: action.text, tookMs: Math.floor(reactionMs) }, ctx);
    case 'hide-guess':
      return hideGuess(state, action.id);
  }
}

/** Nobody can guess what they cannot see, so hiding a drawing in the making ends its turn. */
function hideDrawing(
  state: State,
  turn: number,
  hidden: boolean,
  ctx: Ctx,
): State | Refusal<Reason> {
  if (hidden && state.phase === 'guessing' && turn === turnNumber(state))
    return endTurn(state, 'hidden', ctx);
  const drawn = state.finished[turn - 1];
  if (!drawn) return refuse('late');
  return { ...state, finished: state.finished.with(turn - 1, { ...drawn, hidden }) };
}

export const standings = ({ players }: State): Required<Placing>[] =>
  ranked(
    players.map(({ seat, score }) => ({ seat, score })),
    (a, b) => b.score - a.score,
  );

export function result(state: State): Result | null {
  if (state.phase !== 'pixelguesser-results') return null;
  const highlights = state.finished
    .filter(
      ({ hidden, picture, solved }) => !hidden && solved.length > 0 && isValidPicture(picture),
    )
    .sort((a, b) => artistPoints(b.solved) - artistPoints(a.solved))
    .map(({ artist, picture, name }) => ({ seat: artist, picture, title: name! }));
  return { highlights, ranking: standings(state) };
}

export const record = ({ finished }: State, seat: SeatId): OwnWork[] =>
  finished.flatMap(({ artist, picture, name }) =>
    artist === seat && name && isValidPicture(picture) ? { picture, title: name } : [],
  );
