// Who works on which chain, and what a turn adds to the chains.
import { seatsOf, type Context, type SeatId } from '../../engine';
import { startDrawing, validSubmissions } from '../../pixels/submission';
import { sideFor } from '../../kit/drawing/size';
import type { SceneContent } from '../../kit/prompts/built-in';
import { skipReveal, startReveal } from './reveal';
import { lasting, type InPhase, type State, type Work } from './state';

export type Turn = InPhase<'writing' | 'drawing' | 'describing'>;

const SUGGESTIONS_EACH = 6;

export const turnCount = ({ seats, settings }: State): number =>
  Math.min(seats.length, settings.longestChain);

/**
 * Who has each chain in this turn. The chains move 0, +1, -1, +2, -2… seats from their start, so
 * nobody gets one twice, and nobody always follows the same person.
 */
export function holders({ seats, turn }: State): SeatId[] {
  const offset = turn % 2 ? (turn + 1) / 2 : seats.length - turn / 2;
  return seats.map((_, chain) => seats[(chain + offset) % seats.length]!);
}

export function startTurn(state: State, { now, random, content }: Context<SceneContent>): State {
  const { settings, seats, turn } = state;
  if (turn % 2) {
    const durationMs = settings.drawSeconds * 1000;
    const drawing = startDrawing(seats, now, durationMs, sideFor(settings.canvas));
    return { ...lasting(state, now, durationMs), phase: 'drawing', drawing };
  }
  const writing = { ...lasting(state, now, settings.writeSeconds * 1000), lines: [] };
  if (turn > 0) return { ...writing, phase: 'describing' };
  const deck = random.shuffled(content.scenes).map(({ text }) => text);
  const suggestions = seats.map(() => deck.splice(0, SUGGESTIONS_EACH));
  return { ...writing, phase: 'writing', suggestions };
}

function worksOf(state: Turn): { seat: SeatId; work: Work }[] {
  return state.phase === 'drawing'
    ? validSubmissions(state.drawing).map(({ seat, picture }) => ({ seat, work: picture }))
    : state.lines.map(({ seat, line }) => ({ seat, work: line }));
}

function withTurnAdded(state: Turn): State {
  const works = worksOf(state);
  const chains = holders(state).map((holder, chain) => {
    const standIn = state.phase === 'writing' && {
      seat: null,
      work: state.suggestions[chain]![0]!,
    };
    const added = works.find(({ seat }) => seat === holder) ?? standIn;
    const steps = state.chains[chain]!;
    return added ? [...steps, { ...added, hidden: false, hearts: [] }] : steps;
  });
  const missed = state.seats.filter((seat) => !seatsOf(works).includes(seat));
  return { ...state, chains, missed, turn: state.turn + 1 };
}

export function endTurn(state: Turn, ctx: Context<SceneContent>): State {
  const next = withTurnAdded(state);
  return next.turn < turnCount(state) ? startTurn(next, ctx) : startReveal(next, ctx.now);
}

/** What is written or drawn by now joins the chains, which the results let everyone read. */
export function finish(state: State, { now }: Context<SceneContent>): State {
  if (state.phase === 'results') return state;
  const isInTurn = state.phase !== 'countdown' && state.phase !== 'reveal';
  return skipReveal(isInTurn ? withTurnAdded(state) : state, now);
}
