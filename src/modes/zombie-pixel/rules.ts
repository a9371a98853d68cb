import {
  refuse,
  type Context,
  type MatchEvent,
  type Refusal,
  type Seat,
  type SeatId,
} from '../../engine';
import {
  ARENA,
  MAX_WAITING_STEPS,
  TICK_MS,
  TURNING_TICKS,
  isOpen,
  paceOf,
  stepFrom,
  stepsBetween,
  type Cell,
} from './arena';
import { mapOf } from './map';
import type { Settings } from './settings';
import type { Action, Bite, Figure, Reason, Runner, State } from './state';

const FEED_LENGTH = 4;
/** Nobody starts nearer to the first zombie than this. */
const HEAD_START = 4;

export function setup(settings: Settings, seats: Seat[], { now, random }: Context<unknown>): State {
  const people = seats.filter((seat) => !seat.bot);
  const first = random.pick(settings.personFirst && people.length > 0 ? people : seats);
  const cells = random
    .shuffled(
      Array.from({ length: ARENA ** 2 }, (_, at) => ({ x: at % ARENA, y: Math.floor(at / ARENA) })),
    )
    .filter(({ x, y }) => isOpen(x, y));
  const lair = cells[0]!;
  const starts = cells.filter((cell) => stepsBetween(cell, lair) >= HEAD_START);
  const figures = seats
    .toSorted((a, b) => a.id - b.id)
    .map(({ id: seat }, index): Figure => {
      const { x, y } = seat === first.id ? lair : starts[index]!;
      return { seat, x, y, role: seat === first.id ? 'zombie' : 'survivor' };
    });
  const runners = figures.map(({ role }): Runner => ({
    steps: [],
    input: 0,
    readyAt: 0,
    bittenAt: role === 'zombie' ? 0 : null,
    infections: 0,
  }));
  return {
    phase: 'countdown',
    startsAt: now + settings.countdownSeconds * 1000,
    roundTicks: (settings.roundSeconds * 1000) / TICK_MS,
    resultsMs: settings.resultsSeconds * 1000,
    tick: 0,
    figures,
    runners,
    survivors: seats.length - 1,
    feed: [],
  };
}

export function reduce(state: State, event: MatchEvent<Action>): State | Refusal<Reason> {
  if (event.type === 'action') return queueStep(state, event.seat, event.action);
  if (event.type !== 'wake') return state;
  if (state.phase === 'active') return runTick(state);
  return { ...state, phase: state.phase === 'countdown' ? 'active' : 'over' };
}

export const timeOfTick = (state: State, tick: number): number => state.startsAt + tick * TICK_MS;

export function wakeAt(state: State): number | null {
  switch (state.phase) {
    case 'countdown':
      return state.startsAt;
    case 'active':
      return timeOfTick(state, state.tick + 1);
    case 'results':
      return timeOfTick(state, state.tick) + state.resultsMs;
    case 'over':
      return null;
  }
}

/** Spelled out, because a spread is several times slower and this runs for every step. */
const withSteps = (
  runner: Runner,
  steps: Action[],
  input = runner.input,
  readyAt = runner.readyAt,
): Runner => ({ steps, input, readyAt, bittenAt: runner.bittenAt, infections: runner.infections });

/** Input only joins a queue, and ticks alone empty it: that is why no input makes anyone faster. */
function queueStep(state: State, seat: SeatId, step: Action): State | Refusal<Reason> {
  if (state.phase !== 'active') return refuse('not-running');
  const index = mapOf(state.figures).indexOf(seat);
  const runner = state.runners[index]!;
  if (state.figures[index]!.role === 'turning') return refuse('turning');
  if (runner.steps.length >= MAX_WAITING_STEPS) return refuse('steps-waiting');
  const runners = state.runners.slice();
  runners[index] = withSteps(runner, [...runner.steps, step]);
  return { ...state, runners };
}

/** A tick's own copies of the two lists, whose entries it may replace. */
type Crowd = Pick<State, 'figures' | 'runners'>;

function runTick(state: State): State {
  const tick = state.tick + 1;
  const crowd = { figures: state.figures.slice(), runners: state.runners.slice() };
  move(crowd, tick, state.figures.length - state.survivors);
  const bites = infect(crowd, state.figures, tick);
  const survivors = state.survivors - bites.length;
  return {
    ...state,
    ...crowd,
    phase: survivors === 0 || tick >= state.roundTicks ? 'results' : 'active',
    tick,
    survivors,
    feed: bites.length > 0 ? [...state.feed, ...bites].slice(-FEED_LENGTH) : state.feed,
  };
}

function move({ figures, runners }: Crowd, tick: number, zombies: number): void {
  runners.forEach((runner, index) => {
    if (tick < runner.readyAt) return;
    const figure = figures[index]!;
    const { seat, x, y, role } = figure;
    const step = runner.steps[0];
    if (role === 'turning') figures[index] = { seat, x, y, role: 'zombie' };
    if (!step) return;
    const to = stepFrom(figure, step.direction);
    if (to) figures[index] = { seat, x: to.x, y: to.y, role };
    runners[index] = withSteps(
      runner,
      runner.steps.slice(1),
      step.input,
      tick + paceOf(role, zombies),
    );
  });
}

const cellOf = ({ x, y }: Cell): number => y * ARENA + x;

/** Bites every survivor who shares a cell with a zombie, or has swapped cells with one. */
function infect({ figures, runners }: Crowd, before: Figure[], tick: number): Bite[] {
  const hunters: number[] = [];
  figures.forEach(({ role }, index) => role === 'zombie' && hunters.push(index));
  const haunted = new Set(hunters.map((hunter) => cellOf(figures[hunter]!)));
  const bites: Bite[] = [];
  figures.forEach((prey, index) => {
    const from = cellOf(before[index]!);
    const to = cellOf(prey);
    if (prey.role !== 'survivor' || !(haunted.has(to) || haunted.has(from))) return;
    const by = hunters.find((hunter) => {
      const at = cellOf(figures[hunter]!);
      return at === to || (at === from && cellOf(before[hunter]!) === to);
    });
    if (by === undefined) return;
    const [hunter, victim] = [runners[by]!, runners[index]!];
    const input = victim.steps.at(-1)?.input ?? victim.input;
    runners[by] = { ...hunter, infections: hunter.infections + 1 };
    runners[index] = {
      steps: [],
      input,
      readyAt: tick + TURNING_TICKS,
      bittenAt: tick,
      infections: 0,
    };
    figures[index] = { seat: prey.seat, x: prey.x, y: prey.y, role: 'turning' };
    bites.push({ by: figures[by]!.seat, victim: prey.seat, tick });
  });
  return bites;
}
