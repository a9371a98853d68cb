// A ruling accepts or rejects an answer, for everyone who gave that answer to that word.
import * as v from 'valibot';
import { normalised } from '../../text/normal';
import { singleSpaced } from '../../text/tidy';
import { GRADES, type Grade } from './verdict';

/** `word` is a place among the words of a match, or of a report. */
export const RulingSchema = v.object({ word: v.number(), text: v.string(), isRight: v.boolean() });
export type Ruling = v.InferOutput<typeof RulingSchema>;

/** Equal for answers that one ruling covers. Capitals count, since a teacher may reject "der baum". */
export const answerKey = (text: string): string => singleSpaced(normalised(text));

export function ruled(rulings: readonly Ruling[], word: number, text: string, grade: Grade): Grade {
  const ruling = rulings.find((one) => one.word === word && one.text === answerKey(text));
  if (!ruling || ruling.isRight === (grade !== 'wrong')) return grade;
  return ruling.isRight ? 'right' : 'wrong';
}

export function withRuling(rulings: readonly Ruling[], { word, text, isRight }: Ruling): Ruling[] {
  const key = answerKey(text);
  const others = rulings.filter((one) => one.word !== word || one.text !== key);
  return [...others, { word, text: key, isRight }];
}

/** An answer, how it counts at present, and how often it was given. */
export const GivenAnswerSchema = v.object({
  text: v.string(),
  grade: v.picklist(GRADES),
  count: v.number(),
});
export type GivenAnswer = v.InferOutput<typeof GivenAnswerSchema>;

/** The most frequent first, in an order that no ruling changes and that tells nothing of who gave them. */
export function countAnswers(tries: readonly Omit<GivenAnswer, 'count'>[]): GivenAnswer[] {
  const counts = new Map<string, GivenAnswer>();
  const sorted = tries.toSorted((a, b) => Number(a.text > b.text) - Number(a.text < b.text));
  for (const { text, grade } of sorted) {
    const key = `${grade} ${answerKey(text)}`;
    if (text) counts.set(key, { text, grade, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}
