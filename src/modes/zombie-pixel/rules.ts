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
import type { Settings } from './settings';
import type { Action, Bite, Runner, State } from './state';

export const FEED_LENGTH = 4;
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
  const runners = seats
    .toSorted((a, b) => a.id - b.id)
    .map(({ id }, index): Runner => {
      const isFirst = id === first.id;
      const { x, y } = isFirst ? lair : starts[index]!;
      return {
        figure: { seat: id, x, y, role: isFirst ? 'zombie' : 'survivor' },
        steps: [],
        input: 0,
        readyAt: 0,
        bittenAt: isFirst ? 0 : null,
        infections: 0,
      };
    });
  return {
    phase: 'countdown',
    startsAt: now + settings.countdownSeconds * 1000,
    roundTicks: (settings.roundSeconds * 1000) / TICK_MS,
    resultsMs: settings.resultsSeconds * 1000,
    tick: 0,
    runners,
    survivors: seats.length - 1,
    feed: [],
  };
}

export function reduce(state: State, event: MatchEvent<Action>): State | Refusal {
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

/** Input only joins a queue, and ticks alone empty it: that is why no input makes anyone faster. */
function queueStep(state: State, seat: SeatId, step: Action): State | Refusal {
  if (state.phase !== 'active') return refuse('not-running');
  const index = state.runners.findIndex(({ figure }) => figure.seat === seat);
  const runner = state.runners[index]!;
  if (runner.figure.role === 'turning') return refuse('turning');
  if (runner.steps.length >= MAX_WAITING_STEPS) return refuse('too-fast');
  const runners = state.runners.with(index, { ...runner, steps: [...runner.steps, step] });
  return { ...state, runners };
}

function runTick(state: State): State {
  const tick = state.tick + 1;
  const zombies = state.runners.length - state.survivors;
  const runners = state.runners.map((runner) => move(runner, tick, zombies));
  const bites = infect(state.runners, runners, tick);
  const survivors = state.survivors - bites.length;
  return {
    ...state,
    phase: survivors === 0 || tick >= state.roundTicks ? 'results' : 'active',
    tick,
    runners,
    survivors,
    feed: bites.length > 0 ? [...state.feed, ...bites].slice(-FEED_LENGTH) : state.feed,
  };
}

function move(runner: Runner, tick: number, zombies: number): Runner {
  if (tick < runner.readyAt) return runner;
  const { figure, steps } = runner;
  if (figure.role === 'turning') return { ...runner, figure: { ...figure, role: 'zombie' } };
  const step = steps[0];
  if (!step) return runner;
  const to = stepFrom(figure, step.direction);
  return {
    ...runner,
    figure: to ? { ...figure, x: to.x, y: to.y } : figure,
    steps: steps.slice(1),
    input: step.input,
    readyAt: tick + paceOf(figure.role, zombies),
  };
}

const same = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** Bites every survivor who shares or swapped a cell with a zombie, replacing both in `after`. */
function infect(before: Runner[], after: Runner[], tick: number): Bite[] {
  const hunters: number[] = [];
  after.forEach(({ figure }, index) => figure.role === 'zombie' && hunters.push(index));
  const bites: Bite[] = [];
  after.forEach((prey, index) => {
    if (prey.figure.role !== 'survivor') return;
    const left = before[index]!.figure;
    const by = hunters.find((hunter) => {
      const { figure } = after[hunter]!;
      return (
        same(figure, prey.figure) ||
        (same(figure, left) && same(before[hunter]!.figure, prey.figure))
      );
    });
    if (by === undefined) return;
    const hunter = after[by]!;
    after[by] = { ...hunter, infections: hunter.infections + 1 };
    after[index] = {
      ...prey,
      figure: { ...prey.figure, role: 'turning' },
      steps: [],
      input: prey.steps.at(-1)?.input ?? prey.input,
      readyAt: tick + TURNING_TICKS,
      bittenAt: tick,
    };
    bites.push({ by: hunter.figure.seat, victim: prey.figure.seat, tick });
  });
  return bites;
}
