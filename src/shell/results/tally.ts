// A device's wins and bests. Every result is a record of its own, so none can count twice.
import * as v from 'valibot';
import { BOT_LEVELS } from '../../engine';
import { defineShelf } from '../../storage';
import { olderTotals, type Totals } from './older-totals';

const CountedSchema = v.object({
  mode: v.string(),
  /** The bots' level in a game alone. Null in a room. */
  level: v.nullable(v.picklist(BOT_LEVELS)),
  /** Set by a mode whose figures compare whatever the opponents. */
  course: v.nullable(v.string()),
  hasWon: v.boolean(),
  /** Null in a game that nobody has won, and for a player who is not ranked. */
  place: v.nullable(v.number()),
  /** With the score, if the game has one. */
  figures: v.record(v.string(), v.number()),
});
export type Counted = v.InferOutput<typeof CountedSchema>;

/** Keyed by match. */
const shelf = defineShelf({ name: 'results', version: 1, schema: CountedSchema });

function sum(all: readonly Partial<Totals>[]): Totals {
  const totals: Totals = { played: 0, wins: 0, place: null, bests: {} };
  for (const { played = 0, wins = 0, place = null, bests = {} } of all) {
    totals.played += played;
    totals.wins += wins;
    if (place !== null) totals.place = Math.min(place, totals.place ?? place);
    for (const [name, value] of Object.entries(bests))
      totals.bests[name] = Math.max(value, totals.bests[name] ?? value);
  }
  return totals;
}

/** What `other` adds to the totals that `latest` is measured against. */
function shareOf(other: Counted, { mode, level, course }: Counted): Partial<Totals> {
  if (other.mode !== mode) return {};
  const isSameLevel = other.level === level;
  const compares = course === null ? isSameLevel : other.course === course;
  return {
    ...(isSameLevel && { played: 1, wins: Number(other.hasWon), place: other.place }),
    ...(compares && { bests: other.figures }),
  };
}

export interface Tally {
  before: Totals;
  after: Totals;
  /** There were earlier games, and this one beat their best place or score. */
  isNewBest: boolean;
}

export function tallyOf(latest: Counted, earlier: Counted[], older: Partial<Totals>[]): Tally {
  const before = sum([...older, ...earlier.map((other) => shareOf(other, latest))]);
  const after = sum([before, shareOf(latest, latest)]);
  const isHigher = after.bests.score! > before.bests.score!;
  const isBetterPlaced = before.place !== null && after.place! < before.place;
  return { before, after, isNewBest: isHigher || isBetterPlaced };
}

/** Safe to repeat: a later result of the same match takes the place of the earlier. */
export async function count(matchId: string, latest: Counted): Promise<Tally> {
  void shelf.put(matchId, latest);
  const [all, older] = await Promise.all([shelf.atHand.list(), olderTotals(latest)]);
  const earlier = all.flatMap((one) =>
    one.status === 'ok' && one.key !== matchId ? one.value : [],
  );
  return tallyOf(latest, earlier, older);
}
