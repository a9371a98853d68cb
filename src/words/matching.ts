// Judges a typed answer. It knows no decks and no games, so that any game can use it.
import { distance } from 'fastest-levenshtein';
import { gendersOf, splitArticle } from './articles';
import { sensesOf, wordingsOf, type Sense } from './senses';
import { lettersOf, withoutAccents } from './spelling';
import { rank, type Verdict } from './verdict';

export { passes, VERDICTS, type Strictness, type Verdict } from './verdict';

export interface Judgement {
  verdict: Verdict;
  /** The right wording that comes nearest, to show the difference. */
  nearest: string;
}

export interface MatchOptions {
  /** Of the answers. It tells which words are articles; null assumes the common ones. */
  language?: string | null;
  /** Whether these `lettersOf` a word spell a different one. "Hand" is then no slip for "Hund". */
  isOtherWord?(letters: string): boolean;
}

const ONE_SLIP_FROM = 5;
const TWO_SLIPS_FROM = 10;
/** In these scripts a sign is a syllable or a word, and comes from an input method. */
const NO_SLIPS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

const undoubled = (letters: string): string => letters.replace(/(.)\1/gu, '$1');
const digits = (letters: string): string => letters.replace(/[\p{L}\p{M}]/gu, '');

function isSwap(typed: string, wanted: string): boolean {
  const at = wanted.split('').findIndex((letter, place) => letter !== typed[place]);
  return typed === wanted.slice(0, at) + wanted[at + 1] + wanted[at] + wanted.slice(at + 2);
}

/** In a short word any other letter makes another word, so only a swap or a doubling is a slip. */
function isSlip(typed: string, wanted: string): boolean {
  if (wanted.length < 3 || NO_SLIPS.test(wanted) || digits(typed) !== digits(wanted)) return false;
  const edits = distance(typed, wanted);
  const allowed = Number(wanted.length >= ONE_SLIP_FROM) + Number(wanted.length >= TWO_SLIPS_FROM);
  return (
    edits <= allowed ||
    isSwap(typed, wanted) ||
    (edits === 1 && undoubled(typed) === undoubled(wanted))
  );
}

const spelledOut = (letters: string): string =>
  letters.replaceAll('ä', 'ae').replaceAll('ö', 'oe').replaceAll('ü', 'ue');

function compareWords(typedWord: string, wantedWord: string, options: MatchOptions): Verdict {
  const [typed, wanted] = [lettersOf(typedWord), lettersOf(wantedWord)];
  if (typed === wanted) return 'right';
  if (options.isOtherWord?.(typed)) return 'wrong';
  const plain = withoutAccents(typed);
  const accentless = [wanted, spelledOut(wanted)].map(withoutAccents);
  if (accentless.includes(plain)) return 'accent';
  return accentless.some((spelling) => isSlip(plain, spelling)) ? 'slip' : 'wrong';
}

function compareArticles(typed: string, wanted: string, language: string | null): Verdict {
  if (!typed || !wanted) return 'right';
  const [ours, theirs] = [gendersOf(typed, language)!, gendersOf(wanted, language)!];
  if ([...ours].some((gender) => theirs.includes(gender))) return 'right';
  // "To book" is not "the book".
  return ours === 'v' || theirs === 'v' ? 'wrong' : 'article';
}

const worse = (a: Judgement, b: Judgement): Judgement =>
  rank(b.verdict) > rank(a.verdict) ? b : a;
const better = (a: Judgement, b: Judgement): Judgement =>
  rank(b.verdict) < rank(a.verdict) ? b : a;

function compare(typed: string, wanted: Sense, options: MatchOptions): Judgement[] {
  const { language = null } = options;
  const [article, word] = splitArticle(typed, language);
  const nearest = article ? wanted.text : wanted.word;
  return [
    worse(
      { verdict: compareWords(word, wanted.word, options), nearest },
      { verdict: compareArticles(article, wanted.article, language), nearest },
    ),
    // Read as a whole, for a sentence or a missing space. Articles that differ are no slip.
    ...(article && wanted.article
      ? []
      : [{ verdict: compareWords(typed, wanted.text, options), nearest: wanted.text }]),
  ];
}

/**
 * Any sense of any of `answers` is right, with or without its article, and so are several together.
 * Case, spaces and punctuation never count.
 */
export function judgeAnswer(
  typed: string,
  answers: readonly string[],
  options: MatchOptions = {},
): Judgement {
  const { language = null } = options;
  const wordings = answers.flatMap((answer) => wordingsOf(answer, language));
  const judge = (text: string): Judgement =>
    wordings.flatMap((wanted) => compare(text, wanted, options)).reduce(better);
  const senseBySense = sensesOf(typed, language).map(({ text }) => judge(text));
  return better(judge(typed.trim()), senseBySense.reduce(worse));
}
