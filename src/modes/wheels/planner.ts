// The hard bot: the exact expected worth of all 32 ways to lock, over the spins that are left.
import {
  other,
  verdict,
  type Board,
  type Hero,
  type Pair,
  type Side,
  type Slot,
  type Variant,
} from './board';
import { RANKS, stat, XP_PER_RANK, type Figures } from './figurines';
import {
  countOf,
  FACES_PER_WHEEL,
  gainsOf,
  givesXp,
  symbolOf,
  SYMBOLS,
  WHEELS,
  type Gains,
  type Panel,
} from './panels';
import { resolve } from './resolve';

// Worth is counted in crown points.
const WIN_WORTH = 30;
const BULWARK_WORTH = 0.6;
const RANK_WORTH = 3;
/** Energy in hand is worth less than the action that it may become. */
const ENERGY_DISCOUNT = 0.75;

/** The opponent's wheels are hidden, so each result is tried against these usual ones. */
const LIKELY_REPLIES: Gains[] = [
  { energy: [3, 0], xp: [1, 0], bulwark: 0 },
  { energy: [0, 3], xp: [0, 1], bulwark: 0 },
  { energy: [1, 1], xp: [1, 1], bulwark: 2 },
];

function heroWorth(hero: Hero, figures: Figures): number {
  const effects = stat(figures, hero, 'crown') + stat(figures, hero, 'extra');
  // Neither of the Priest's two gifts brings the other crown down.
  const action =
    hero.figurine === 'priest' ? effects / 2 : effects + (hero.figurine === 'engineer' ? 1 : 0);
  const charge = Math.min(1, hero.energy / stat(figures, hero, 'cost'));
  const ranks = RANKS.indexOf(hero.rank) + hero.xp / XP_PER_RANK;
  return ranks * RANK_WORTH + charge * action * ENERGY_DISCOUNT;
}

const sideWorth = ({ crown, bulwark, heroes }: Side, figures: Figures): number =>
  crown +
  Math.max(0, bulwark - 1) * BULWARK_WORTH +
  heroWorth(heroes[0], figures) +
  heroWorth(heroes[1], figures);

function boardWorth(board: Board, side: Slot, figures: Figures): number {
  const winner = verdict(board, false);
  if (winner === null)
    return sideWorth(board[side], figures) - sideWorth(board[other(side)], figures);
  if (winner === 'tie') return 0;
  return winner === side ? WIN_WORTH : -WIN_WORTH;
}

/**
 * A pattern gives each wheel one of its distinct panels, or leaves it free to spin. It is stored at
 * the sum of `stride` times the panel's index, where the index after the last panel means free.
 */
let PATTERNS = 1;
const AXES = WHEELS.map((wheel) => {
  const panels = [...new Set(wheel)];
  const chances = panels.map(
    (panel) => wheel.filter((face) => face === panel).length / FACES_PER_WHEEL,
  );
  const stride = PATTERNS;
  PATTERNS *= panels.length + 1;
  return { panels, chances, stride, free: panels.length };
});
type Axis = (typeof AXES)[number];

const patternOf = (panels: readonly Panel[], locks: readonly boolean[]): number =>
  AXES.reduce(
    (sum, axis, wheel) =>
      sum + axis.stride * (locks[wheel] ? axis.panels.indexOf(panels[wheel]!) : axis.free),
    0,
  );

/** Calls `visit` with the start of every line of patterns that differ in this wheel alone. */
function alongWheel({ stride, free }: Axis, visit: (start: number) => void): void {
  for (let block = 0; block < PATTERNS; block += stride * (free + 1)) {
    for (let start = block; start < block + stride; start++) visit(start);
  }
}

/** Fills in each pattern with free wheels: the mean over what they may show. */
function averageOverSpin(worths: Float64Array): void {
  for (const axis of AXES) {
    alongWheel(axis, (start) => {
      let mean = 0;
      for (let panel = 0; panel < axis.free; panel++) {
        mean += axis.chances[panel]! * worths[start + panel * axis.stride]!;
      }
      worths[start + axis.free * axis.stride] = mean;
    });
  }
}

/** Raises each result to the best that freeing some of its wheels can make of it. */
function chooseBestLocks(worths: Float64Array): void {
  for (const axis of AXES) {
    alongWheel(axis, (start) => {
      const freed = worths[start + axis.free * axis.stride]!;
      for (let panel = 0; panel < axis.free; panel++) {
        const index = start + panel * axis.stride;
        worths[index] = Math.max(worths[index]!, freed);
      }
    });
  }
}

type Yield = { gains: Gains; patterns: number[] };
let yields: Yield[] | undefined;

/** Counts a panel's symbols and XP in digits of their own, so that a sum tells what five give. */
const tallyOf = (panel: Panel): number =>
  (countOf(panel) + (givesXp(panel) ? 16 : 0)) * 128 ** SYMBOLS.indexOf(symbolOf(panel));

/** The thousands of results, grouped by the few hundred things that they can give. */
function allYields(): Yield[] {
  const byTally = new Map<number, Yield>();
  const byGains = new Map<string, Yield>();
  const yieldOf = (gains: Gains): Yield => {
    const key = JSON.stringify(gains);
    if (!byGains.has(key)) byGains.set(key, { gains, patterns: [] });
    return byGains.get(key)!;
  };
  const tallies = AXES.map(({ panels }) => panels.map(tallyOf));
  const showing: Panel[] = [];
  const extend = (wheel: number, pattern: number, tally: number): void => {
    const axis = AXES[wheel];
    if (!axis) {
      if (!byTally.has(tally)) byTally.set(tally, yieldOf(gainsOf(showing)));
      byTally.get(tally)!.patterns.push(pattern);
      return;
    }
    for (let index = 0; index < axis.free; index++) {
      showing[wheel] = axis.panels[index]!;
      extend(wheel + 1, pattern + index * axis.stride, tally + tallies[wheel]![index]!);
    }
  };
  extend(0, 0, 0);
  return [...byGains.values()];
}

/** The wheels to keep for the next spin. Keeping all five means confirming. */
export type Plan = (panels: readonly Panel[], spinsLeft: number) => boolean[];

const CHOICES = Array.from({ length: 2 ** WHEELS.length }, (_, freed) =>
  WHEELS.map((_, wheel) => (freed & (1 << wheel)) === 0),
);

/** Always chooses the locks with the highest expected `worthOf`. */
export function bestPlan(worthOf: (gains: Gains) => number): Plan {
  const lastSpin = new Float64Array(PATTERNS);
  for (const { gains, patterns } of (yields ??= allYields())) {
    const worth = worthOf(gains);
    for (const pattern of patterns) lastSpin[pattern] = worth;
  }
  averageOverSpin(lastSpin);
  return (panels, spinsLeft) => {
    let worths = lastSpin;
    for (let spin = 1; spin < spinsLeft; spin++) {
      worths = worths.slice();
      chooseBestLocks(worths);
      averageOverSpin(worths);
    }
    const worthOfLocks = (locks: boolean[]): number => worths[patternOf(panels, locks)]!;
    const best = CHOICES.reduce((best, locks) =>
      worthOfLocks(locks) > worthOfLocks(best) + 1e-9 ? locks : best,
    );
    return [...best];
  };
}

/** Judges what wheels give by the boards that it may lead to. */
export function judge(board: Board, side: Slot, variant: Variant): (gains: Gains) => number {
  return (gains) =>
    LIKELY_REPLIES.reduce((sum, reply) => {
      const both: Pair<Gains> = side === 0 ? [gains, reply] : [reply, gains];
      return sum + boardWorth(resolve(board, both, variant), side, variant.figures);
    }, 0);
}
