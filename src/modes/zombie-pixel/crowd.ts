import { stepsBetween, type Cell } from './arena';
import type { Figure, Runner, State } from './state';

/** A tick's own copies of the two lists, whose entries it may replace. */
export type Crowd = Pick<State, 'figures' | 'runners'>;

const DAZED_TICKS = 20;

export const NEW_RUNNER: Runner = {
  steps: [],
  input: 0,
  readyAt: 0,
  bittenAt: null,
  infections: 0,
  goals: 0,
  burstAt: 0,
  effectUntil: 0,
  aheadTicks: 0,
  grab: null,
};

/** Spelled out, because a spread is several times slower and this runs for every step. */
export const copyOf = (runner: Runner): Runner => ({
  steps: runner.steps,
  input: runner.input,
  readyAt: runner.readyAt,
  bittenAt: runner.bittenAt,
  infections: runner.infections,
  goals: runner.goals,
  burstAt: runner.burstAt,
  effectUntil: runner.effectUntil,
  aheadTicks: runner.aheadTicks,
  grab: runner.grab,
});

/** Puts a copy in the runner's place, which the tick may then change. */
export const edit = ({ runners }: Crowd, index: number): Runner =>
  (runners[index] = copyOf(runners[index]!));

export function setEffect(crowd: Crowd, index: number, effect: Figure['effect'], until = 0): void {
  crowd.figures[index] = { ...crowd.figures[index]!, effect };
  edit(crowd, index).effectUntil = until;
}

/** Drops the moves that wait, and allows none before `until`. */
export function halt(crowd: Crowd, index: number, until: number): void {
  const runner = edit(crowd, index);
  runner.input = runner.steps.at(-1)?.input ?? runner.input;
  runner.steps = [];
  runner.readyAt = until;
}

export function dazeZombies(crowd: Crowd, around: Cell, steps: number, tick: number): void {
  crowd.figures.forEach((figure, index) => {
    if (figure.role !== 'zombie' || stepsBetween(figure, around) > steps) return;
    setEffect(crowd, index, 'dazed', tick + DAZED_TICKS);
    halt(crowd, index, tick + DAZED_TICKS);
  });
}
