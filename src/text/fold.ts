// Folding drops the differences between two spellings that should not count in a comparison.
import { normalised } from './normal';

/** Drops the accents of Latin, Greek and Cyrillic, and leaves the text decomposed. */
export const withoutAccents = (text: string): string =>
  normalised(text, 'NFD').replace(/[\u0300-\u036f]/g, '');

/** For comparing without case. Turkish pairs I with ı and İ with i, so all four are one letter here. */
export const caseless = (text: string): string => text.replace(/[İı]/g, 'i').toLowerCase();

/** In lower case, and without the marks of any script. */
export const folded = (text: string): string =>
  caseless(normalised(text, 'NFD').replace(/\p{M}/gu, ''));

/** Turns "bär" into "baer", whether its umlaut is composed or not. */
export const withUmlautsSpelledOut = (text: string): string =>
  text.replace(/[äöü]|[aou]\u0308/g, (umlaut) => `${withoutAccents(umlaut)}e`);

/** The runs of letters and digits, in lower case. */
export const lowerWords = (text: string): string[] =>
  text
    .replaceAll('İ', 'i')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Arabic joins its article to a word. */
export const withoutArabicArticles = (text: string): string =>
  text.replace(/(?<!\S)(ال)+(?=\p{L}{2})/gu, '');

/** Quick typists end on ه for ة, and mix up ى and ي. */
const withPlainEndings = (text: string): string => text.replaceAll('ة', 'ه').replace(/[ىي]/g, 'ی');

/** The words in lower case, without accents and punctuation. "Käse" and "Kaese" give the same. */
export const wordsOf = (text: string): string[] =>
  withPlainEndings(withoutAccents(normalised(caseless(text), 'NFKD')))
    .replace(/[\u064b-\u0655'’`ʼ\u0640]/g, '')
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1')
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

/** Marks that ordinary writing leaves out: Arabic and Hebrew vowels, stress marks on Cyrillic. */
const OPTIONAL_MARKS =
  /[\u064b-\u0652\u0670\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]|\u0640|(?<=[аеиоуыэюяіїє])\u0301|(?<=i)\u0307/g;
/** Spaces and punctuation, but not the minus of -5, the point of 3.14 or the # of C#. */
const FILLERS = /((?<!\p{L}{2})-(?=\d)|(?<=\d)[.:/](?=\d)|[#%&@])|[\p{P}\p{Z}\p{C}~]/gu;

/** One letter or sign, as different keyboards and typesetters write it. */
const SAME_SIGNS: [RegExp, string][] = [
  [/ك/g, 'ک'],
  [/ي/g, 'ی'],
  // A Russian keyboard lacks the Ukrainian letter, which looks the same.
  [/(?<=\p{sc=Cyrillic})i|i(?=\p{sc=Cyrillic})/gu, '\u0456'],
  [/ş/g, 'ș'],
  [/ţ/g, 'ț'],
  [/œ/g, 'oe'],
  [/⁄/g, '/'],
  [/[−‐-—]/g, '-'],
  [/(?<=^|\P{L}|^\p{L})\s*-\s*(?=\d)/gu, '-'],
  [/(?<=\d),(?=\d)/g, '.'],
  [/(?<=\d)\s*[*·×]\s*(?=\d)/g, '×'],
  // A keyboard's m2 is m², but its 23 is not 2³.
  [/(?<=\p{L})\^(?=\d)/gu, ''],
];

export const withPlainApostrophes = (text: string): string => text.replace(/[’‘´`ʼʻ]/g, "'");

/** A text as `lettersOf` reads it, but with its spaces and punctuation. */
export function standardised(text: string): string {
  const lower = normalised(withPlainApostrophes(text).replace(/[⁰¹²³⁴-⁹]+/g, '^$&'), 'NFKC')
    .toLowerCase()
    .trim()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return SAME_SIGNS.reduce((rest, [sign, usual]) => rest.replace(sign, usual), lower);
}

/** What is left when case, spaces and punctuation do not count. Accents do: él is not el. */
export function lettersOf(text: string): string {
  const whole = standardised(text);
  return whole.replace(OPTIONAL_MARKS, '').replace(FILLERS, '$1') || whole;
}

/** Letters that Unicode does not take apart. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

/** Drops the accents from what `lettersOf` gives. Japanese voicing marks make another letter, and stay. */
export const plainLetters = (letters: string): string =>
  normalised(withPlainEndings(withoutAccents(letters)).replace(/[\u0653-\u0655]/g, '')).replace(
    /[ßæøłđıς]/g,
    (letter) => PLAIN[letter]!,
  );
