import * as v from 'valibot';
import { fnvHash, type Seat, type SeatId } from '../../engine';
import type { Player } from '../../kit/screens';
import { botName } from '../../room/model/names';
import { preference } from '../../ui';

export const MAX_NAMES = 30;

/** Everyone who plays on this phone, in the order in which it goes round. */
export const knownNames = preference<string[]>('together-names', [], (value) =>
  v.is(v.array(v.string()), value),
);

/** The face follows from the name, so it is the same in every game. */
export function personNamed(name: string, id: SeatId): Player {
  const hash = fnvHash(new TextEncoder().encode(name));
  return { id, name, tag: String(hash % 10_000).padStart(4, '0'), bot: null, presence: 'here' };
}

export function playersOf(names: readonly string[], seats: Seat[]): (id: SeatId) => Player {
  const taken = new Set(names);
  const players = seats.map(({ id, bot }): Player => {
    const name = names[id] ?? botName(taken);
    taken.add(name);
    return { ...personNamed(name, id), bot };
  });
  return (id) => players[id] ?? personNamed('?', id);
}
