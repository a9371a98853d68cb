// What Lantern Night adds to a tick: a goal for each side, and pickups.
import type { Random } from '../../engine';
import { CELLS, DIRECTIONS, stepsBetween, type Arena, type Cell } from './arena';
import { dazeZombies, edit, setEffect, type Crowd } from './crowd';
import { HEAD_START_TICKS, isStill } from './pace';
import { PICKUP_KINDS, type Goal, type Night, type Pickup } from './state';

/** Its side must stand by a goal for `chargeTicks` in all. The next one comes `restTicks` later. */
export const GOALS = {
  lantern: { role: 'survivor', chargeTicks: 40, restTicks: 50 },
  grave: { role: 'zombie', chargeTicks: 20, restTicks: 120 },
} as const;
export type GoalKind = keyof typeof GOALS;

/** Standing by a goal is being within this many steps of it. */
export const GOAL_REACH = 1;
/** A lit lantern takes this much off the night. */
export const LANTERN_TICKS = 30;
export const FRENZY_TICKS = 40;
export const FLARE_REACH = 4;
const EFFECT_TICKS = { boots: 50, garlic: 200 };
const MAX_PICKUPS = 6;
const PICKUP_EVERY_TICKS = 30;
/** A goal moves at least this far, so that nobody wins by staying put. */
const GOAL_MOVES_STEPS = 8;

export const goalKindOf = (role: string): GoalKind => (role === 'survivor' ? 'lantern' : 'grave');

/** A dry cell that can be reached from all sides, at least `steps` from all the others. */
function clearing(arena: Arena, random: Random, others: Cell[], steps: number): Cell {
  return random.pick(
    CELLS.filter(
      (cell) =>
        arena.at(cell.x, cell.y) === 'ground' &&
        DIRECTIONS.every((way) => arena.isOpen(cell.x + way.x, cell.y + way.y)) &&
        others.every((other) => stepsBetween(cell, other) >= steps),
    ),
  );
}

const newGoal = (arena: Arena, random: Random, others: Cell[], opensAt: number): Goal => ({
  ...clearing(arena, random, others, GOAL_MOVES_STEPS),
  opensAt,
  charge: 0,
});

const newPickup = (arena: Arena, random: Random, others: Cell[]): Pickup => ({
  ...clearing(arena, random, others, 2),
  kind: random.pick(PICKUP_KINDS),
});

export function firstNight(arena: Arena, random: Random, lair: Cell): Night {
  const lantern = newGoal(arena, random, [lair], 0);
  const grave = newGoal(arena, random, [lair, lantern], HEAD_START_TICKS);
  const pickups: Pickup[] = [];
  while (pickups.length < MAX_PICKUPS)
    pickups.push(newPickup(arena, random, [lantern, grave, ...pickups]));
  return { lantern, grave, frenzyUntil: 0, pickups };
}

interface Moment {
  arena: Arena;
  crowd: Crowd;
  random: Random;
  tick: number;
}

/** The night after this tick's moves, and whether its lantern was lit. */
export function advanceNight(night: Night, moment: Moment): { night: Night; isLit: boolean } {
  const { arena, random, tick } = moment;
  const lantern = charge('lantern', night.lantern, night.grave, moment);
  const grave = charge('grave', night.grave, lantern, moment);
  const left = night.pickups.filter((pickup) => !isTaken(pickup, moment));
  let pickups = left.length < night.pickups.length ? left : night.pickups;
  if (tick % PICKUP_EVERY_TICKS === 0 && pickups.length < MAX_PICKUPS)
    pickups = [...pickups, newPickup(arena, random, [lantern, grave, ...pickups])];
  const frenzyUntil = grave.opensAt > night.grave.opensAt ? tick + FRENZY_TICKS : night.frenzyUntil;
  return {
    night: { lantern, grave, frenzyUntil, pickups },
    isLit: lantern.opensAt > night.lantern.opensAt,
  };
}

/** Those who stand by a goal when it is full get the credit, and a new goal takes its place. */
function charge(kind: GoalKind, goal: Goal, other: Goal, moment: Moment): Goal {
  const { arena, crowd, random, tick } = moment;
  const { role, chargeTicks, restTicks } = GOALS[kind];
  if (tick < goal.opensAt) return goal;
  const helpers = crowd.figures.filter(
    (figure) =>
      figure.role === role && !isStill(figure) && stepsBetween(figure, goal) <= GOAL_REACH,
  );
  if (helpers.length === 0) return goal;
  if (goal.charge + 1 < chargeTicks) return { ...goal, charge: goal.charge + 1 };
  for (const helper of helpers) edit(crowd, crowd.figures.indexOf(helper)).goals++;
  return newGoal(arena, random, [goal, other], tick + restTicks);
}

/** Boots fit anyone. Zombies trample the rest. A figure has one effect at a time. */
function isTaken(pickup: Pickup, { crowd, tick }: Moment): boolean {
  const { kind } = pickup;
  const index = crowd.figures.findIndex(
    (figure) =>
      figure.x === pickup.x &&
      figure.y === pickup.y &&
      !isStill(figure) &&
      (figure.effect === null || kind === 'flare'),
  );
  if (index < 0) return false;
  if (kind !== 'boots' && crowd.figures[index]!.role !== 'survivor') return true;
  if (kind === 'flare') dazeZombies(crowd, pickup, FLARE_REACH, tick);
  else setEffect(crowd, index, kind, tick + EFFECT_TICKS[kind]);
  if (kind === 'boots') edit(crowd, index).burstAt = tick;
  return true;
}
