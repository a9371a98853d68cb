// Columns that say how a word is pronounced, and so are neither term nor translation.
import { folded, withoutAccents } from '../../text/fold';
import { normalised } from '../../text/normal';
import { sampleOf, scriptOf, share } from './cells';

const PHONETIC = /^[/[].+[/\]]$|[ˈˌːəɪʊʃʒɔɛɑʌ]/;
const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー\p{P}\s～〜]+$/u;
const PINYIN_SYLLABLE =
  /(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?(?:[aeiou]{1,3}|v)(?:ng?(?![aeiou])|r(?![aeiou]))?[1-6]?/g;
const ROMAJI_SYLLABLE = /([kstpc])?(?:[sc]h|ts|[kgsztdnhbpmrfjw]?y?)[aeiou]|n/g;

/** Whether nothing is left once its syllables are taken out. */
const consistsOf = (syllable: RegExp, text: string): boolean =>
  scriptOf(text) === 'latin' && !/\p{L}/u.test(folded(text).replace(syllable, ''));

const isMostly = (values: readonly string[], test: (value: string) => boolean): boolean =>
  share(values.filter(Boolean), test) >= 0.85;

/** Phonetic script beside anything; pinyin, kana or romaji beside Chinese or Japanese. */
export function isReading(
  values: readonly string[],
  columns: readonly (readonly string[])[],
): boolean {
  const others = columns.filter((column) => column !== values);
  if (share(values.filter(Boolean), (value) => PHONETIC.test(value)) >= 0.7) return true;
  if (!others.some((column) => isMostly(column, (value) => scriptOf(value) === 'cjk')))
    return false;
  const hasKanji = others.some(
    (column) => share(column, (value) => /\p{sc=Han}/u.test(value)) >= 0.3,
  );
  return (
    (hasKanji && isMostly(values, (value) => KANA.test(value))) ||
    isMostly(values, (value) => consistsOf(PINYIN_SYLLABLE, value)) ||
    isMostly(values, (value) => consistsOf(ROMAJI_SYLLABLE, value))
  );
}

/** How far, in letters a row, one column's lengths are from the other's. A transliteration's are near. */
export function lengthGap(a: readonly string[], b: readonly string[]): number {
  const length = (value = ''): number => withoutAccents(normalised(value, 'NFKD')).length;
  const others = sampleOf(b);
  const gaps = sampleOf(a).map((value, row) => Math.abs(length(value) - length(others[row])));
  return gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
}
