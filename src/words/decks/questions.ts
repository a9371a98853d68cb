// Decides which word comes next, and whether it is picked or typed.
import { remembered, type Random } from '../../engine';
import { OTHER_WAYS, type Asking, type QuestionKind } from '../kind';
import { levelGap, spelledAlike, type WordLevel } from '../word';
import { hasWrongChoices, isLookalike, wrongChoices } from './choices';
import type { Cue } from './cue';
import { addWrongAnswers } from './deck';
import { CHOICE_COUNT, isTyped, type Deck, type Entry, type Family } from './entry';
import { wrongOrders } from './kind-order';
import { arranged } from './kind-quiz';
import { askedAs, askedIn, choiceText, cueOf, rulesOf } from './kinds';
import { canBeTyped } from './typing';

/** Indices into `Deck.entries`. `word` is one of the `choices`, unless there are none: then it is typed or put in order. */
export interface Question {
  /** Left out, the word's own. `order` never is, since it would pass for typing. */
  kind?: QuestionKind;
  word: number;
  choices: number[];
}

export const entryAsked = ({ entries }: Deck, { word, kind }: Question): Entry =>
  askedAs(entries[word]!, kind);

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
  /** Nobody can type, so another kind is only taken if it has choices. */
  picksOnly?: boolean;
  /** A word that does not suit it is asked as it is written. */
  ask?: Asking;
  /** The same words in the players' own languages. The question is fair in each that has its word. */
  versions?: Family[];
}

/** Why choices would not be fair for this word, or null. A text too long to type gets the best there are. */
export function whyNotPicked(entry: Entry): 'lookalike' | 'no-wrong-choices' | null {
  if (entry.kind !== 'order' && isLookalike(entry) && canBeTyped(entry)) return 'lookalike';
  return hasWrongChoices(entry) ? null : 'no-wrong-choices';
}

/** The ways in which `ask` may put a word, at least one. */
function waysToAsk(entry: Entry, ask: Asking = 'written'): Entry[] {
  const kinds = { written: [undefined], mixed: [undefined, ...OTHER_WAYS] }[ask as string];
  return [...new Set((kinds ?? [ask as QuestionKind]).map((kind) => askedAs(entry, kind)))];
}

/** Turns words to order into orders to pick from. */
export function addWrongOrders(deck: Deck, ask?: Asking): void {
  for (const way of deck.askable.flatMap((entry) => waysToAsk(entry, ask)))
    if (way.kind === 'order') addWrongAnswers(deck.entries, way, wrongOrders(way));
}

/** For a game in which nobody types. */
export function withoutTypedWords(deck: Deck, ask?: Asking): Deck {
  addWrongOrders(deck, ask);
  const canBePicked = (entry: Entry): boolean =>
    [entry, ...waysToAsk(entry, ask)].some((way) => !whyNotPicked(way));
  return { ...deck, askable: deck.askable.filter(canBePicked) };
}

function lowest<T>(items: T[], cost: (item: T) => number): T[] {
  const costs = items.map(cost);
  const least = costs.reduce((a, b) => Math.min(a, b));
  return items.filter((_, index) => costs[index] === least);
}

/** Goes through the whole deck before any word returns; then the most missed come first. */
export function nextWord(deck: Deck, history: Asked[], random: Random, level?: WordLevel): Entry {
  const timesAsked = new Map<number, number>();
  for (const { word } of history) timesAsked.set(word, (timesAsked.get(word) ?? 0) + 1);
  const leastAsked = ({ index }: Entry): number => timesAsked.get(index) ?? 0;
  if (deck.inOrder) return lowest(deck.askable, leastAsked)[0]!;
  const lastMisses = new Map(history.map(({ word, misses }) => [word, misses]));
  const played = history.map(({ word }) => deck.entries[word]!);
  const seenRows = new Set(played.map(({ row }) => row));
  const seenPrompts = new Set(played.map(({ word }) => word.prompt));
  const preferences: ((entry: Entry) => number)[] = [
    leastAsked,
    ({ row }) => Number(row === played.at(-1)?.row),
    ({ index }) => -(lastMisses.get(index) ?? 0),
    ({ row, word }) => Number(seenRows.has(row) || seenPrompts.has(word.prompt)),
    ({ word }) => levelGap(level, word.level),
  ];
  return random.pick(preferences.reduce(lowest, deck.askable));
}

const isSpelledAlike = remembered(({ word }: Entry) => spelledAlike(word.prompt, word.answer));

/** The ways to ask a word that give it away in none of the `versions`, which must all have it. */
export function fairWays(written: Entry, { picksOnly, ask, versions = [] }: QuestionWish): Entry[] {
  const isFairIn = (family: Family, way: Entry): boolean => {
    const own = askedIn(family, way);
    if (!own || (way.kind !== 'picture' && isSpelledAlike(own))) return false;
    return !picksOnly || way.kind === 'order' || !whyNotPicked(own);
  };
  return waysToAsk(written, ask).filter(
    (way) => (!picksOnly || !whyNotPicked(way)) && versions.every((one) => isFairIn(one, way)),
  );
}

export function questionAbout(written: Entry, random: Random, wish: QuestionWish = {}): Question {
  const { choices = CHOICE_COUNT, typed = false, picksOnly = false } = wish;
  const versions = wish.versions?.filter((family) => askedIn(family, written)) ?? [];
  const fair = fairWays(written, { ...wish, versions });
  const ways = fair.length > 0 ? fair : fairWays(written, { ...wish, versions: [] });
  const entry = ways.length > 1 ? random.pick(ways) : (ways[0] ?? written);
  const { kind, index: word } = entry;
  const about = entry === written && kind !== 'order' ? { word } : { kind, word };
  const isGivenAway =
    !picksOnly && versions.flatMap((family) => askedIn(family, entry) ?? []).some(whyNotPicked);
  if ((typed && canBeTyped(entry)) || whyNotPicked(entry) || isGivenAway)
    return { ...about, choices: [] };
  const all = arranged([entry, ...wrongChoices(entry, choices - 1, random, versions)], random);
  return { ...about, choices: all.map(({ index }) => index) };
}

const textAndMedia = ({ prompt, hint, picture, sound, ...cue }: Cue): string =>
  JSON.stringify([prompt, hint, picture, sound, 'tiles' in cue && cue.tiles]);

/** The answer to a question on screen, found as a person with a dictionary would. */
export function lookUp(
  deck: Deck,
  shown: Cue & { to: string | null; choices: (string | null)[] },
): string | undefined {
  const wanted = textAndMedia(shown);
  for (const written of deck.entries) {
    if (written.word.to !== shown.to || (shown.prompt && written.prompt !== shown.prompt)) continue;
    const entry = askedAs(written, shown.kind);
    if (textAndMedia(cueOf(entry)) !== wanted) continue;
    if (isTyped(shown)) return rulesOf(entry).sampleAnswer?.(entry) ?? entry.answer;
    if (shown.choices.includes(choiceText(entry, entry))) return choiceText(entry, entry);
  }
  return undefined;
}
