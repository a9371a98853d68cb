// A built-in deck with one side in a player's own language. Its words keep their places.
import { remembered } from '../../engine';
import { isVocabularyLanguage, type VocabularyLanguage } from '../word';
import { areFairChoices } from './choices';
import { addPair } from './deck';
import { type Deck, type Entry, type Family, type Side } from './entry';
import { askedIn } from './kinds';
import { entryAsked, fairWays, type Question, type QuestionWish } from './questions';
import { loadedVocabulary } from './vocabulary';
import { hasWordings } from './wordings';

export interface Version {
  family: Family;
  /** Like the deck's own, which stand in for the words that the language lacks. */
  entries: Entry[];
}

/** A game keeps to the words that suit a language if that leaves this many, or half of them. */
const ENOUGH_WORDS = 10;

const versionsOf = remembered<Entry[], Map<string, Version>>(() => new Map());

/** Undefined for a language that the deck has already, and for one that is not at hand. */
export function versionOf({ entries }: Deck, side: Side, language: string): Version | undefined {
  const { word, family: usual } = entries[0]!;
  // With one language on both sides, pictures stand for the other.
  if (new Set([language, word.from, word.to]).size < 3) return undefined;
  if (!isVocabularyLanguage(language) || !hasWordings(language)) return undefined;
  const [versions, key] = [versionsOf(entries), side + language];
  if (!versions.has(key)) {
    const { from, to } = { ...word, [side]: language } as Record<Side, VocabularyLanguage>;
    const family = addPair([], loadedVocabulary(), [from, to], usual.topic);
    family.ownSide = side;
    const translated = entries.map((entry) => {
      const own = entry.family === usual && family.byConcept.get(entry.word.concept);
      return own ? Object.assign(own, { index: entry.index }) : entry;
    });
    versions.set(key, { family, entries: translated });
  }
  return versions.get(key);
}

/** Leaves out the words that one of the `versions` lacks, or in which it would show the answer. */
export const fairWords = ({ askable }: Deck, { versions = [], ...wish }: QuestionWish): Entry[] =>
  versions.reduce((words, family) => {
    const fair = words.filter((one) => fairWays(one, { ...wish, versions: [family] }).length > 0);
    return fair.length >= Math.min(ENOUGH_WORDS, words.length / 2) ? fair : words;
  }, askable);

const checked = remembered<Question, Map<Family, boolean>>(() => new Map());

/** Always so if the question was made for this version too, and the language has its word. */
export function canAskIn({ family }: Version, deck: Deck, question: Question): boolean {
  const results = checked(question);
  if (!results.has(family)) {
    const entry = entryAsked(deck, question);
    const wrong = question.choices.flatMap((at) => (at === question.word ? [] : deck.entries[at]!));
    const isAskable = !!askedIn(family, entry);
    results.set(
      family,
      isAskable && (entry.kind === 'order' || areFairChoices(entry, wrong, family)),
    );
  }
  return results.get(family)!;
}
