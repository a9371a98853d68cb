// Ways to compare two spellings.
import { distance } from 'fastest-levenshtein';

/** Marks that ordinary writing leaves out: Arabic and Hebrew vowels, stress marks on Cyrillic. */
const OPTIONAL_MARKS =
  /[\u064b-\u0652\u0670\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]|\u0640|(?<=[аеиоуыэюяіїє])\u0301|(?<=i)\u0307/g;
/** Spaces and punctuation, but not the minus of -5, the point of 3.14 or the # of C#. */
const FILLERS = /((?<!\p{L}{2})-(?=\d)|(?<=\d)[.:/](?=\d)|[#%&@])|[\p{P}\p{Z}\p{C}~]/gu;

/** One letter or sign, as different keyboards and typesetters write it. */
const SAME_SIGNS: [RegExp, string][] = [
  [/ك/g, 'ک'],
  [/ي/g, 'ی'],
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
  const lower = withPlainApostrophes(text)
    .replace(/[⁰¹²³⁴-⁹]+/g, '^$&')
    .normalize('NFKC')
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

/** Takes what `lettersOf` gives. Japanese voicing marks stay, since they make another letter. */
export const withoutAccents = (letters: string): string =>
  letters
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0653-\u0655]/g, '')
    .normalize('NFC')
    .replace(/[ßæøłđıς]/g, (letter) => PLAIN[letter]!);

/** A text prepared for `likeness`. */
export interface Spelling {
  letters: string;
  /** Neighbouring letters, the start and the end of the word included. */
  pairs: Set<string>;
  signs: Set<string>;
}

export function spellingOf(text: string): Spelling {
  const letters = withoutAccents(lettersOf(text));
  const padded = ` ${letters} `;
  const pairs = Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2));
  return { letters, pairs: new Set(pairs), signs: new Set(letters) };
}

/** From this many equal letters on, two words begin alike as far as the eye is concerned. */
const TELLING_START = 3;

function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const item of a) shared += Number(b.has(item));
  return (2 * shared) / Math.max(1, a.size + b.size);
}

/** From 0 to 1, by what a guesser goes by: few edits, shared pairs and signs, and the same start. */
export function likeness(a: Spelling, b: Spelling): number {
  const edits = distance(a.letters, b.letters) / Math.max(1, a.letters.length, b.letters.length);
  let start = 0;
  while (start < TELLING_START && a.letters[start] === b.letters[start]) start++;
  return (
    0.35 * (1 - edits) +
    0.3 * overlap(a.pairs, b.pairs) +
    0.2 * overlap(a.signs, b.signs) +
    (0.15 * start) / TELLING_START
  );
}
