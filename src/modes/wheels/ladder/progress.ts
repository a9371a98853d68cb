import * as v from 'valibot';
import { upTo } from '../board';
import { MAX_CROWN } from '../figurines';
import { OPPONENT_IDS, type OpponentId } from './opponents';

/** The crown that a winner must have left for the first, second and third star. */
export const STAR_CROWNS = [0, 5, 8] as const;

/** Finished games, oldest first. */
export const gamesSchema = v.array(
  v.object({
    opponent: v.picklist(OPPONENT_IDS),
    result: v.picklist(['won', 'lost', 'tied']),
    /** What was left of the player's own. */
    crown: upTo(MAX_CROWN),
  }),
);
export type Game = v.InferOutput<typeof gamesSchema>[number];

export const starsFor = ({ result, crown }: Game): number =>
  result === 'won' ? STAR_CROWNS.filter((least) => crown >= least).length : 0;

export interface Rung {
  opponent: OpponentId;
  isOpen: boolean;
  /** Those of the best game. */
  stars: number;
  won: number;
  lost: number;
}

/** From the lowest up. A win opens the rung above. */
export function rungsAfter(games: readonly Game[]): Rung[] {
  const beaten = games.filter(({ result }) => result === 'won').map(({ opponent }) => opponent);
  const highest = OPPONENT_IDS.findLastIndex((opponent) => beaten.includes(opponent));
  return OPPONENT_IDS.map((opponent, index) => {
    const own = games.filter((game) => game.opponent === opponent);
    return {
      opponent,
      isOpen: index <= highest + 1,
      stars: own.reduce((best, game) => Math.max(best, starsFor(game)), 0),
      won: own.filter(({ result }) => result === 'won').length,
      lost: own.filter(({ result }) => result === 'lost').length,
    };
  });
}
