import { ranked } from '../../engine';
import { TICK_MS } from './arena';
import type { Runner, Standing, State } from './state';

export const POINTS_PER_INFECTION = 5;
const SURVIVED_BONUS = 100;
/** For the first zombie and the last survivor, when the zombies win. */
const HONOUR_BONUS = 50;

function honourOf({ bittenAt }: Runner, state: State): Standing['honour'] {
  if (bittenAt === null) return 'survived';
  if (bittenAt === 0) return 'first-zombie';
  return state.survivors === 0 && bittenAt === state.tick ? 'last-survivor' : null;
}

function bonusOf(honour: Standing['honour'], state: State): number {
  if (honour === 'survived') return SURVIVED_BONUS;
  return honour && state.survivors === 0 ? HONOUR_BONUS : 0;
}

/** Those alive share first place. The rest rank by points, so the hunt is worth playing too. */
function rank(state: State): Standing[] {
  const rows = state.runners.map((runner, index) => {
    const { infections } = runner;
    const ticks = runner.bittenAt ?? state.tick;
    const honour = honourOf(runner, state);
    const seconds = Math.floor((ticks * TICK_MS) / 1000);
    const score = seconds + infections * POINTS_PER_INFECTION + bonusOf(honour, state);
    return { seat: state.figures[index]!.seat, score, ticks, infections, honour };
  });
  const alive = (row: Pick<Standing, 'honour'>): number => Number(row.honour === 'survived');
  return ranked(rows, (a, b) => alive(b) - alive(a) || b.score - a.score);
}

const known = new WeakMap<State, Standing[]>();

/** Worked out once a state, since a hundred views ask for it on the round's last tick. */
export function standingsOf(state: State): Standing[] {
  if (!known.has(state)) known.set(state, rank(state));
  return known.get(state)!;
}
