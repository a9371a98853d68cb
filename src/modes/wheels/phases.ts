// How one phase leads to the next. Every function here changes the draft that it is given.
import type { Context, Random, Seat } from '../../engine';
import { playbackMs, REVEAL_MS } from './beats';
import { decayed, mapPair, newBoard, verdict, type LineUp, type Pair } from './board';
import { FIGURINES } from './figurines';
import { FACES_PER_WHEEL, WHEELS } from './panels';
import { playRound, type PlayedRound } from './rounds';
import type { Settings } from './settings';
import type { Hand, Outcome, State } from './state';

const RESULTS_MS = 45_000;

export const newHand = (): Hand => ({ faces: null, locks: WHEELS.map(() => false), spins: 0 });

export const randomLineUp = (random: Random): LineUp =>
  random.shuffled(FIGURINES).slice(0, 2) as LineUp;

export function firstState(settings: Settings, seats: Pair<Seat>, ctx: Context): State {
  const state: State = {
    phase: 'picking',
    startedAt: 0,
    endsAt: 0,
    order: settings.order,
    figures: settings.figures,
    roundLimit: settings.rounds,
    pickMs: settings.pickSeconds * 1000,
    spinMs: settings.spinSeconds * 1000,
    seats: mapPair(seats, (seat) => seat.id),
    bots: mapPair(seats, (seat) => seat.bot),
    game: 0,
    round: 0,
    wins: [0, 0],
    done: [false, false],
    wantsRematch: [false, false],
    forfeitAt: [null, null],
    board: null,
    history: [],
    outcome: null,
    picks: [null, null],
    hands: [newHand(), newHand()],
  };
  startGame(state, ctx);
  return state;
}

export function spin(hand: Hand, random: Random): void {
  // Locked wheels draw too, so that one player's locks never shift what the other rolls.
  const rolled = WHEELS.map(() => random.int(0, FACES_PER_WHEEL - 1));
  hand.faces = rolled.map((face, wheel) => (hand.locks[wheel] ? hand.faces![wheel]! : face));
  hand.spins++;
}

function enter(state: State, phase: State['phase'], now: number, lengthMs: number): void {
  state.phase = phase;
  state.startedAt = now;
  state.endsAt = now + lengthMs;
  state.done = [false, false];
}

function startGame(state: State, { now, random }: Context): void {
  if (state.order === 'classic' && random.chance(0.5)) {
    for (const pair of [state.seats, state.bots, state.wins, state.forfeitAt]) pair.reverse();
  }
  state.game++;
  state.round = 0;
  state.board = null;
  state.history = [];
  state.outcome = null;
  state.picks = [null, null];
  state.hands = [newHand(), newHand()];
  state.wantsRematch = [false, false];
  enter(state, 'picking', now, state.pickMs);
}

function startRound(state: State, now: number): void {
  state.round++;
  state.board = decayed(state.board!);
  state.hands = [newHand(), newHand()];
  enter(state, 'spinning', now, state.spinMs);
}

function reveal(state: State, { now, random }: Context): void {
  for (const hand of state.hands) if (!hand.faces) spin(hand, random);
  state.history.push(mapPair(state.hands, (hand) => hand.faces!));
  enter(state, 'reveal', now, REVEAL_MS);
}

const isRoundOnShow = ({ phase }: State): boolean => phase === 'reveal' || phase === 'resolving';

const presentRound = (state: State): PlayedRound =>
  playRound(state.board!, state.history.at(-1)!, state);

function endRound(state: State, now: number): void {
  const board = presentRound(state).after;
  state.board = board;
  const winner = verdict(board, state.round >= state.roundLimit);
  if (winner === null) return startRound(state, now);
  const by = board.some((side) => side.crown === 0) ? 'crown' : 'limit';
  endGame(state, { winner: winner === 'tie' ? null : winner, by }, now);
}

/** Ends the game at once if the round on show has decided it, and says whether it did. */
export function endIfDecided(state: State, now: number): boolean {
  if (!isRoundOnShow(state)) return false;
  if (verdict(presentRound(state).after, state.round >= state.roundLimit) === null) return false;
  endRound(state, now);
  return true;
}

export function endEarly(state: State, now: number): void {
  if (endIfDecided(state, now)) return;
  if (isRoundOnShow(state)) state.board = presentRound(state).after;
  const winner = state.board && verdict(state.board, true);
  endGame(state, { winner: winner === 'tie' ? null : winner, by: 'early' }, now);
}

export function endGame(state: State, outcome: Outcome, now: number): void {
  state.outcome = outcome;
  if (outcome.winner !== null) state.wins[outcome.winner]++;
  enter(state, 'results', now, RESULTS_MS);
}

export function endPhase(state: State, ctx: Context): void {
  switch (state.phase) {
    case 'picking':
      state.board = newBoard(mapPair(state.picks, (pick) => pick ?? randomLineUp(ctx.random)));
      return startRound(state, ctx.now);
    case 'spinning':
      return reveal(state, ctx);
    case 'reveal':
      return enter(state, 'resolving', ctx.now, playbackMs(presentRound(state).events));
    case 'resolving':
      return endRound(state, ctx.now);
    case 'results':
      if (state.wantsRematch.every(Boolean)) return startGame(state, ctx);
      return enter(state, 'over', ctx.now, 0);
  }
}
