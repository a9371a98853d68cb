import * as v from 'valibot';
import { MAX_SYNONYMS, NameSchema, type Word } from './words';

export interface Gathered {
  words: Word[];
  /** Entries with a name that is too long or holds no letter. */
  unusable: string[];
}

/** Each entry is a word's English and German name, or one name for both. Repeats are dropped. */
function gatherWords(entries: readonly (readonly string[])[]): Gathered {
  const words = new Map<string, Word>();
  const unusable: string[] = [];
  for (const entry of entries) {
    const names = entry.map((name) => name.normalize().replace(/\s+/g, ' ').trim()).filter(Boolean);
    const [en, de = en, ...synonyms] = names;
    if (en === undefined || de === undefined) continue;
    const isUsable =
      synonyms.length <= MAX_SYNONYMS && names.every((name) => v.is(NameSchema, name));
    const key = en.toLowerCase();
    if (!isUsable) unusable.push(names.join(' / '));
    else if (!words.has(key)) words.set(key, { name: { en, de }, synonyms });
  }
  return { words: [...words.values()], unusable };
}

/** Lines, commas and semicolons part the words; a slash or a tab parts a word's names. */
export const parseWords = (text: string): Gathered =>
  gatherWords(text.split(/[\r\n,;，、]/).map((entry) => entry.split(/[/\t]/)));

/** A saved list does not name its languages: its terms are drawn, and their translations count too. */
export const wordsOfList = (rows: readonly (readonly [string, string, ...string[]])[]): Gathered =>
  gatherWords(
    rows.map(([term, translation]) => {
      const synonyms = translation.split(/[,;/]/).filter((name) => v.is(NameSchema, name.trim()));
      return [term, term, ...synonyms.slice(0, MAX_SYNONYMS)];
    }),
  );
