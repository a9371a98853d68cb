// Reads the owner's words from pasted text or a saved list.
import * as v from 'valibot';
import { tidy } from '../../text/tidy';
import { textsOf, type ListLanguages, type ListRow } from '../../words/list';
import { sensesOf } from '../../words/answers/senses';
import { pastedLines, type Gathered } from '../../kit/prompts/lines';
import { withoutNotes } from './matching';
import { MAX_SYNONYMS, NameSchema, type CustomWord } from './words';

/** Commas and semicolons, but none in brackets, in a number or before an ending such as "-¨e". */
const BETWEEN_WORDS = /(?:[;，、،؛]|,(?!\s*[-¨]+\p{L}{0,3}(?!\p{L}))(?!(?<=\d,)\d))(?![^()]*\))/u;
/** What a vocabulary list puts between a word and its translations. */
const BEFORE_TRANSLATIONS = /\t| [-–—=] |: /;
/** A bare slash parts only whole words, so AC/DC, km/h and amigo/a stay as they are. */
const BETWEEN_NAMES =
  /(?:\t| [-–—=] |: |\s\/|\/\s|(?<=\p{L}{2}[\p{Ll}ء-ي])\/(?=\p{L}[\p{Ll}ء-ي]{2}))(?![^()]*\))/u;

const isName = (text: string): boolean => v.is(NameSchema, text);

/** Each entry is a word's name, its name in `language` if that differs, and its synonyms. Repeats are dropped. */
function gatherWords(
  entries: readonly (readonly string[])[],
  language = 'de',
): Gathered<CustomWord> {
  const words = new Map<string, CustomWord>();
  const unusable: string[] = [];
  for (const entry of entries) {
    const written = entry.map(tidy).filter(Boolean);
    const names = written.map((name) => (isName(name) ? name : withoutNotes(name)));
    const [text, second = text, ...synonyms] = names;
    if (text === undefined || second === undefined) continue;
    const key = text.toLowerCase();
    const name = second === text ? { text } : { text, translations: { [language]: second } };
    if (synonyms.length > MAX_SYNONYMS || !names.every(isName)) unusable.push(written.join(' / '));
    else if (!words.has(key)) words.set(key, { name, synonyms });
  }
  return { items: [...words.values()], unusable };
}

/** "pirate, windmill" is two words, but "mill - Mühle, Windmühle" one. */
function entriesOf(line: string): string[][] {
  const parts = line.split(BETWEEN_WORDS).flatMap(pastedLines);
  const entries = parts.map((part) => part.split(BETWEEN_NAMES));
  const isOneRow = parts.filter((part) => BEFORE_TRANSLATIONS.test(part)).length === 1;
  const pairAt = entries.findIndex((names) => names.length > 1);
  if (!isOneRow || pairAt < 0) return entries;
  // The first term and the first translation are the names, and the rest synonyms.
  const [term, ...rest] = entries.flat();
  return [[term!, rest[pairAt]!, ...rest.toSpliced(pairAt, 1)]];
}

/** `language` is that of each word's second name. */
export const parseWords = (text: string, language?: string): Gathered<CustomWord> =>
  gatherWords(pastedLines(text).flatMap(entriesOf), language);

/** A saved list's terms are drawn. They count without their articles, and so do their translations. */
export function wordsOfList(
  rows: readonly ListRow[],
  [termLanguage, translationLanguage]: ListLanguages,
): Gathered<CustomWord> {
  return gatherWords(
    rows.map(textsOf).map(([written, translation]) => {
      const term = written || translation;
      const senses = [
        ...sensesOf(term, termLanguage),
        ...sensesOf(translation, translationLanguage),
      ];
      const synonyms = new Set(senses.map(({ word }) => word).filter(isName));
      synonyms.delete(term);
      return [term, term, ...[...synonyms].slice(0, MAX_SYNONYMS)];
    }),
  );
}
