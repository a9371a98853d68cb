// Decides which word comes next, and whether it is picked or typed.
import type { Random } from '../../engine';
import { levelGap, type WordLevel } from '../word';
import { hasWrongChoices, isLookalike, wrongChoices } from './choices';
import { CHOICE_COUNT, isTyped, type Deck, type Entry } from './entry';
import { canBeTyped } from './typing';

/** Indices into `Deck.entries`. `word` is one of the `choices`, unless there are none: then it is typed. */
export interface Question {
  word: number;
  choices: number[];
}

export interface Asked {
  word: number;
  misses: number;
}

export interface QuestionWish {
  /** Left out, any level of the deck will do. */
  level?: WordLevel;
  /** More than four are given where the deck has them. */
  choices?: number;
  /** Asks for typing, if the word can be typed. */
  typed?: boolean;
}

/** Why choices would not be fair for this word, or null. A text too long to type gets the best there are. */
export function whyNotPicked(entry: Entry): 'lookalike' | 'no-wrong-choices' | null {
  if (isLookalike(entry) && canBeTyped(entry)) return 'lookalike';
  return hasWrongChoices(entry) ? null : 'no-wrong-choices';
}

/** For a game in which nobody types. */
export const withoutTypedWords = (deck: Deck): Deck => ({
  ...deck,
  askable: deck.askable.filter((entry) => !whyNotPicked(entry)),
});

function lowest<T>(items: T[], cost: (item: T) => number): T[] {
  const costs = items.map(cost);
  const least = costs.reduce((a, b) => Math.min(a, b));
  return items.filter((_, index) => costs[index] === least);
}

/** Goes through the whole deck before any word returns; then the most missed come first. */
function nextWord(deck: Deck, history: Asked[], random: Random, level?: WordLevel): Entry {
  const timesAsked = new Map<number, number>();
  for (const { word } of history) timesAsked.set(word, (timesAsked.get(word) ?? 0) + 1);
  const lastMisses = new Map(history.map(({ word, misses }) => [word, misses]));
  const played = history.map(({ word }) => deck.entries[word]!);
  const seenRows = new Set(played.map(({ row }) => row));
  const seenPrompts = new Set(played.map(({ word }) => word.prompt));
  const preferences: ((entry: Entry) => number)[] = [
    ({ index }) => timesAsked.get(index) ?? 0,
    ({ row }) => Number(row === played.at(-1)?.row),
    ({ index }) => -(lastMisses.get(index) ?? 0),
    ({ row, word }) => Number(seenRows.has(row) || seenPrompts.has(word.prompt)),
    ({ word }) => levelGap(level, word.level),
  ];
  return random.pick(preferences.reduce(lowest, deck.askable));
}

export function questionAbout(
  entry: Entry,
  random: Random,
  { choices = CHOICE_COUNT, typed = false }: QuestionWish = {},
): Question {
  if ((typed && canBeTyped(entry)) || whyNotPicked(entry))
    return { word: entry.index, choices: [] };
  const all = [entry, ...wrongChoices(entry, choices - 1, random)];
  return { word: entry.index, choices: random.shuffled(all.map(({ index }) => index)) };
}

export const nextQuestion = (
  deck: Deck,
  history: Asked[],
  random: Random,
  wish: QuestionWish = {},
): Question => questionAbout(nextWord(deck, history, random, wish.level), random, wish);

/** The answer to a question on screen, found as a person with a dictionary would. */
export function lookUp(
  deck: Deck,
  shown: { prompt: string; hint: string; to: string | null; choices: (string | null)[] },
): string | undefined {
  return deck.entries.find(
    ({ prompt, hint, answer, word }) =>
      prompt === shown.prompt &&
      hint === shown.hint &&
      word.to === shown.to &&
      (isTyped(shown) || shown.choices.includes(answer)),
  )?.answer;
}
