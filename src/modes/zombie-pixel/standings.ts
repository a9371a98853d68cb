import { ranked, remembered, seatsOf, winnersOf, type Result } from '../../engine';
import { TICK_MS } from './pace';
import type { Runner, RunnerResult, State } from './state';

export const POINTS_PER_INFECTION = 5;
export const POINTS_PER_GOAL = 10;
const SURVIVED_BONUS = 100;
/** For the first zombie and the last survivor, when the zombies win. */
const HONOUR_BONUS = 50;

function honourOf({ bittenAt }: Runner, state: State): RunnerResult['honour'] {
  if (bittenAt === null) return 'survived';
  if (bittenAt === 0) return 'first-zombie';
  return state.survivors === 0 && bittenAt === state.tick ? 'last-survivor' : null;
}

function bonusOf(honour: RunnerResult['honour'], state: State): number {
  if (honour === 'survived') return SURVIVED_BONUS;
  return honour && state.survivors === 0 ? HONOUR_BONUS : 0;
}

/** Those alive come first. Points rank the rest, so the hunt is worth playing too. */
function rank(state: State): RunnerResult[] {
  const rows = state.runners.map((runner, index) => {
    const { infections, goals } = runner;
    const ticks = runner.bittenAt ?? state.tick;
    const honour = honourOf(runner, state);
    const seconds = Math.floor((ticks * TICK_MS) / 1000);
    const earned = seconds + infections * POINTS_PER_INFECTION + goals * POINTS_PER_GOAL;
    const score = earned + bonusOf(honour, state);
    const { seat } = state.figures[index]!;
    return { seat, score, ticks, infections, honour, ...(state.night && { goals }) };
  });
  const alive = (row: Pick<RunnerResult, 'honour'>): number => Number(row.honour === 'survived');
  return ranked(rows, (a, b) => alive(b) - alive(a) || b.score - a.score);
}

/** Worked out once a state, since a hundred views ask for it on the round's last tick. */
export const standingsOf = remembered(rank);

/** Everyone who survives has won. If nobody does, everyone is a zombie, and the points decide. */
export function result(state: State): Result | null {
  if (state.phase === 'countdown' || state.phase === 'active') return null;
  const standings = standingsOf(state);
  const ranking = standings.map(({ seat, place, score }) => ({ seat, place, score }));
  // It was stopped before it began, so there was nothing to survive.
  if (state.tick === 0) return { ranking, winners: [] };
  const survivors = seatsOf(standings.filter(({ honour }) => honour === 'survived'));
  return { ranking, winners: survivors.length > 0 ? survivors : winnersOf({ ranking }) };
}
