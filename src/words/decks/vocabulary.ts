import type { WordPicture } from '../media';
import { WORD_LANGUAGES, type PartOfSpeech, type WordLanguage, type WordLevel } from '../word';
import type { Topic } from './topics';

export interface Concept {
  id: string;
  part: PartOfSpeech;
  level: WordLevel;
  /** Null for a general word, such as "thing" or "possible". */
  topic: Topic | null;
  text: Record<WordLanguage, string>;
  gender: Record<WordLanguage, string>;
  /** Which sense of `text` is meant, in the same language, to show beside a prompt. Mostly empty. */
  hint: Record<WordLanguage, string>;
  /** Other right answers, a noun with its gender in brackets: `Wagen (m); Pkw (m)`. */
  synonyms: Partial<Record<WordLanguage, string>>;
  /** Ids of concepts that could also be a right answer in some language. */
  clashes: Set<string>;
  /** Shows exactly this word. No other concept has the same one. */
  picture?: WordPicture;
  /**
   * Ids of other concepts that are a fair name for `picture`, as "animal" is for a dog. Under the
   * picture alone, none of them is a wrong choice, and typing one costs no try.
   */
  alsoPictured?: readonly string[];
}

/**
 * How many concepts version 1.0 had. Saved matches name words by their place in a deck, so these
 * keep their order, and later concepts come after them.
 */
export const FIRST_EDITION_SIZE = 2878;

/** Each row gives its cell in a named column. */
export function rowsOf(tsv: string): ((column: string) => string)[] {
  const [header = [], ...rows] = tsv
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return rows.map((row) => (column) => row[header.indexOf(column)] ?? '');
}

export const idsIn = (cell: string): string[] => cell.split(' ').filter(Boolean);

function parse(tsv: string): Concept[] {
  return rowsOf(tsv).map((cell) => {
    const perLanguage = (suffix: string) =>
      Object.fromEntries(WORD_LANGUAGES.map((code) => [code, cell(code + suffix)]));
    return {
      id: cell('id'),
      part: cell('pos'),
      level: cell('cefr'),
      topic: cell('topic') || null,
      text: perLanguage(''),
      gender: perLanguage('_gender'),
      hint: perLanguage('_hint'),
      synonyms: {},
      clashes: new Set(idsIn(cell('clashes'))),
    } as Concept;
  });
}

async function read(): Promise<Concept[]> {
  const [{ pictureIn }, pictures, synonyms, ...files] = await Promise.all([
    import('./pictures'),
    import('../data/pictures.tsv?raw'),
    import('../data/synonyms.tsv?raw'),
    import('../data/vocabulary.tsv?raw'),
    import('../data/vocabulary-model-written.tsv?raw'),
  ]);
  const concepts = files.flatMap((file) => parse(file.default));
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  for (const { id, text } of parse(synonyms.default)) byId.get(id)!.synonyms = text;
  for (const cell of rowsOf(pictures.default)) {
    const concept = byId.get(cell('id'))!;
    concept.picture = pictureIn(cell('picture'));
    concept.alsoPictured = idsIn(cell('also'));
  }
  for (const { id, clashes } of concepts) {
    for (const other of clashes) byId.get(other)?.clashes.add(id);
  }
  return concepts;
}

let vocabulary: readonly Concept[] | undefined;

/** Fetches the built-in words on first use. */
export async function loadVocabulary(): Promise<readonly Concept[]> {
  return (vocabulary ??= await read());
}

/** Once the vocabulary is loaded, as it is for any deck that holds a built-in word. */
export const loadedVocabulary = (): readonly Concept[] => vocabulary ?? [];

export const conceptById = (id: string | null): Concept | undefined =>
  loadedVocabulary().find((concept) => concept.id === id);
