import type { BotContext, BotLevel, BotMove, Random } from '../../engine';
import { ARENA_SIDE, DIRECTIONS, SIGHT, stepsBetween, type Arena, type Cell } from './arena';
import { ARENAS } from './arenas';
import { GOAL_REACH, goalKindOf } from './night';
import { TICK_MS, burstOf, courseOf, isStill } from './pace';
import type { Action, ArenaView, Figure, Move, View } from './state';

/** How often a bot keeps its old heading instead of looking where it should go. */
const ABSENT_MINDED: Record<BotLevel, number> = { easy: 0.15, normal: 0.03, hard: 0 };
/** How often it takes the chance of a dash or a lunge. */
const QUICK_WITTED: Record<BotLevel, number> = { easy: 0.25, normal: 0.6, hard: 1 };
/** Survivors mind zombies within this many steps, and dash from those within fewer. */
const WARY_STEPS = 3;
const DASH_STEPS = 2;
const FEAR_OF_FENCE = 0.5;
const DISLIKE_OF_CROWDS = 0.25;
const DISLIKE_OF_WATER = 0.4;
/** What a step towards the lantern or a pickup is worth. A zombie two steps off outweighs it. */
const LURE = 0.2;
/** So many of a side make for its goal, each from anywhere. The others only go when it is close. */
const VOLUNTEERS = 3;
const CLOSE_STEPS = 4;

/** Lower is better. */
type Cost = (to: Cell) => number;

/** What a bot has before its eyes. */
interface Outlook {
  view: ArenaView;
  arena: Arena;
  own: Figure;
}

/** The memory is the bot's heading. It thinks on ticks, so the host needs no other timer for it. */
export function bot(
  view: View,
  heading: number | null,
  { now, random, seat, level }: BotContext<unknown>,
): BotMove<Action, number> {
  if (view.phase !== 'active' || !view.self) return {};
  const { self, figures, tick } = view;
  const own = figures.find((figure) => figure.seat === seat)!;
  const sinceTick = (now - (view.endsAt % TICK_MS)) % TICK_MS;
  const inTicks = (ticks: number): number => ticks * TICK_MS - sinceTick;
  // A staggered start keeps the crowd from marching in step.
  if (heading === null) return { memory: random.int(0, 7), againInMs: inTicks(random.int(1, 3)) };
  if (isStill(own) || self.waiting > 0 || self.readyAt > tick + 1) {
    return { againInMs: inTicks(Math.max(1, self.readyAt - tick - 1)) };
  }

  const outlook = { view, arena: ARENAS[view.arena], own };
  const cost = own.role === 'survivor' ? fear(outlook) : hunger(outlook);
  const mayBurst = view.night && tick >= self.burstAt && random.chance(QUICK_WITTED[level]);
  const burst = mayBurst ? (own.role === 'survivor' ? dash(outlook, cost) : lunge(outlook)) : null;
  const direction =
    burst ??
    (random.chance(ABSENT_MINDED[level]) ? heading : cheapest(outlook, cost, heading, random));
  if (direction === null) return { againInMs: inTicks(2) };
  const move: Move = { type: burst === null ? 'step' : 'burst', direction, input: self.input };
  const { ticks } = courseOf(outlook.arena, view.hordePace, own, move);
  return { action: move, memory: direction, againInMs: inTicks(ticks) };
}

/** The best direction, or null when standing still is better. A little whim breaks ties. */
function cheapest(
  { arena, own }: Outlook,
  cost: Cost,
  heading: number,
  random: Random,
): number | null {
  let best: number | null = null;
  let least = cost(own);
  DIRECTIONS.forEach((way, direction) => {
    const to = { x: own.x + way.x, y: own.y + way.y };
    if (!arena.isOpen(to.x, to.y)) return;
    const price = cost(to) + (random.next() - 0.3) * 0.1 - (direction === heading ? 0.04 : 0);
    if (price < least) {
      least = price;
      best = direction;
    }
  });
  return best;
}

const burstPaths = ({ arena, own }: Outlook): Cell[][] =>
  DIRECTIONS.map((_, direction) => arena.pathFrom(own, direction, burstOf(own).cells));

/** The way to the safest landing, once a zombie is close. */
function dash(outlook: Outlook, cost: Cost): number | null {
  const { view, arena, own } = outlook;
  const isClose = (other: Figure): boolean =>
    other.role === 'zombie' && !isStill(other) && arena.walkingSteps(other, own) <= DASH_STEPS;
  if (!view.figures.some(isClose)) return null;
  const prices = burstPaths(outlook).map((path) => (path[0] ? cost(path.at(-1)!) : Infinity));
  return prices.indexOf(Math.min(...prices));
}

/** The way to a survivor whom only a lunge would reach. */
function lunge(outlook: Outlook): number | null {
  const prey = outlook.view.figures.filter(({ role }) => role === 'survivor');
  const direction = burstPaths(outlook).findIndex(
    (path) => path.length > 1 && prey.some((other) => stepsBetween(other, path.at(-1)!) === 0),
  );
  return direction < 0 ? null : direction;
}

const squared = (a: Cell, b: Cell): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

/** As the crow flies, plus the detour round hedges. A lone grave is not worth the thought. */
function distance({ view, arena }: Outlook, from: Cell, to: Cell): number {
  const detour = view.arena === 'maze' ? arena.walkingSteps(from, to) - stepsBetween(from, to) : 0;
  // Doubled, or a step that nears the target in a straight line could beat one along the way.
  return Math.sqrt(squared(from, to)) + 2 * detour;
}

/** Bots avoid the cells of their own side, so that a crowd does not melt into one figure. */
function crowding({ view, own }: Outlook): Cost {
  const near = view.figures.filter(
    (other) => other !== own && other.role === own.role && stepsBetween(own, other) <= 1,
  );
  return (to) =>
    near.some((other) => other.x === to.x && other.y === to.y) ? DISLIKE_OF_CROWDS : 0;
}

/** A close pickup that it can use, or else its side's goal, with how near is near enough. */
function errandOf({ view, own }: Outlook): { cell: Cell; reach: number } | null {
  const { night, tick } = view;
  if (!night) return null;
  const isSurvivor = own.role === 'survivor';
  const isHunted = isSurvivor && view.figures.some(({ role }) => role === 'zombie');
  const pickup = night.pickups.find(
    ({ kind, ...cell }) =>
      stepsBetween(own, cell) <= CLOSE_STEPS &&
      (kind === 'flare' ? isHunted : !own.effect && (isSurvivor || kind === 'boots')),
  );
  if (pickup) return { cell: pickup, reach: 0 };
  const goal = night[goalKindOf(own.role)];
  const shifts = Math.ceil((isSurvivor ? view.survivors : view.zombies) / VOLUNTEERS);
  const isVolunteer = (own.seat + goal.opensAt) % shifts === 0;
  const isDrawn = tick >= goal.opensAt && (isVolunteer || stepsBetween(own, goal) <= CLOSE_STEPS);
  return isDrawn ? { cell: goal, reach: GOAL_REACH } : null;
}

function fear(outlook: Outlook): Cost {
  const { view, arena, own } = outlook;
  const wary = view.night ? WARY_STEPS + 1 : WARY_STEPS;
  const threats = view.figures.filter(
    (other) => other.role !== 'survivor' && stepsBetween(own, other) <= wary,
  );
  const crowded = crowding(outlook);
  const errand = errandOf(outlook);
  return (to) => {
    const toFence = Math.min(to.x, ARENA_SIDE - 1 - to.x);
    const toOtherFence = Math.min(to.y, ARENA_SIDE - 1 - to.y);
    let cost = FEAR_OF_FENCE / (1 + toFence) + FEAR_OF_FENCE / (1 + toOtherFence) + crowded(to);
    if (arena.at(to.x, to.y) === 'water') cost += DISLIKE_OF_WATER;
    if (errand) cost += LURE * Math.max(errand.reach, distance(outlook, to, errand.cell));
    for (const threat of threats)
      cost += (isStill(threat) ? 3 : 10) / (0.5 + distance(outlook, to, threat) ** 2) ** 2;
    return cost;
  };
}

function hunger(outlook: Outlook): Cost {
  const { view, own } = outlook;
  let target = scented(outlook);
  let least = Infinity;
  for (const other of view.figures) {
    const far = other.role === 'survivor' ? distance(outlook, own, other) : Infinity;
    if (far < least) [target, least] = [other, far];
  }
  const errand = errandOf(outlook);
  if (errand && distance(outlook, own, errand.cell) - errand.reach < least) target = errand.cell;
  const crowded = crowding(outlook);
  return (to) => distance(outlook, to, target) + crowded(to);
}

/** A point out of sight, along the scent. In the maze it must be a cell, to have a way to it. */
function scented({ view, own }: Outlook): Cell {
  const { scent } = view.self!;
  const way = scent === null ? { x: 0, y: 0 } : DIRECTIONS[scent]!;
  const along = (from: number, by: number): number =>
    view.arena === 'maze'
      ? Math.min(ARENA_SIDE - 1, Math.max(0, from + by * (SIGHT + 1)))
      : from + by * ARENA_SIDE;
  return { x: along(own.x, way.x), y: along(own.y, way.y) };
}
