// A class's pupils: from the names that were read, and to the names that a room is given.
import { cleanLine, MAX_NAME_LENGTH } from '../../../room/model/names';
import type { Pupil } from '../shelves/classes';
import { MAX_WHOLE_NAME_LENGTH, partsOf, wholeName, type Name } from '../../../words/roster/name';
import { readRoster, type RosterChoices, type RosterReading } from '../../../words/roster/read';
import { distinctName, shortNames } from '../../../words/roster/short-names';
import { tableOfEntries } from '../../../words/roster/table';

export type NamedPupil = Pupil & { firstName: string };

export const isNamed = (pupil: Pupil): pupil is NamedPupil => pupil.firstName !== undefined;

/** Reads the names that were stored as they were pasted. Line 1 is the first of `unread`. */
export const readStored = (unread: readonly Pupil[], choices?: RosterChoices): RosterReading =>
  readRoster(tableOfEntries(unread.map(({ name }) => name)), choices, true);

/** Gives each a whole name that nobody among `others`, or before them, has. */
export function withNames(
  found: readonly { pupil: Omit<Pupil, 'name'>; name: Name }[],
  others: readonly Pupil[],
): NamedPupil[] {
  const taken = others.map(({ name }) => name);
  return found.map(({ pupil, name }) => {
    taken.push(distinctName(wholeName(name), taken, MAX_WHOLE_NAME_LENGTH));
    const whole = taken.at(-1)!;
    return {
      ...pupil,
      name: whole,
      firstName: name.last ? wholeName({ ...name, last: '' }) : whole,
    };
  });
}

/** The roster as it would be once repaired. What is no pupil is left out. */
export function namedPupils(roster: readonly Pupil[]): NamedPupil[] {
  const unread = roster.filter((pupil) => !isNamed(pupil));
  const found = readStored(unread).entries.flatMap(({ line, name, isPupil }) =>
    isPupil && name ? { pupil: unread[line - 1]!, name } : [],
  );
  const repaired = withNames(found, roster.filter(isNamed));
  return roster.flatMap((pupil) => {
    if (isNamed(pupil)) return pupil;
    const { shortName } = pupil;
    const chosen = shortName ? { ...pupil, name: shortName, firstName: shortName } : [];
    return repaired.find(({ id }) => id === pupil.id) ?? chosen;
  });
}

/** All that pupils' phones are told of a roster. */
export function shortRoster(roster: readonly Pupil[]): { id: string; name: string }[] {
  const pupils = namedPupils(roster);
  const names = shortNames(pupils, MAX_NAME_LENGTH);
  return pupils.map(({ id }, at) => ({ id, name: names[at]! }));
}

/** False where a stored roster has nothing but first names. */
export function needsRepair(roster: readonly Pupil[]): boolean {
  const pupils = namedPupils(roster);
  return roster.some(
    (pupil) =>
      !isNamed(pupil) && pupils.find(({ id }) => id === pupil.id)?.firstName !== pupil.name,
  );
}

/** Takes the whole name as it was typed. The first name follows, unless it still begins the name. */
export function renamed(pupil: Pupil, typed: string, roster: readonly Pupil[]): NamedPupil {
  const others = roster.filter(({ id }) => id !== pupil.id).map(({ name }) => name);
  const name = distinctName(typed, others, MAX_WHOLE_NAME_LENGTH);
  if (pupil.firstName !== pupil.name && isNamed(pupil) && name.startsWith(`${pupil.firstName} `))
    return { ...pupil, name };
  const [start = name, afterComma] = partsOf(name);
  const firstName = afterComma ?? (/^\S+ \d+$/.test(start) ? start : start.split(' ')[0]!);
  return { ...pupil, name, firstName: cleanLine(firstName) ?? name };
}
