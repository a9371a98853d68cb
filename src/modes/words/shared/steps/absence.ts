// A phone without a connection is absent: it misses no word, and puts nobody out.
import type { SeatId } from '../../../../engine';
import type { AnyShow } from '../flow/contract';
import { MARKS, type Game, type Player } from '../model/state';
import { isAround, standing, standingSeats, type Ctx } from './questions';

/** A room calls a silent device away after 5 s, so it may have been gone that much earlier. */
const NOTICED_WITHIN_MS = 5500;
/** A last survivor waits this many words for rivals who are away. */
const WORDS_WAITED = 3;

/** Notes who is missing while a question is open, even if they are back before it closes. */
export function noteAbsent(game: Game, ctx: Ctx): void {
  const missing = standingSeats(game).filter((seat) => !isAround(seat, ctx));
  game.absent = [...new Set([...game.absent, ...missing])];
}

/** Takes back a missing answer that has just been counted, when its phone proves to have been gone. */
export function excuse(show: AnyShow, game: Game, seat: SeatId, ctx: Ctx): void {
  if (show.isTeam || ctx.now - game.startedAt > NOTICED_WITHIN_MS) return;
  const row = game.log.at(-1)!;
  const column = game.players.findIndex((player) => player.seat === seat);
  if (row.marks[column] !== MARKS.silent) return;
  const marks = row.marks.slice(0, column) + MARKS.absent + row.marks.slice(column + 1);
  game.log[game.log.length - 1] = { ...row, marks };
  // It must hold if a ruling settles the word again.
  game.absent.push(seat);
  show.excuse?.(game, game.players[column]!);
}

const isLongGone = ({ awayFor }: Player): boolean => awayFor >= WORDS_WAITED;

/** Those still in, but for any who have been away for several words. */
export const contenders = (game: Game): Player[] =>
  standing(game).filter((player) => !isLongGone(player));

/** Being away outlasts nobody: in the results, those who never came back rank where they dropped. */
export function rankAbsentees(game: Game): void {
  for (const player of standing(game).filter(isLongGone))
    player.out = game.log.length - player.awayFor + 1;
}
