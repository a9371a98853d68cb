// Chooses wrong answers so that only knowing the word helps to find the right one.
import { remembered, type Random } from '../../engine';
import { likeness, spellingOf, type Spelling } from '../../text/distance';
import { lettersOf } from '../../text/fold';
import { countWords, isSentence, sensesOf } from '../answers/senses';
import { levelGap, textKey } from '../word';
import { CHOICE_COUNT, conceptsIn, type Entry, type Family } from './entry';
import { isAboutAll } from './kind-quiz';
import { askedIn, rulesOf } from './kinds';
import { sharingPrompt } from './meanings';

/** From this `likeness` on, too few wrong answers look as much like the prompt as the right one. */
const TOO_ALIKE = 0.44;
/** Wrong choices are drawn from this many on each side of the right one, for variety. */
const NEAREST = 6;
/** A long list offers this many answers from around the asked row. */
const LIST_WINDOW = 400;
const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Arabic', 'Hebrew', 'Hangul', 'Devanagari', 'Thai']
  .map((script) => new RegExp(`\\p{sc=${script}}`, 'u'))
  // Any other script, Chinese and Japanese among them. What has no letter at all is a number.
  .concat(/\p{L}/u);

/** Ukrainian letters as they sound, since "банан" gives "Banane" away to whoever reads both. */
const [CYRILLIC, LATIN] = ['абвгґдеєжзиіїйклмнопрстуфхцчшщюя', 'abvggdeejziiijklmnoprstufhccssua'];
const inLatin = (word: string): string =>
  word
    .toLowerCase()
    .replace(/\p{sc=Cyrillic}/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? '');

/** What a player sees in one side of a word without knowing its language. */
interface Side {
  senses: string[];
  spellings: Spelling[];
  script: number;
  article: string;
  /** 0 is a word, 1 a few words, 2 a long phrase and 3 a sentence. */
  size: number;
}

function sideOf(text: string, language: string | null, isBuiltIn = false): Side {
  const senses = sensesOf(text, language);
  const { article, word } = senses[0]!;
  return {
    senses: senses.map((sense) => lettersOf(sense.word)),
    spellings: senses.map((sense) =>
      spellingOf(isBuiltIn && language === 'uk' ? inLatin(sense.word) : sense.word),
    ),
    script: SCRIPTS.findIndex((script) => script.test(word)),
    article,
    size: isSentence(text) ? 3 : Math.min(2, Math.floor(countWords(word) / 2)),
  };
}

const promptOf = remembered(({ prompt, word }: Entry) => sideOf(prompt, word.from, !!word.concept));
const answerOf = remembered(({ answer, word }: Entry) => sideOf(answer, word.to, !!word.concept));

/** How much the answer of `other` looks like the prompt of `entry`. */
function resemblance(entry: Entry, other: Entry): number {
  if (entry.kind === 'picture' || !entry.prompt) return 0;
  let most = 0;
  for (const prompt of promptOf(entry).spellings) {
    for (const answer of answerOf(other).spellings) most = Math.max(most, likeness(prompt, answer));
  }
  return most;
}

/** A test for entries whose answer is certainly wrong for this prompt. */
function wrongFor(entry: Entry): (other: Entry) => boolean {
  const { alsoMeant, alsoFitting } = rulesOf(entry);
  const meanings = [sharingPrompt, alsoMeant, alsoFitting].flatMap((find) => find?.(entry) ?? []);
  const related = meanings.flatMap(({ clashes }) => conceptsIn(entry.family, clashes));
  const synonyms = entry.accepted.flatMap((text) => sideOf(text, entry.word.to).senses);
  const defensible = new Set([
    ...synonyms,
    ...[...meanings, ...related].flatMap((other) => answerOf(other).senses),
  ]);
  return (other) => !answerOf(other).senses.some((sense) => defensible.has(sense));
}

const onePerAnswer = remembered(({ members }: Family) =>
  [...new Map(members.map((entry) => [textKey(entry.answer), entry])).values()].filter(
    (entry) => !isAboutAll(entry),
  ),
);

/** With fewer words of its part of speech and level to choose from, any others will do. */
const ENOUGH_CANDIDATES = 12;

function candidatesFor(entry: Entry): Entry[] {
  const { word, family, row } = entry;
  if (word.concept) {
    const { mayOffer } = rulesOf(entry);
    const offered = mayOffer ? family.members.filter(mayOffer) : family.members;
    const ofPart = offered.filter((other) => other.word.part === word.part);
    const near = ofPart.filter((other) => levelGap(other.word.level, word.level) <= 1);
    return [near, ofPart].find(({ length }) => length >= ENOUGH_CANDIDATES) ?? offered;
  }
  const all = onePerAnswer(family);
  const start = Math.max(0, Math.min(row - LIST_WINDOW / 2, all.length - LIST_WINDOW));
  return all.slice(start, start + LIST_WINDOW);
}

/** Two choices that mean the same would give away that both are wrong. */
const overlap = (a: Entry, b: Entry): boolean =>
  a.clashes.has(b.word.concept ?? '') ||
  answerOf(a).senses.some((sense) => answerOf(b).senses.includes(sense));

/** A question as one group of players reads it, and any other word in their language. */
interface Reading {
  asked: Entry;
  translate(other: Entry): Entry | undefined;
}

const readingIn = (family: Family, entry: Entry): Reading[] => {
  const asked = askedIn(family, entry);
  return asked ? [{ asked, translate: ({ word }) => family.byConcept.get(word.concept) }] : [];
};

/** What a word that a language lacks would mean to its speakers is not known, so it is not offered. */
function wrongIn({ asked, translate }: Reading): (other: Entry) => boolean {
  const isWrong = wrongFor(asked);
  return (other) => {
    const own = translate(other);
    return !!own && isWrong(own);
  };
}

const overlapIn =
  (readings: Reading[]) =>
  (a: Entry, b: Entry): boolean =>
    readings.some(({ translate }) => overlap(translate(a)!, translate(b)!));

/** Whether choices that were dealt in other languages are all wrong, and all differ, in this one. */
export const areFairChoices = (entry: Entry, wrong: Entry[], family: Family): boolean =>
  readingIn(family, entry).every(
    (reading) =>
      wrong.every(wrongIn(reading)) &&
      !wrong.some((a, at) => wrong.slice(at + 1).some((b) => overlapIn([reading])(a, b))),
  );

/** Adds those of `offers` that overlap nothing chosen, until `chosen` holds `count`. */
function fill(
  chosen: Entry[],
  count: number,
  offers: Entry[],
  overlaps = overlap,
  suits?: (other: Entry) => boolean,
): void {
  for (const other of offers) {
    if (chosen.length >= count) return;
    if (suits?.(other) !== false && !chosen.some((taken) => overlaps(taken, other)))
      chosen.push(other);
  }
}

/** Three wrong answers of different meanings, or as many as there are. */
function anyWrongChoices(entry: Entry): Entry[] {
  const chosen: Entry[] = [];
  fill(chosen, CHOICE_COUNT - 1, candidatesFor(entry), overlap, wrongFor(entry));
  return chosen;
}

export const hasWrongChoices = (entry: Entry): boolean =>
  entry.ownWrong.length > 0 ||
  (entry.kind !== 'order' &&
    (entry.word.concept !== null || anyWrongChoices(entry).length === CHOICE_COUNT - 1));

const ownLikeness = remembered((entry: Entry) => resemblance(entry, entry));

/** True where the prompt's spelling would point at the right choice, whatever stood beside it. */
export const isLookalike = (entry: Entry): boolean =>
  entry.ownWrong.length === 0 && ownLikeness(entry) >= TOO_ALIKE;

const kindOf = ({ article }: Side): string => (article === 'to' ? 'verb' : article && 'noun');

/** How far another answer can be ruled out at a glance. The most glaring difference weighs most. */
function formGapTo(entry: Entry): (other: Entry) => number {
  const answer = answerOf(entry);
  const promptLetters = promptOf(entry).spellings[0]!.letters;
  return (other) => {
    const side = answerOf(other);
    return (
      16 * Number(side.script !== answer.script) +
      8 * Number(side.spellings[0]!.letters === promptLetters) +
      8 * Number(other.word.isQuiz !== entry.word.isQuiz) +
      4 * Number(kindOf(side) !== kindOf(answer)) +
      Number(entry.family.topic !== null && other.topic !== entry.topic) +
      // The vocabulary's parts of speech already keep words and phrases apart.
      (entry.word.concept ? 0 : Math.abs(side.size - answer.size))
    );
  };
}

/** Smaller clues, such as a gender that the prompt shares. They matter less than likeness to the prompt. */
const kindGap = (entry: Entry, other: Entry): number =>
  2 * Number(answerOf(entry).article !== answerOf(other).article) +
  levelGap(entry.word.level, other.word.level);

/** Takes the entries of the smallest gap, then of the next, until they are enough. */
function closest(
  entries: Entry[],
  gapOf: (entry: Entry) => number,
  areEnough: (taken: Entry[]) => boolean,
): Entry[] {
  const gaps = entries.map(gapOf);
  const taken: Entry[] = [];
  for (const gap of [...new Set(gaps)].sort((a, b) => a - b)) {
    taken.push(...entries.filter((_, place) => gaps[place] === gap));
    if (areEnough(taken)) break;
  }
  return taken;
}

/**
 * Up to `count` wrong answers in the form of the right one, which look about as much like the
 * prompt as it does. Chance decides how many of them look more so. They are as wrong in `versions`,
 * the same words in the players' own languages.
 */
export function wrongChoices(
  entry: Entry,
  count: number,
  random: Random,
  versions: Family[] = [],
): Entry[] {
  if (entry.ownWrong.length > 0) return entry.ownWrong;
  const readings: Reading[] = [
    { asked: entry, translate: (other) => other },
    ...versions.flatMap((family) => readingIn(family, entry)),
  ];
  const overlaps = overlapIn(readings);
  const candidates = readings.reduce(
    (left, one) => left.filter(wrongIn(one)),
    candidatesFor(entry),
  );
  const likenessOf = remembered((other: Entry) =>
    readings.reduce((sum, { asked, translate }) => sum + resemblance(asked, translate(other)!), 0),
  );
  const areDistinct = (taken: Entry[]): boolean => {
    const distinct: Entry[] = [];
    fill(distinct, count, taken, overlaps);
    return distinct.length === count;
  };
  const surround = (taken: Entry[]): boolean =>
    [1, -1].every((side) =>
      areDistinct(taken.filter((other) => side * (likenessOf(other) - likenessOf(entry)) >= 0)),
    );

  const sameForm = closest(candidates, formGapTo(entry), areDistinct);
  const pool = closest(sameForm, (other) => kindGap(entry, other), surround);
  const ranked = random.shuffled([entry, ...pool]).sort((a, b) => likenessOf(a) - likenessOf(b));
  const place = ranked.indexOf(entry);
  const nearestFirst = (side: Entry[]): Entry[] => [
    ...random.shuffled(side.slice(0, NEAREST)),
    ...side.slice(NEAREST),
  ];
  const more = nearestFirst(ranked.slice(place + 1));
  const less = nearestFirst(ranked.slice(0, place).reverse());

  const chosen: Entry[] = [];
  fill(chosen, random.int(0, count), more, overlaps);
  fill(chosen, count, [...less, ...more, ...candidates], overlaps);
  // In a short list, an unlucky first pick can overlap all the others.
  return chosen.length >= Math.min(count, CHOICE_COUNT - 1) ? chosen : anyWrongChoices(entry);
}
