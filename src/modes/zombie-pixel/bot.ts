import type { BotContext, BotLevel, BotMove, Random } from '../../engine';
import { ARENA, DIRECTIONS, TICK_MS, isOpen, paceOf, stepsBetween, type Cell } from './arena';
import type { Action, Figure, View } from './state';

/** How often a bot keeps its old heading instead of looking where it should go. */
const ABSENT_MINDED: Record<BotLevel, number> = { easy: 0.15, normal: 0.03, hard: 0 };
/** Survivors mind zombies within this many steps. */
const WARY_STEPS = 3;
const FEAR_OF_FENCE = 0.5;
const DISLIKE_OF_CROWDS = 0.25;

/** Lower is better. */
type Cost = (to: Cell) => number;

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
  if (own.role === 'turning' || self.waiting > 0 || self.readyAt > tick + 1) {
    return { againInMs: inTicks(Math.max(1, self.readyAt - tick - 1)) };
  }

  const cost = own.role === 'survivor' ? fear(own, figures) : hunger(own, figures, self.scent);
  const direction = random.chance(ABSENT_MINDED[level])
    ? heading
    : cheapest(own, cost, heading, random);
  if (direction === null) return { againInMs: inTicks(2) };
  return {
    action: { type: 'step', direction, input: self.input },
    memory: direction,
    againInMs: inTicks(paceOf(own.role, view.zombies)),
  };
}

/** The best direction, or null when standing still is better. A little whim breaks ties. */
function cheapest(own: Figure, cost: Cost, heading: number, random: Random): number | null {
  let best: number | null = null;
  let least = cost(own);
  DIRECTIONS.forEach((way, direction) => {
    const to = { x: own.x + way.x, y: own.y + way.y };
    if (!isOpen(to.x, to.y)) return;
    const price = cost(to) + (random.next() - 0.3) * 0.1 - (direction === heading ? 0.04 : 0);
    if (price < least) {
      least = price;
      best = direction;
    }
  });
  return best;
}

const squared = (a: Cell, b: Cell): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

/** Bots avoid the cells of their own side, so that a crowd does not melt into one figure. */
function crowding(own: Figure, figures: Figure[]): Cost {
  const near = figures.filter(
    (other) => other !== own && other.role === own.role && stepsBetween(own, other) <= 1,
  );
  return (to) =>
    near.some((other) => other.x === to.x && other.y === to.y) ? DISLIKE_OF_CROWDS : 0;
}

function fear(own: Figure, figures: Figure[]): Cost {
  const threats = figures.filter(
    (other) => other.role !== 'survivor' && stepsBetween(own, other) <= WARY_STEPS,
  );
  const crowded = crowding(own, figures);
  return (to) => {
    const toFence = Math.min(to.x, ARENA - 1 - to.x);
    const toOtherFence = Math.min(to.y, ARENA - 1 - to.y);
    let cost = FEAR_OF_FENCE / (1 + toFence) + FEAR_OF_FENCE / (1 + toOtherFence) + crowded(to);
    for (const threat of threats)
      cost += (threat.role === 'zombie' ? 10 : 3) / (0.5 + squared(to, threat)) ** 2;
    return cost;
  };
}

function hunger(own: Figure, figures: Figure[], scent: number | null): Cost {
  const way = DIRECTIONS[scent ?? 0]!;
  let prey: Cell = scent === null ? own : { x: own.x + way.x * ARENA, y: own.y + way.y * ARENA };
  for (const other of figures) {
    if (other.role !== 'survivor') continue;
    if (prey === own || squared(own, other) < squared(own, prey)) prey = other;
  }
  const crowded = crowding(own, figures);
  return (to) => Math.sqrt(squared(to, prey)) + crowded(to);
}
