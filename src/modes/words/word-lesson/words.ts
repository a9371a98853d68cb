import type { Ctx } from '../shared/model/content';

export const MAX_LESSON_WORDS = 500;

/** A lesson's words in their order: all of a list, or this many of the built-in ones. */
export function drawWords(builtIn: number, { content, random }: Ctx): number[] {
  const isBuiltIn = content.askable[0]!.word.concept !== null;
  const all = content.askable.map(({ index }) => index);
  const words = content.inOrder ? all : random.shuffled(all);
  return words.slice(0, isBuiltIn ? builtIn : MAX_LESSON_WORDS);
}
