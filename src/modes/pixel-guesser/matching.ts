// Decides whether a guess names a word.
import type { Localised } from '../../engine';

/** All the ways in which a word may be named. */
interface Names {
  name: Localised;
  synonyms: readonly string[];
}

export type Verdict = 'right' | 'close' | 'wrong';

const ARTICLE = /^(an?|the|der|die|das|den|ein|eine|einen) (?=.)/;
const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };
/** Letters whose accent Unicode does not take apart. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };
const TWO_EDITS_FROM = 8;
/** Shorter answers ("Ei") are inside too many unrelated words. */
const CONTAINED_FROM = 3;

/** Lower case, without accents, and with one space wherever there was anything but a letter. */
const simplify = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f\ufe00-\ufe0f]/g, '')
    .normalize('NFC')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN[letter]!)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();

/** "Der Bär" is "der bar", "der baer", "bar" and "baer". */
function phrasings(text: string): string[] {
  const lower = text.normalize('NFKC').toLowerCase();
  return [lower, lower.replace(/[äöü]/g, (umlaut) => SPELLED_OUT[umlaut]!)]
    .map(simplify)
    .flatMap((phrase) => [phrase, phrase.replace(ARTICLE, '')]);
}

const spellings = (text: string): string[] => [
  ...new Set(phrasings(text).map((phrase) => phrase.replaceAll(' ', ''))),
];

/** False for text that holds no letter or digit. */
export const isGuessable = (text: string): boolean => simplify(text) !== '';

/** An edit adds, drops or changes a letter, or swaps two neighbours. */
function isWithin(edits: number, a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length && same === b.length) return true;
  if (edits === 0) return false;
  const skipping = (ofA: number, ofB: number): boolean =>
    isWithin(edits - 1, a.slice(same + ofA), b.slice(same + ofB));
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}

export function judge(guess: string, { name, synonyms }: Names): Verdict {
  const answers = [name.en, name.de, ...synonyms].flatMap(spellings);
  const tries = spellings(guess);
  if (tries.some((attempt) => answers.includes(attempt))) return 'right';

  const parts = phrasings(guess).flatMap((phrase) => phrase.split(' '));
  const isNear = (answer: string): boolean =>
    parts.includes(answer) ||
    tries.some(
      (attempt) =>
        isWithin(answer.length >= TWO_EDITS_FROM ? 2 : 1, attempt, answer) ||
        (answer.length >= CONTAINED_FROM && attempt.includes(answer)),
    );
  return answers.some(isNear) ? 'close' : 'wrong';
}
