import type { Judgement, MatchOptions } from '../answers/matching';
import type { QuestionKind } from '../kind';
import type { WordPicture } from '../media';
import type { Way } from '../strength';
import type { Word } from '../word';
import type { Cue } from './cue';
import type { Topic } from './topics';

/** A word in a deck, asked in one direction. */
export interface Entry {
  /** Its place in `Deck.entries`, by which a match's state names it. */
  index: number;
  /** As its list or the vocabulary has it. */
  word: Word;
  /** As it is written. `askedAs` gives a copy of another kind. */
  kind: QuestionKind;
  /** The prompt's, or a built-in word's. */
  picture: WordPicture | undefined;
  /** The same for both directions of a list's row. */
  row: number;
  /** As a question shows it: with articles, and without what would give the answer away. */
  prompt: string;
  answer: string;
  /** Which sense of the prompt is meant. Mostly empty. */
  hint: string;
  /** What a typed answer may be, `answer` included. */
  accepted: readonly string[];
  topic: Topic | null;
  /** Ids of concepts that could also be a right answer in some language. */
  clashes: ReadonlySet<string>;
  /** The wrong answers that its row brings. */
  ownWrong: Entry[];
  family: Family;
}

/** The prompts or the answers. */
export type Side = 'from' | 'to';

/** Words that may supply each other's wrong choices: one language pair, or one direction of a list. */
export interface Family {
  members: Entry[];
  byConcept: Map<string | null, Entry>;
  /** Wrong choices come from this topic where they can. */
  topic: Topic | null;
  /** The side that is in a player's own language, in place of the room's. */
  ownSide?: Side;
}

/** All the words of a match. */
export interface Deck {
  /** The same whenever the same words are played, so that scores can be compared. */
  id: string;
  entries: Entry[];
  /** Those that questions are about. The others only serve as wrong choices. */
  askable: Entry[];
  /** They are asked from first to last. */
  inOrder?: boolean;
}

/** Where a kind of question departs from a plain translation. */
export interface KindRules {
  /** Whether a word to translate can be asked this way too. */
  suits?(entry: Entry): boolean;
  /** Other words that this question could as well mean. Their answers are right too. */
  alsoMeant?(entry: Entry): Entry[];
  /** Words that fit the question but are not the one to learn. They are neither right nor wrong. */
  alsoFitting?(entry: Entry): Entry[];
  /** Whether a word may supply a wrong choice. */
  mayOffer?(other: Entry): boolean;
  cue?(entry: Entry): Cue;
  choiceText?(choice: Entry): string;
  /** Judges a text as the answer to any of `meant`, the first of which was asked. */
  judge?(meant: Entry[], typed: string, options: MatchOptions): Judgement;
  /** A text that `judge` finds right. */
  sampleAnswer?(entry: Entry): string;
}

export const plainCue = ({ prompt, hint, word }: Entry): Omit<Cue, 'kind'> => ({
  prompt,
  hint,
  ...word.promptMedia,
});

export const conceptsIn = ({ byConcept }: Family, ids: Iterable<string>): Entry[] =>
  [...ids].flatMap((id) => byConcept.get(id) ?? []);

export const CHOICE_COUNT = 4;

export const isTyped = ({ choices }: { choices: readonly unknown[] }): boolean =>
  choices.length === 0;

/** Putting words in order is not typing them. */
export const isSpelledOut = (question: {
  kind?: QuestionKind;
  choices: readonly unknown[];
}): boolean => isTyped(question) && question.kind !== 'order';

export function wayOf(
  question: { kind?: QuestionKind; word: number; choices: number[] },
  deck: Deck,
): Way {
  const kind = question.kind ?? deck.entries[question.word]!.kind;
  return { kind, typed: isSpelledOut(question) };
}
