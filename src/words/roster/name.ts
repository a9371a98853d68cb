// Finds the name in a cell, among the addresses, dates and notes that may stand beside it.
import { cut } from '../../text/characters';
import { folded } from '../../text/fold';
import { startsWithGivenName } from './given-names';

export const MAX_WHOLE_NAME_LENGTH = 80;
const MOST_WORDS = 7;

export interface Name {
  first: string;
  /** May be empty. */
  last: string;
}

export const MAIL = /(?<![^\s<>(),;:"])[^\s<>(),;:"]+@[^\s<>(),;:"]*/g;
const NUMBERING = /^(?:[#(]?\d+[.):]\s*(?=[^\d\s])|[-–*•·]\s+)/;
const BRACKETS = /\([^)]*\)?|\[[^\]]*\]?|<[^>]*>?|(?<=\s)["“„][^"“”]*["“”]/g;
/** "12 March 2014", "12. März 2014", "12 de marzo de 2014" and "March 12, 2014". */
const SPELLED_DATE =
  /\b\d\d?(?:\.|st|nd|rd|th|er)?[ -](?:de )?\p{L}{3,10}\.?[ -](?:de )?(?:19|20)\d\d\b|(?<!\p{L})(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\p{L}{0,6}\.? \d\d?,? (?:19|20)\d\d\b/giu;
const REMARK = /\s[-–—/|=]+\s|[:;]/;
const PARTICLE =
  /^(?:v[ao][nm]|de[nrls]?|della|d[aiou]s?|l[aeo]s?|te[nr]?|zu[mr]?|[ae]l|bint?|binti|ben|ibn|y|e|i|af|op|'t)$/;
/** What schools note about a pupil in a word that looks like a name. */
const NOTE =
  /all?erg|^(?:d[iy]sle[xk]|dys[ckp]|legasth|asthm|diabet|epilep|autis|veg(?:an$|etari)|nachteils|forder(?:be|sch)|wiederhol|redoubl|repetidor|(?:adh[ds]|tdah|lrs|eal|ehcp|iep|fsm|daz|needs|absent|glasses|brille)$)/;
const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;

const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean);
const isLower = (word: string): boolean => /^\p{Ll}[^\p{Lu}]*$/u.test(word);
const isUpper = (word: string): boolean => /^\p{Lu}[\p{Lu}'’-]*\p{Lu}$/u.test(word);
const isWord = (word: string): boolean =>
  /\p{L}/u.test(word) && !/[\d@/\\]|\p{Ll}\.\p{Ll}/u.test(word);
/** A teacher may call pupils "P7" or "R2D2". An id has more digits. */
const isNickname = (word: string): boolean =>
  /^\p{L}[\p{L}\d_-]*$/u.test(word) && !/\d{3}/.test(word);

/** The words up to the first that is no part of a name. Numbers and ids before them are passed over. */
function leadingName(text: string): string {
  const all = wordsOf(text.replace(/["“”„*]/g, ''));
  const start = all.findIndex(isWord);
  if (start < 0) return all.length === 1 && isNickname(all[0]!) ? all[0]! : '';
  const words = all.slice(start, start + MOST_WORDS);
  const hasCapitals = !isLower(words[0]!);
  const end = words.findIndex((word, at) => {
    if (NOTE.test(folded(word))) return true;
    if (at === 0) return false;
    // "Ada 2"
    if (!isWord(word)) return !(words.length === 2 && /^\d\d?$/.test(word));
    if (!isLower(word) || (PARTICLE.test(word) && at < words.length - 1)) return false;
    return hasCapitals ? words.length > 2 : at > 1 && !PARTICLE.test(words[at - 1]!);
  });
  const kept = end < 0 ? words : words.slice(0, end);
  // In "Tamsin Okoye Sits in front" the note begins a word earlier.
  const isSentence = end > 2 && isLower(words[end]!) && isWord(words[end]!);
  if (isSentence && !startsWithGivenName(kept.at(-2)!) && !PARTICLE.test(kept.at(-2)!)) kept.pop();
  while (kept.length > 1 && PARTICLE.test(kept.at(-1)!)) kept.pop();
  return kept.join(' ');
}

/** What may be a name in a cell: one part, or the two around a comma. */
export function partsOf(cell: string): string[] {
  const bare = cell
    .replace(SPELLED_DATE, '0.0')
    .replace(NUMBERING, '')
    .replace(BRACKETS, ' ')
    .replace(MAIL, '@');
  const pieces = bare.split(REMARK).find((piece) => leadingName(piece.replace(/,/g, ' '))) ?? '';
  const written = pieces.split(',').map((piece) => piece.trim());
  const names = written.filter((piece) => !SUFFIX.test(piece));
  const start = names.findIndex(leadingName);
  if (start < 0) return [];
  const [one, next = ''] = names.slice(start) as [string, string?];
  const [first, second] = [leadingName(one), leadingName(next)];
  const isCutShort = wordsOf(first).length < wordsOf(one).filter(isWord).length;
  const isRemark = isLower(second) && (!isLower(first) || second.includes(' '));
  return isWord(second) && next.replace(/["*]/g, '').startsWith(second) && !isRemark && !isCutShort
    ? [first, second]
    : [first];
}

/** Whether a cell holds a name and nothing else. */
export function isPlainName(cell: string): boolean {
  const parts = partsOf(cell);
  return (
    parts.length > 0 && isWord(parts.join('')) && parts.join(', ') === cell.replace(/, */, ', ')
  );
}

/** French lists write "OKOYE Tamsin". */
function byCapitals(words: string[]): Name | null {
  const [last, first] = [words.filter(isUpper), words.filter((word) => !isUpper(word))];
  // "TJ Okoye" goes by his initials.
  const isInitials = last.length === 1 && /^\p{Lu}J$/u.test(last[0]!);
  if (
    last.length === 0 ||
    isInitials ||
    !first.some((word) => /\p{Ll}/u.test(word) && !PARTICLE.test(word))
  )
    return null;
  const particles = first.filter((word) => PARTICLE.test(word));
  return {
    first: first.filter((word) => !particles.includes(word)).join(' '),
    last: words.filter((word) => isUpper(word) || particles.includes(word)).join(' '),
  };
}

/** Splits a name that has nothing but spaces in it. */
export function splitName(name: string, isSurnameFirst: boolean): Name {
  const words = wordsOf(name);
  if (words.length < 2 || !isWord(words[1]!)) return { first: name, last: '' };
  const marked = byCapitals(words);
  if (marked) return marked;
  if (!isSurnameFirst) return { first: words[0]!, last: words.slice(1).join(' ') };
  const given = words.findIndex((word, at) => at > 0 && startsWithGivenName(word));
  const at = given < 0 ? words.length - 1 : given;
  return { first: words.slice(at).join(' '), last: words.slice(0, at).join(' ') };
}

const capitalised = (word: string, language = 'en'): string =>
  word
    .toLocaleLowerCase(language)
    .replace(/(?<=^|['’-])\p{L}/gu, (letter) => letter.toLocaleUpperCase(language));

/** Takes a name out of the capitals that an office has put it in. */
export function unshouted({ first, last }: Name, isTurkishList = false): Name {
  // In Turkish, the small letter of I is ı.
  const language = isTurkishList || /[İĞ]/.test(first + last) ? 'tr' : 'en';
  const calm = (text: string, shortest: number): string =>
    wordsOf(text)
      .map((word) =>
        isUpper(word) && word.length >= shortest && !SUFFIX.test(word)
          ? capitalised(word, language)
          : word,
      )
      .join(' ');
  return last ? { first: calm(first, 3), last: calm(last, 2) } : { first, last };
}

/** "tamsin.okoye@school.example" spells a name, which "t.okoye" and "s20931" do not. */
export function nameInMail(text: string): string {
  const spelled = /^(\p{L}{2,}[\p{L}-]*)[._](\p{L}{2,}[\p{L}-]*)\d*@/u.exec(
    text.match(MAIL)?.[0] ?? '',
  );
  return spelled
    ? spelled
        .slice(1)
        .map((word) => capitalised(word))
        .join(' ')
    : '';
}

export const wholeName = ({ first, last }: Name): string =>
  cut(`${first} ${last}`, MAX_WHOLE_NAME_LENGTH).trim();

/** A surname from where its initial is: "Berg" of "van der Berg". */
export const withoutParticles = (surname: string): string =>
  wordsOf(surname)
    .filter((word, at, words) => !PARTICLE.test(word) || at === words.length - 1)
    .join(' ');
