import { computed } from '@preact/signals';
import * as v from 'valibot';
import { fnvHash, type Seat, type SeatId } from '../../engine';
import type { Player } from '../../kit/screens';
import { botName } from '../../room/model/names';
import { faceOf, preference } from '../../ui';

export const MAX_NAMES = 30;

/** Everyone who plays on this phone, in the order in which it goes round. */
export const knownNames = preference<string[]>('together-names', [], (value) =>
  v.is(v.array(v.string()), value),
);

/** The face follows from the name, so it is the same in every game. `other` chooses another. */
function tagged(name: string, other = 0): Player {
  const hash = fnvHash(new TextEncoder().encode(name)) + other;
  return { id: 0, name, tag: String(hash % 10_000).padStart(4, '0'), bot: null, presence: 'here' };
}

const outlineOf = (person: Player): string => faceOf(person).replace(/[^0]/g, '1');

/** A child who cannot read finds their turn by the face, so each gets another creature while there is one. */
const knownPeople = computed(() => {
  const taken = new Set<string>();
  return knownNames.value.map((name) => {
    const choices = Array.from({ length: MAX_NAMES }, (_, other) => tagged(name, other));
    const person = choices.find((one) => !taken.has(outlineOf(one))) ?? choices[0]!;
    taken.add(outlineOf(person));
    return person;
  });
});

export const personNamed = (name: string, id: SeatId): Player => ({
  ...(knownPeople.value.find((person) => person.name === name) ?? tagged(name)),
  id,
});

export function playersOf(names: readonly string[], seats: Seat[]): (id: SeatId) => Player {
  const taken = new Set(names);
  const players = seats.map(({ id, bot }): Player => {
    const name = names[id] ?? botName(taken);
    taken.add(name);
    return { ...personNamed(name, id), bot };
  });
  return (id) => players[id] ?? personNamed('?', id);
}
