import type { Context, SeatId } from '../../engine';
import { freshSprite } from '../../kit/copying/reference';
import { isFinale } from './cut';
import type { Reference, State } from './state';
import { ORIGINAL_TITLE } from './titles';

/**
 * An unused picture by a player who is out; else by one who is still in and will sit the round out,
 * though never in the finale; else a library sprite.
 */
export function pickReference(state: State, ctx: Context): Reference {
  const isAlive = (seat: SeatId): boolean => state.alive.includes(seat);
  const living = state.originals.filter(({ seat }) => isAlive(seat));
  // Two players may have drawn the very same picture, and neither may be asked to copy it.
  const candidates = state.originals.filter(
    ({ seat, picture }) =>
      !state.hidden.includes(seat) &&
      !state.used.includes(picture) &&
      !living.some((other) => other.seat !== seat && other.picture === picture),
  );
  const byThoseOut = candidates.filter(({ seat }) => !isAlive(seat));
  // A safe round is not wasted on somebody who has gone.
  const byThoseIn = isFinale(state.alive.length)
    ? []
    : candidates.filter(({ seat }) => ctx.presence(seat) !== 'left');
  const choice = byThoseOut.length > 0 ? byThoseOut : byThoseIn;
  if (choice.length === 0) {
    const avoid = [...state.used, ...state.originals.map(({ picture }) => picture)];
    return { ...freshSprite(avoid, ctx), author: null };
  }
  const { seat, picture } = ctx.random.pick(choice);
  return { picture, title: ORIGINAL_TITLE, author: seat };
}
