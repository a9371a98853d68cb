// A sentence with a gap. Its answer may be typed alone, or with any of the words around it.
import { SYLLABIC } from '../../text/characters';
import { isWithin } from '../../text/distance';
import { lettersOf, plainLetters } from '../../text/fold';
import { judgeAnswer, type Judgement } from '../answers/matching';
import { BRACKETED } from '../answers/senses';
import { rank } from '../answers/verdict';
import { fillsOf, GAP } from '../kind';
import { OR } from '../list';
import type { Entry, KindRules } from './entry';

/** Where a script has no spaces, each sign counts as a word. */
const WORD = new RegExp(`${SYLLABIC.source}|(?:(?!${SYLLABIC.source})[\\p{L}\\p{M}\\p{N}])+`, 'gu');
/** The words around the gap are not being tested, so one of this length may have a slip. */
const SLIP_FROM = 5;

interface Token {
  letters: string;
  start: number;
  end: number;
}

const tokensOf = (text: string): Token[] =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    letters: plainLetters(lettersOf(word)),
    start: index,
    end: index + word.length,
  }));

const areSame = (typed: Token[], written: Token[]): boolean =>
  typed.length === written.length &&
  written.every(({ letters }, at) =>
    isWithin(Number(letters.length >= SLIP_FROM), letters, typed[at]!.letters),
  );

/** Each number of words, from 1, that both texts have. */
const counts = (a: Token[], b: Token[]): number[] =>
  Array.from({ length: Math.min(a.length, b.length) }, (_, less) => less + 1);

/** Where the answer may begin: at the start, or after the words that lead up to the gap. */
function startsIn(typed: string, before: string): number[] {
  // The gap may be the end of a word: "Ich geh__".
  const stem = /[\p{L}\p{M}]*$/u.exec(before)![0];
  const whole = SYLLABIC.test(stem) ? before : before.slice(0, before.length - stem.length);
  // Or it may follow a sign: "3 - 8 = __".
  const sign = /\p{S}?(?=\s*$)/u.exec(before)![0];
  const [ours, theirs] = [tokensOf(typed), tokensOf(whole)];
  const led = counts(ours, theirs).filter((n) => areSame(ours.slice(0, n), theirs.slice(-n)));
  return [0, ...led].flatMap((n) => {
    const [end, next] = [ours[n - 1]?.end ?? 0, ours[n]?.start ?? typed.length];
    const hasStem = stem && typed.slice(next).toLowerCase().startsWith(stem.toLowerCase());
    const signAt = sign ? typed.slice(0, next).indexOf(sign, end) : -1;
    return [
      end,
      ...(hasStem ? [next + stem.length] : []),
      ...(signAt < 0 ? [] : [signAt + sign.length]),
    ];
  });
}

const reversed = (text: string): string => [...text].reverse().join('');

/** Takes out what the sentence has between its gaps. */
function withoutBetween(typed: string, between: string[]): string {
  return between.reduce((rest, piece) => {
    const [ours, theirs] = [tokensOf(rest), tokensOf(piece)];
    const at = ours.findIndex(
      (_, place) => place > 0 && areSame(ours.slice(place, place + theirs.length), theirs),
    );
    if (at < 0 || theirs.length === 0) return rest;
    return `${rest.slice(0, ours[at]!.start)} ${rest.slice(ours[at + theirs.length - 1]!.end)}`;
  }, typed);
}

/** Several gaps need all their words, which a comma would make alternatives. */
function answersOf({ prompt, answer }: Entry): string[] {
  if (prompt.split(GAP).length === 2) return [answer];
  const fills = [answer, ...answer.split(OR)].map((text) => fillsOf(prompt, text));
  return fills[0] ? fills.flatMap((one) => one?.join(' ') ?? []) : [answer.replace(/[,;|]/g, ' ')];
}

export const gap: KindRules = {
  judge(meant, given, options) {
    const typed = given.normalize('NFC').trim();
    const answers = meant.flatMap(answersOf);
    const [before, ...between] = meant[0]!.prompt
      .normalize('NFC')
      .replace(BRACKETED, ' ')
      .split(GAP);
    const after = between.pop()!;
    const ends = startsIn(reversed(typed), reversed(after)).map((cut) => typed.length - cut);
    const readings = startsIn(typed, before!).flatMap((start) =>
      ends.flatMap((end): Judgement[] => {
        const middle = typed.slice(start, end);
        return [...new Set([middle, withoutBetween(middle, between)])].map((text) => {
          const { verdict, nearest } = judgeAnswer(text, answers, { ...options, isLiteral: true });
          const mended = middle.replace(/\S(.*\S)?/s, () => nearest);
          return { verdict, nearest: typed.slice(0, start) + mended + typed.slice(end) };
        });
      }),
    );
    return readings.reduce((a, b) => (rank(b.verdict) < rank(a.verdict) ? b : a));
  },
  sampleAnswer: (entry) => answersOf(entry)[0]!,
};
