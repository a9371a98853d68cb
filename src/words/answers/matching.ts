// Judges a typed answer. It knows no decks and no games, so that any game can use it.
import { SYLLABIC } from '../../text/characters';
import { distance, isWithin } from '../../text/distance';
import { lettersOf, plainLetters, standardised, withUmlautsSpelledOut } from '../../text/fold';
import { baseLanguage, gendersOf, splitArticle, tellsGender } from './articles';
import { notationsOf } from './notation';
import {
  BRACKETED,
  formsOf,
  genderNoted,
  notesOf,
  sensesOf,
  wordingsOf,
  type Sense,
} from './senses';
import { rank, type Verdict } from './verdict';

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
  /** Demands the capitals, and all the forms that a cell lists between commas. */
  isStrict?: boolean;
  /** The genders of the articles that a cell without one allows. Left out, any. */
  genders?: string;
  /** An article or a "to" can be neither left out nor added, as in a sentence's gap. */
  isLiteral?: boolean;
}

const ONE_SLIP_FROM = 5;
const TWO_SLIPS_FROM = 10;

const undoubled = (letters: string): string => letters.replace(/(.)\1/gu, '$1');
const digits = (letters: string): string => letters.replace(/[\p{L}\p{M}]/gu, '');

/** In a short word any other letter makes another word, so only a swap or a doubling is a slip. */
function isSlip(typed: string, wanted: string): boolean {
  if (wanted.length < 3 || SYLLABIC.test(wanted) || digits(typed) !== digits(wanted)) return false;
  // A prefix makes another word, and often the opposite one.
  if ([typed.slice(2), wanted.slice(2)].some((rest) => rest === typed || rest === wanted))
    return false;
  const edits = distance(typed, wanted);
  const allowed = Number(wanted.length >= ONE_SLIP_FROM) + Number(wanted.length >= TWO_SLIPS_FROM);
  return (
    edits <= allowed ||
    (edits === 2 && isWithin(1, typed, wanted)) ||
    (edits === 1 && undoubled(typed) === undoubled(wanted))
  );
}

/** These scripts part their words by spaces, so "a part" is not "apart". */
const SPACED = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\P{L}]*$/u;

/** What stands between two letters, by how many letters come before it. */
const gapsOf = (text: string): Map<number, string> =>
  new Map(
    [...text.matchAll(/(?<=[\p{L}\p{M}])[^\p{L}\p{M}\p{N}]+(?=\p{L})/gu)].map((gap) => [
      lettersOf(text.slice(0, gap.index)).length,
      gap[0],
    ]),
  );

/** After this many letters at most, a hyphen or a slash may be left out: e-mail, AC/DC. */
const SHORT_PREFIX = 2;

/** Any punctuation may stand for a space, and a point for nothing too. An apostrophe stands for itself. */
function isSpacedAlike(typed: string, wanted: string): boolean {
  if (!SPACED.test(wanted)) return true;
  const [ours, theirs] = [gapsOf(standardised(typed)), gapsOf(standardised(wanted))];
  return [...ours.keys(), ...theirs.keys()].every((place) => {
    const gaps = [ours.get(place) ?? '', theirs.get(place) ?? ''];
    if (gaps.some((gap) => gap.startsWith("'"))) return gaps.every((gap) => gap.includes("'"));
    if (!gaps.includes('')) return true;
    return gaps.join('').startsWith('.') || (/^[-/]$/.test(gaps.join('')) && place <= SHORT_PREFIX);
  });
}

const capitalsOf = (text: string): string => text.normalize('NFKC').replace(/\P{Lu}/gu, '');

function compareSpellings(typedWord: string, wantedWord: string, options: MatchOptions): Verdict {
  const isTurkish = baseLanguage(options.language ?? '') === 'tr';
  // A phone begins "ışık" with a capital, which any other language would read as "işık".
  const read = (word: string): string => lettersOf(isTurkish ? word.toLocaleLowerCase('tr') : word);
  const [typed, wanted] = [read(typedWord), read(wantedWord)];
  if (typed === wanted) {
    if (!isSpacedAlike(typedWord, wantedWord)) return 'spacing';
    return options.isStrict && capitalsOf(typedWord) !== capitalsOf(wantedWord)
      ? 'capitals'
      : 'right';
  }
  const plain = plainLetters(typed);
  const accentless = [wanted, withUmlautsSpelledOut(wanted)].map(plainLetters);
  const isAccent = accentless.includes(plain);
  if (!isAccent && !accentless.some((spelling) => isSlip(plain, spelling))) return 'wrong';
  if (options.isOtherWord?.(typed)) return 'wrong';
  return isAccent ? 'accent' : 'slip';
}

const compareWords = (typed: string, wanted: string, options: MatchOptions): Verdict =>
  notationsOf(typed, wanted, options.language ?? null)
    .map((pair) => compareSpellings(...pair, options))
    .reduce((a, b) => (rank(b) < rank(a) ? b : a));

const isMisfit = (article: string, word: string): boolean =>
  article === 'an'
    ? /^[^aeiouh\P{Ll}]/u.test(word)
    : article === 'a' && /^(?!eu|ewe|on[ce])[aeio]/.test(word);

/** A note that the answers have in another form is a mistake: "der Baum, -en", "jdn. helfen". */
function hasStrayNote(typed: string, answers: readonly string[]): boolean {
  const plain = (note: string): string => note.replace(/[-–]/g, '').replace('"', '¨');
  return notesOf(typed).some((notes, kind) => {
    const known = answers.flatMap((answer) => notesOf(answer)[kind]!).map(plain);
    return known.length > 0 && notes.some((note) => !known.includes(plain(note)));
  });
}

/** `noted` is the gender that a cell without an article names, as in "Baum (m)". */
function compareArticles(
  typed: string,
  wanted: string,
  noted: string,
  language: string | null,
): Verdict {
  if (typed === wanted) return 'right';
  if (!typed) return tellsGender(wanted, language) ? 'article' : 'right';
  const ours = gendersOf(typed, language)!;
  if (!wanted) return !noted || [...noted].some((one) => ours.includes(one)) ? 'right' : 'article';
  // "To book" is not "the book".
  return ours === 'v' || gendersOf(wanted, language) === 'v' ? 'wrong' : 'article';
}

const worse = (a: Judgement, b: Judgement): Judgement =>
  rank(b.verdict) > rank(a.verdict) ? b : a;
const better = (a: Judgement, b: Judgement): Judgement =>
  rank(b.verdict) < rank(a.verdict) ? b : a;

function compare(typed: string, wanted: Sense, noted: string, options: MatchOptions): Judgement[] {
  const { language = null } = options;
  const [article, word] = splitArticle(typed, language);
  if (options.isLiteral && !article !== !wanted.article)
    return [{ verdict: compareWords(typed, wanted.text, options), nearest: wanted.text }];
  const nearest = article || tellsGender(wanted.article, language) ? wanted.text : wanted.word;
  return [
    worse(
      { verdict: compareWords(word, wanted.word, options), nearest },
      {
        verdict:
          !wanted.article &&
          gendersOf(article, language) === gendersOf(article, 'en') &&
          isMisfit(article, word)
            ? 'article'
            : compareArticles(article, wanted.article, noted, language),
        nearest,
      },
    ),
    // Read as a whole, for a sentence or a missing space. Articles that differ are no slip.
    ...(article && wanted.article
      ? []
      : [{ verdict: compareWords(typed, wanted.text, options), nearest: wanted.text }]),
  ];
}

/** Whether the text has one of each of these forms, in their order. */
function hasAll(text: string, forms: Sense[][]): boolean {
  let rest = lettersOf(text);
  return forms.every((spellings) => {
    const found = spellings.map(({ word }) => lettersOf(word)).find((word) => rest.includes(word));
    if (found) rest = rest.slice(rest.indexOf(found) + found.length);
    return found;
  });
}

/** Any sense of any of `answers` is right, and so are several together. */
export function judgeAnswer(
  typed: string,
  answers: readonly string[],
  options: MatchOptions = {},
): Judgement {
  const { language = null } = options;
  const judge = (text: string): Judgement =>
    answers
      .flatMap((answer) =>
        wordingsOf(answer, language, options.isLiteral).flatMap((wanted) =>
          compare(text, wanted, genderNoted(answer, language) || (options.genders ?? ''), options),
        ),
      )
      .reduce(better);
  // A note that no answer has is part of what was said: "to be (temporary)", "Hund (Katze)".
  const said = typed.replace(BRACKETED, (note) =>
    answers.some((answer) => answer.toLowerCase().includes(note.toLowerCase()))
      ? note
      : ` ${note.slice(1, -1)} `,
  );
  const senseBySense = sensesOf(said, language).map(({ text }) => judge(text));
  const judgement = better(judge(typed.trim()), senseBySense.reduce(worse));
  if (judgement.verdict !== 'right') return judgement;
  if (hasStrayNote(typed, answers)) return { verdict: 'slip', nearest: answers[0]! };
  if (!options.isStrict) return judgement;

  const series = answers.flatMap((answer) => formsOf(answer, language));
  const begun = series.filter(({ forms }) => forms.some((form) => hasAll(typed, [form])));
  const isPartial = begun.every(({ forms }) => forms.length > 1 && !hasAll(typed, forms));
  return begun[0] && isPartial ? { verdict: 'forms', nearest: begun[0].text } : judgement;
}
