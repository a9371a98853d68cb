// A phone without a connection is absent: it misses no word, and puts nobody out.
import type { Ctx } from '../model/content';
import type { Game, Player } from '../model/state';
import { isAround, seatsStillIn, stillIn } from './players';

/** A last survivor waits this many words for rivals who are away. */
const WORDS_WAITED = 3;

/** Notes who is missing while a question is open, even if they are back before it closes. */
export function noteAbsent(game: Game, ctx: Ctx): void {
  const missing = seatsStillIn(game).filter((seat) => !isAround(seat, ctx));
  game.absent = [...new Set([...game.absent, ...missing])];
}

const isLongGone = ({ awayFor }: Player): boolean => awayFor >= WORDS_WAITED;

/** Those still in, but for any who have been away for several words. */
export const contenders = (game: Game): Player[] =>
  stillIn(game).filter((player) => !isLongGone(player));

/** Those who never came back are ranked as if they had gone out when their connection dropped. */
export function rankAbsentees(game: Game): void {
  for (const player of stillIn(game).filter(isLongGone))
    player.out = game.log.length - player.awayFor + 1;
}
