import type { Context, SeatId } from './contract';

/**
 * Whether a phase may end early: somebody is done, and none of `expected` who is here is missing.
 * With nobody done the timer runs out, which gives an idle room its chance. Ask after every event,
 * since a player's going away can end the phase too.
 */
export function isEveryoneDone(
  expected: readonly SeatId[],
  done: Iterable<SeatId>,
  { presence }: Pick<Context<unknown>, 'presence'>,
): boolean {
  const finished = new Set(done);
  return (
    finished.size > 0 && expected.every((seat) => finished.has(seat) || presence(seat) !== 'here')
  );
}

export const seatsOf = (items: readonly { seat: SeatId }[]): SeatId[] =>
  items.map(({ seat }) => seat);

/** Those who have not left for good. */
export const staying = (
  seats: readonly SeatId[],
  { presence }: Pick<Context<unknown>, 'presence'>,
): SeatId[] => seats.filter((seat) => presence(seat) !== 'left');
