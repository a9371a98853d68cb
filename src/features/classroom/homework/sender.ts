// Which of a teacher's pupils a link with progress comes from.
import type { Pupil, SchoolClass } from '../shelves/classes';
import type { Progress } from '../../../words/lists/homework';
import { textKey } from '../../../words/word';
import { namedPupils, shortRoster } from '../pupils/pupils';

export interface Candidate extends Pupil {
  of: SchoolClass;
  /** The link comes from this pupil's phone. */
  isOwner: boolean;
  /** The link's name is one of theirs. */
  isNamed: boolean;
}

export function candidatesFor(progress: Progress, classes: readonly SchoolClass[]): Candidate[] {
  return classes.flatMap((of) => {
    const [named, short] = [namedPupils(of.roster), shortRoster(of.roster)];
    return of.roster.map((pupil) => {
      const at = named.findIndex(({ id }) => id === pupil.id);
      const names = [pupil.name, named[at]?.name, named[at]?.firstName, short[at]?.name];
      const isNamed = names.some((name) => name && textKey(name) === textKey(progress.name));
      return { ...pupil, of, isNamed, isOwner: !!progress.owner?.includes(pupil.id) };
    });
  });
}

/** Nobody, where the name is another pupil's than the phone, or is shared by two. */
export function likelySender(
  { list }: Progress,
  candidates: readonly Candidate[],
): Candidate | undefined {
  const owners = candidates.filter(({ isOwner }) => isOwner);
  const namesakes = candidates.filter(({ isNamed }) => isNamed);
  const fitting =
    owners.length > 0 && namesakes.length > 0
      ? owners.filter(({ isNamed }) => isNamed)
      : [...owners, ...namesakes];
  const withList = fitting.filter(({ of }) => of.lists.includes(list));
  const isOnePerson = fitting.every(({ isOwner }) => isOwner);
  return [fitting, isOnePerson ? withList : []].find(({ length }) => length === 1)?.[0];
}
