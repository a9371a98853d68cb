// Who is still in the game, and who is there.
import { seatsOf, type SeatId } from '../../../../engine';
import type { Ctx } from '../model/content';
import type { Game, Player } from '../model/state';

export const stillIn = (game: Game): Player[] => game.players.filter(({ out }) => out === null);

/** Includes the idle: in some modes a player goes a minute without needing to touch anything. */
export const isAround = (seat: SeatId, ctx: Ctx): boolean =>
  ['here', 'idle'].includes(ctx.presence(seat));

export const seatsStillIn = (game: Game): SeatId[] => seatsOf(stillIn(game));

export const playerAt = (game: Game, seat: SeatId): Player =>
  game.players.find((player) => player.seat === seat)!;

/** Puts players out over the word that is being scored. */
export function putOut(game: Game, seats: SeatId[]): void {
  for (const seat of seats) playerAt(game, seat).out = game.log.length + 1;
}
