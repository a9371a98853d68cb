import type { Random } from '../engine';
import { CHOICE_COUNT, type Deck, type Entry } from './deck';
import { spelledAlike, WORD_LEVELS, type WordLevel } from './word';

/** Indices into `Deck.entries`. `word` is one of the `choices`. */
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
}

const levelGap = (a: WordLevel | null | undefined, b: WordLevel | null): number =>
  a && b ? Math.abs(WORD_LEVELS.indexOf(a) - WORD_LEVELS.indexOf(b)) : 0;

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
  const seenPrompts = new Set(history.map(({ word }) => deck.entries[word]!.promptKey));
  const preferences: ((entry: Entry) => number)[] = [
    ({ index }) => timesAsked.get(index) ?? 0,
    ({ index }) => Number(index === history.at(-1)?.word),
    ({ index }) => -(lastMisses.get(index) ?? 0),
    ({ promptKey }) => Number(seenPrompts.has(promptKey)),
    ({ word }) => levelGap(level, word.level),
  ];
  return random.pick(preferences.reduce(lowest, deck.askable));
}

/** Every answer that someone could defend for this entry's prompt. */
function defensibleAnswers({ family, promptKey }: Entry): Set<string> {
  const meanings = family.byPrompt.get(promptKey)!;
  const synonyms = meanings.flatMap(({ clashes }) =>
    [...clashes].flatMap((id) => family.byConcept.get(id) ?? []),
  );
  return new Set([...meanings, ...synonyms].map(({ answerKey }) => answerKey));
}

/** Yields the items in random order, without shuffling more of them than are taken. */
function* drawFrom<T>(items: T[], random: Random): Generator<T> {
  for (let last = items.length - 1; last >= 0; last--) {
    const drawn = random.int(0, last);
    yield items[drawn]!;
    items[drawn] = items[last]!;
  }
}

function wrongChoices(entry: Entry, count: number, random: Random): Entry[] {
  const { word, family } = entry;
  const barred = defensibleAnswers(entry);
  const chosen: Entry[] = [];
  const fill = (suits: (other: Entry) => boolean): void => {
    if (chosen.length === count) return;
    const alike = family.members.filter(
      (other) => other.word.part === word.part && other.word.level === word.level,
    );
    for (const other of drawFrom(alike, random)) {
      if (barred.has(other.answerKey) || !suits(other)) continue;
      barred.add(other.answerKey);
      if (chosen.push(other) === count) return;
    }
  };
  // Two synonyms, or a twin of the prompt, are plainly wrong. Only a short list resorts to them.
  fill(
    (other) =>
      !spelledAlike(other.word.answer, word.prompt) &&
      !chosen.some(({ clashes }) => clashes.has(other.word.concept ?? '')),
  );
  fill(() => true);
  return chosen;
}

/** A question about one entry, with wrong choices of its own level and part of speech. */
export function questionAbout(entry: Entry, random: Random, choices = CHOICE_COUNT): Question {
  const all = [entry, ...wrongChoices(entry, choices - 1, random)];
  return { word: entry.index, choices: random.shuffled(all.map(({ index }) => index)) };
}

export function nextQuestion(
  deck: Deck,
  history: Asked[],
  random: Random,
  { level, choices }: QuestionWish = {},
): Question {
  return questionAbout(nextWord(deck, history, random, level), random, choices);
}

/** Which choice translates the prompt, found as a person with a dictionary would. -1 for none. */
export function lookUp(
  deck: Deck,
  shown: { prompt: string; to: string | null; choices: (string | null)[] },
): number {
  const match = deck.askable.find(
    ({ word }) =>
      word.prompt === shown.prompt && word.to === shown.to && shown.choices.includes(word.answer),
  );
  return match ? shown.choices.indexOf(match.word.answer) : -1;
}
