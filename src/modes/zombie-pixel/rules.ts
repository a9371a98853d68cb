import {
  refuse,
  type Context,
  type MatchEvent,
  type Random,
  type Refusal,
  type Seat,
  type SeatId,
} from '../../engine';
import { CELLS, SIGHT, cellNumber, stepsBetween } from './arena';
import { ARENAS, ARENA_IDS, type ArenaId } from './arenas';
import { grabAfterStep, infect } from './bites';
import { NEW_RUNNER, copyOf, edit, setEffect, type Crowd } from './crowd';
import { extendFeed } from './feed';
import { mapOf } from './map';
import { LANTERN_TICKS, advanceNight, firstNight } from './night';
import { HEAD_START_TICKS, TICK_MS, cooldownOf, courseOf, hastened, hordePaceOf } from './pace';
import type { Settings } from './settings';
import { MAX_AHEAD_TICKS, MAX_WAITING_STEPS } from './state';
import type { Action, Figure, Reason, Runner, State } from './state';

/** Nobody starts nearer to the first zombie than the edge of its sight. */
const START_STEPS = SIGHT;
const RESTING_TICKS = 40;

function arenaFor({ lanternNight, arena }: Settings, random: Random): ArenaId {
  if (!lanternNight) return 'graveyard';
  return arena === 'any' ? random.pick(ARENA_IDS) : arena;
}

export function setup(settings: Settings, seats: Seat[], { now, random }: Context<unknown>): State {
  const people = seats.filter((seat) => !seat.bot);
  const first = random.pick(settings.personFirst && people.length > 0 ? people : seats);
  const arena = arenaFor(settings, random);
  const cells = random.shuffled(CELLS).filter(({ x, y }) => ARENAS[arena].at(x, y) === 'ground');
  const lair = cells[0]!;
  const starts = cells.filter((cell) => stepsBetween(cell, lair) >= START_STEPS);
  const figures = seats
    .toSorted((a, b) => a.id - b.id)
    .map(({ id: seat }, index): Figure => {
      const { x, y } = seat === first.id ? lair : starts[index]!;
      return { seat, x, y, role: seat === first.id ? 'turning' : 'survivor', effect: null };
    });
  const runners = figures.map(({ role }) =>
    role === 'survivor' ? NEW_RUNNER : { ...NEW_RUNNER, bittenAt: 0, readyAt: HEAD_START_TICKS },
  );
  return {
    phase: 'countdown',
    arena,
    night: settings.lanternNight ? firstNight(ARENAS[arena], random, lair) : null,
    startsAt: now + settings.countdownSeconds * 1000,
    roundTicks: (settings.roundSeconds * 1000) / TICK_MS,
    resultsMs: settings.resultsSeconds * 1000,
    tick: 0,
    figures,
    runners,
    survivors: seats.length - 1,
    people: people.map(({ id }) => id).sort((a, b) => a - b),
    feed: [],
  };
}

export function reduce(
  state: State,
  event: MatchEvent<Action>,
  { random }: Context<unknown>,
): State | Refusal<Reason> {
  if (event.type === 'action') return queueMove(state, event.seat, event.action);
  if (event.type !== 'wake') return state;
  if (state.phase === 'active') return runTick(state, random);
  return { ...state, phase: state.phase === 'countdown' ? 'active' : 'over' };
}

export const timeOfTick = (state: State, tick: number): number => state.startsAt + tick * TICK_MS;

/** Dawn comes now. The results are timed from the last tick, so that is moved to this moment. */
export function finish(state: State, { now }: Context<unknown>): State {
  const { phase, tick } = state;
  if (phase === 'results' || phase === 'over') return state;
  return { ...state, phase: 'results', startsAt: now - tick * TICK_MS, roundTicks: tick };
}

/** The bitten go on as zombies, so they are out only once they have stopped hunting. */
export function onlyWatches({ figures, runners, tick }: State, seat: SeatId): boolean {
  const index = mapOf(figures).indexOf(seat);
  return figures[index]!.role === 'zombie' && tick - runners[index]!.readyAt >= RESTING_TICKS;
}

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

export function hordePaceIn({ arena, night, figures, survivors, tick }: State): number {
  const pace = hordePaceOf(night ? arena : 'classic', figures.length - survivors, figures.length);
  return night && tick < night.frenzyUntil ? hastened(pace) : pace;
}

/** Input only joins a queue, and ticks alone empty it: that is why no input makes anyone faster. */
function queueMove(state: State, seat: SeatId, action: Action): State | Refusal<Reason> {
  if (state.phase !== 'active') return refuse('not-running');
  const { type, direction, input, seen = state.tick } = action;
  const index = mapOf(state.figures).indexOf(seat);
  const { role, effect } = state.figures[index]!;
  const runner = copyOf(state.runners[index]!);
  if (role === 'turning') return refuse('turning');
  if (effect === 'dazed') return refuse('dazed');
  if (runner.steps.length >= MAX_WAITING_STEPS) return refuse('steps-waiting');
  if (type === 'burst' && !canBurst(state, runner)) return refuse('no-burst');
  const hasToWait = runner.steps.length > 0 || runner.readyAt > state.tick + 1;
  // The view that the move answers is as old as a round trip, and the move took half of that.
  const travelTicks = Math.floor((state.tick - seen) / 2);
  runner.aheadTicks = Math.min(MAX_AHEAD_TICKS, Math.max(travelTicks, hasToWait ? 1 : 0));
  runner.steps = [...runner.steps, { type, direction, input }];
  const runners = state.runners.slice();
  runners[index] = runner;
  return { ...state, runners };
}

const canBurst = ({ night, tick }: State, { burstAt, steps }: Runner): boolean =>
  night !== null && tick >= burstAt && steps.every(({ type }) => type === 'step');

function runTick(state: State, random: Random): State {
  const tick = state.tick + 1;
  const crowd = { figures: state.figures.slice(), runners: state.runners.slice() };
  const crossed = move(state, crowd, tick);
  const advanced =
    state.night && advanceNight(state.night, { arena: ARENAS[state.arena], crowd, random, tick });
  const bites = infect(crowd, state.figures, crossed, tick);
  const survivors = state.survivors - bites.length;
  const roundTicks = Math.max(tick, state.roundTicks - (advanced?.isLit ? LANTERN_TICKS : 0));
  return {
    ...state,
    ...crowd,
    phase: survivors === 0 || tick === roundTicks ? 'results' : 'active',
    night: advanced?.night ?? null,
    roundTicks,
    tick,
    survivors,
    feed: extendFeed(state.feed, bites, state.people),
  };
}

/** Takes each runner's next move, if it is due. Gives the cells that lunges crossed, and whose. */
function move(state: State, crowd: Crowd, tick: number): Map<number, SeatId> {
  const { figures, runners } = crowd;
  const [arena, hordePace] = [ARENAS[state.arena], hordePaceIn(state)];
  const crossed = new Map<number, SeatId>();
  runners.forEach(({ steps, readyAt, effectUntil }, index) => {
    if (figures[index]!.effect && tick >= effectUntil) setEffect(crowd, index, null);
    const figure = figures[index]!;
    const { seat, role, effect } = figure;
    const next = steps[0];
    if (role === 'turning' && tick >= readyAt) figures[index] = { ...figure, role: 'zombie' };
    // A burst has a cooldown of its own, and need not wait for the pace.
    if (!next || (next.type === 'step' && tick < readyAt)) return;

    const { path, ticks } = courseOf(arena, hordePace, figure, next);
    const runner = edit(crowd, index);
    runner.steps = steps.slice(1);
    runner.input = next.input;
    runner.readyAt = tick + ticks;
    const to = path.at(-1);
    if (!to) return;
    figures[index] = { seat, x: to.x, y: to.y, role, effect };
    runner.grab = next.type === 'step' ? grabAfterStep(runner.grab, to, tick) : null;
    if (next.type === 'step') return;
    runner.burstAt = tick + cooldownOf(figure, hordePace);
    if (role === 'zombie') for (const cell of path) crossed.set(cellNumber(cell), seat);
  });
  return crossed;
}
