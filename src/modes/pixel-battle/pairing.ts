// Every round shows each picture exactly twice: its duels form rings through all entries (a
// 2-factor). That is also the planning ahead. It leaves each entry with equally many opponents to
// meet, and within `votingRounds` such a graph always holds further rings: by Petersen's theorem
// for an odd number of entries, and by Tutte's for an even one.
import type { Random } from '../../engine';
import type { Pair } from './state';

const ROUND_TABLE = [10, 20, 30, 50, Infinity];

/** In a small field swapping often stalls short of the closest pairing, and a new start is cheap. */
const attemptsFor = (entries: number): number => Math.min(40, Math.ceil(4000 / entries ** 2));

export function votingRounds(entries: number): number {
  if (entries <= 3) return 0;
  const listed = 3 + ROUND_TABLE.findIndex((most) => entries <= most);
  return Math.min(listed, Math.floor((entries - 1) / 2));
}

export const finalistCount = (entries: number): number =>
  Math.min(entries, 10, Math.max(3, Math.ceil(entries / 10)));

/** Which entries have met, or are about to. */
class Meetings {
  private readonly table: Uint8Array;

  constructor(private readonly size: number) {
    this.table = new Uint8Array(size * size);
  }

  allows([a, b]: Pair): boolean {
    return a !== b && !this.table[a * this.size + b];
  }

  set([a, b]: Pair, met: boolean): void {
    this.table[a * this.size + b] = this.table[b * this.size + a] = Number(met);
  }
}

/** The next round's duels. The one at each index is for the author of the entry with that index. */
export function pairRound(
  ratings: readonly number[],
  met: readonly Pair[],
  random: Random,
): Pair[] {
  const gap = ([a, b]: Pair): number => (ratings[a]! - ratings[b]!) ** 2;
  const attempts = Array.from({ length: attemptsFor(ratings.length) }, () => {
    const meetings = new Meetings(ratings.length);
    for (const pair of met) meetings.set(pair, true);
    const pairs = findRings(random.shuffled([...ratings.keys()]), meetings);
    tighten(pairs, gap, meetings);
    return { pairs, gaps: pairs.reduce((sum, pair) => sum + gap(pair), 0) };
  });
  const { pairs } = attempts.reduce((best, next) => (next.gaps < best.gaps ? next : best));
  return dealToJudges(pairs, random).map(([a, b]) => (random.chance(0.5) ? [a, b] : [b, a]));
}

/** Gives every entry two new opponents, backing out of dead ends. */
function findRings(order: readonly number[], meetings: Meetings): Pair[] {
  const pairs: Pair[] = [];
  const shows = order.map(() => 0);
  const book = (pair: Pair, step: 1 | -1): void => {
    meetings.set(pair, step > 0);
    for (const entry of pair) shows[entry]! += step;
  };
  const complete = (): boolean => {
    const [first, ...others] = order.filter((entry) => shows[entry]! < 2);
    if (first === undefined) return true;
    return others.some((other) => {
      const pair: Pair = [first, other];
      if (!meetings.allows(pair)) return false;
      book(pair, 1);
      if (complete()) return pairs.push(pair) > 0;
      book(pair, -1);
      return false;
    });
  };
  if (!complete()) throw new Error(`No round is left for ${order.length} entries`);
  return pairs;
}

/** Swaps opponents between two duels for as long as that brings ratings closer together. */
function tighten(pairs: Pair[], gap: (pair: Pair) => number, meetings: Meetings): void {
  const replace = (index: number, pair: Pair): void => {
    meetings.set(pairs[index]!, false);
    meetings.set((pairs[index] = pair), true);
  };
  const swap = (i: number, j: number, first: Pair, second: Pair): boolean => {
    const gain = gap(pairs[i]!) + gap(pairs[j]!) - gap(first) - gap(second);
    if (gain < 1e-6 || !meetings.allows(first) || !meetings.allows(second)) return false;
    replace(i, first);
    replace(j, second);
    return true;
  };
  for (let improved = true; improved;) {
    improved = false;
    for (let i = 0; i < pairs.length; i++) {
      for (let j = 0; j < i; j++) {
        const [a, b] = pairs[i]!;
        const [c, d] = pairs[j]!;
        if (swap(i, j, [a, c], [b, d]) || swap(i, j, [a, d], [b, c])) improved = true;
      }
    }
  }
}

/** Deals at random, then trades away each duel that holds its judge's own picture. */
function dealToJudges(pairs: readonly Pair[], random: Random): Pair[] {
  const dealt = random.shuffled(pairs);
  for (const judge of dealt.keys()) {
    const own = dealt[judge]!;
    if (!own.includes(judge)) continue;
    // Two judges are in this duel and one more holds the judge's other one; a fourth can trade.
    const other = dealt.findIndex((pair, index) => !pair.includes(judge) && !own.includes(index));
    dealt[judge] = dealt[other]!;
    dealt[other] = own;
  }
  return dealt;
}
