// The order of a quiz question's choices, some of which may speak of the others.
import type { Random } from '../../engine';
import { namingIn, speaksOfAll, type Naming } from '../choice-names';
import type { Entry } from './entry';

export const isAboutAll = ({ answer }: Entry): boolean => speaksOfAll(answer);

const isAboutTheOthers = (entry: Entry): boolean => isAboutAll(entry) || !!namingIn(entry.answer);

const plainOf = (choices: Entry[]): Entry[] => choices.filter((one) => !isAboutTheOthers(one));

/** Beside the blood groups "A" and "B", or beside "1 and 6", the same words name no choice. */
function namingsAmong(choices: Entry[]): Naming[] {
  const plain = plainOf(choices);
  return choices
    .flatMap((choice) => namingIn(choice.answer) ?? [])
    .filter(
      ({ labels, places }) =>
        places.every((place) => place < plain.length) &&
        !plain.some(({ answer }) => [...labels].includes(answer.toUpperCase())),
    );
}

/** The letters or the numbers by which a question's choices name each other, if they do. */
export const labelsOf = ({ ownWrong }: Entry, choices: Entry[]): string | undefined =>
  ownWrong.length > 0 ? namingsAmong(choices)[0]?.labels : undefined;

/** The choices that a right answer such as "A and C" or "All of the above" speaks of. */
export function choicesMeantBy(entry: Entry): string[] {
  const plain = plainOf(entry.ownWrong).map(({ answer }) => answer);
  const naming = namingIn(entry.answer);
  if (!naming) return isAboutAll(entry) ? plain : [];
  return labelsOf(entry, [entry, ...entry.ownWrong])
    ? plain.filter((_, place) => naming.places.includes(place))
    : [];
}

const byText = (a: Entry, b: Entry): number =>
  Number(a.answer > b.answer) - Number(a.answer < b.answer);

/** A row does not say where its right answer stood. It may stand wherever it leaves the others wrong. */
function inRowOrder([right, ...wrong]: Entry[], namings: Naming[], random: Random): Entry[] {
  const plain = plainOf(wrong);
  if (isAboutTheOthers(right!)) return plain;
  const loose = namings.find(({ isLoose }) => isLoose);
  return plain.toSpliced(
    loose ? random.pick(loose.places) : random.int(0, plain.length),
    0,
    right!,
  );
}

/**
 * Shuffles the right answer and the wrong ones after it, but what speaks of the others stays last.
 * Choices that every row shares keep their places, and so do those that another one names.
 */
export function arranged(choices: Entry[], random: Random): Entry[] {
  const [right, other] = choices as [Entry, Entry?];
  const namings = right.ownWrong.length > 0 ? namingsAmong(choices) : [];
  const areShared = right.word.isQuiz && other?.family === right.family;
  const first =
    namings.length > 0
      ? inRowOrder(choices, namings, random)
      : (areShared ? choices.toSorted(byText) : random.shuffled(choices)).filter(
          (one) => !isAboutAll(one),
        );
  const last = choices.filter((one) => !first.includes(one)).sort(byText);
  return [...first, ...last.filter((one) => !isAboutAll(one)), ...last.filter(isAboutAll)];
}
