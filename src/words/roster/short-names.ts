// The names that pupils see of each other: first names, with as little of the surname as tells two apart.
import { cut } from '../../text/characters';
import { folded } from '../../text/fold';
import { textKey } from '../word';
import { withoutParticles } from './name';

export interface Named {
  /** The whole name. */
  name: string;
  firstName: string;
  /** The teacher's choice. */
  shortName?: string;
}

/** Two pupils must be able to tell their names apart, so the second Ada becomes "Ada 2". */
export function distinctName(name: string, taken: readonly string[], maxLength: number): string {
  const keys = new Set(taken.map(textKey));
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` ${count}` : '';
    const candidate = cut(name, maxLength - suffix.length).trim() + suffix;
    if (!keys.has(textKey(candidate))) return candidate;
  }
}

/** Without the number that tells two of the same name apart. */
const surnameOf = ({ name, firstName }: Named): string =>
  withoutParticles(name.replace(firstName, '').replace(/ \d+$|,/g, ''));

function withInitials(pupil: Named, all: readonly Named[], maxLength: number): string {
  const alike = all.filter(
    (other) =>
      other !== pupil && folded(other.shortName ?? other.firstName) === folded(pupil.firstName),
  );
  const surname = surnameOf(pupil);
  if (alike.length === 0 || !surname) return pupil.firstName;
  const rivals = alike
    .map((other) => folded(surnameOf(other)))
    .filter((other) => other !== folded(surname));
  const letters = [...surname];
  let length = 1;
  const isShared = (start: string): boolean =>
    rivals.some((other) => other.startsWith(folded(start)));
  while (length < letters.length && isShared(cut(surname, length))) length++;
  const ending = ` ${cut(surname, Math.min(length, maxLength / 2))}${length < letters.length ? '.' : ''}`;
  return cut(pupil.firstName, maxLength - ending.length) + ending;
}

/** One for each pupil, and no two the same. */
export function shortNames(pupils: readonly Named[], maxLength: number): string[] {
  const given = new Map<Named, string>();
  // The teacher's choices are served first, so that they stay as they were typed.
  for (const pupil of new Set([...pupils.filter(({ shortName }) => shortName), ...pupils])) {
    const wanted = pupil.shortName ?? withInitials(pupil, pupils, maxLength);
    given.set(pupil, distinctName(wanted, [...given.values()], maxLength));
  }
  return pupils.map((pupil) => given.get(pupil)!);
}
