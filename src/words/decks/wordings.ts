// A concept's word in any of the vocabulary's languages. Some have a file of their own.
import { lettersOf } from '../../text/fold';
import { isWordLanguage, type BasicLanguage, type VocabularyLanguage } from '../word';
import { idsIn, rowsOf, type Concept } from './vocabulary';

export interface Wording {
  text: string;
  gender: string;
  hint: string;
  /** As `Concept.synonyms` has them. */
  synonyms: string;
  /** Ids of concepts that clash in this language, besides the concept's own `clashes`. */
  clashes: readonly string[];
}

const FILES: Record<BasicLanguage, () => Promise<{ default: string }>> = {
  tr: () => import('../data/vocabulary.tr.tsv?raw'),
  uk: () => import('../data/vocabulary.uk.tsv?raw'),
  ar: () => import('../data/vocabulary.ar.tsv?raw'),
};

/** Rows clash if they share a word or a synonym, or if either names the other. */
function parse(tsv: string): Map<string, Wording> {
  const rows = rowsOf(tsv).map((cell) => {
    const [id, text, synonyms] = [cell('id'), cell('word'), cell('synonyms')];
    const words = [text, ...synonyms.split('; ')].filter(Boolean).map(lettersOf);
    const pairs = idsIn(cell('clashes'));
    return { id, words, pairs, wording: { text, gender: '', hint: cell('hint'), synonyms } };
  });
  const clashes = new Map(rows.map(({ id, pairs }) => [id, new Set(pairs)]));
  const byWord = new Map<string, string[]>();
  for (const { id, words } of rows)
    for (const word of words) byWord.set(word, [...(byWord.get(word) ?? []), id]);
  for (const { id, words, pairs } of rows) {
    for (const other of [...pairs, ...words.flatMap((word) => byWord.get(word)!)])
      if (other !== id) clashes.get(other)!.add(id);
  }
  return new Map(
    rows.map(({ id, wording }) => [id, { ...wording, clashes: [...clashes.get(id)!] }]),
  );
}

const loaded = new Map<BasicLanguage, Map<string, Wording>>();

export const hasWordings = (language: VocabularyLanguage): boolean =>
  isWordLanguage(language) || loaded.has(language);

export async function loadWordings(language: VocabularyLanguage): Promise<void> {
  if (isWordLanguage(language) || loaded.has(language)) return;
  const file = await FILES[language]();
  if (!loaded.has(language)) loaded.set(language, parse(file.default));
}

/** Undefined where the language lacks the concept, or is not loaded. */
export function wordingOf(concept: Concept, language: VocabularyLanguage): Wording | undefined {
  if (!isWordLanguage(language)) return loaded.get(language)?.get(concept.id);
  const { text, gender, hint, synonyms } = concept;
  return {
    text: text[language],
    gender: gender[language],
    hint: hint[language],
    synonyms: synonyms[language] ?? '',
    clashes: [],
  };
}
