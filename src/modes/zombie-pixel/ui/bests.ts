import * as v from 'valibot';
import { defineShelf } from '../../../storage';
import type { ResultsView } from '../state';

const BestsSchema = v.object({ ticks: v.number(), infections: v.number(), score: v.number() });
export type Bests = v.InferOutput<typeof BestsSchema>;

const NO_BESTS: Bests = { ticks: 0, infections: 0, score: 0 };

/** Keyed by game. `before` leaves out the latest match, whose results a reload shows again. */
const shelf = defineShelf({
  name: 'zombie-bests',
  version: 1,
  schema: v.object({ matchId: v.string(), bests: BestsSchema, before: BestsSchema }),
});

/** Counts a round, once, and gives the bests that it had to beat. */
export async function countRound(
  game: ResultsView['game'],
  matchId: string,
  round: Bests,
): Promise<Bests> {
  await shelf.update(game, (old) => {
    if (old?.matchId === matchId) return undefined;
    const before = old?.bests ?? NO_BESTS;
    const bests = {
      ticks: Math.max(before.ticks, round.ticks),
      infections: Math.max(before.infections, round.infections),
      score: Math.max(before.score, round.score),
    };
    return { matchId, bests, before };
  });
  return (await shelf.value(game))?.before ?? NO_BESTS;
}
