// What a bot understands of a prompt.
import type { Phrase } from '../../../engine';
import { PREFIXES, SPRITES, SUFFIXES, type Prompt, promptWithId } from '../../../pixels';
import { spriteNamesIn, wordListIn, type Phrasebook } from '../../../pixels/phrasebook';
import { lowerWords } from '../../../text/fold';

/** Plurals and German endings, which leave a word the same to a bot. */
const ENDING = /^(s|es|e|en|er|em|n)?$/;

/** Where a phrase begins among the words, or -1. */
function positionOf(phrase: string, words: readonly string[]): number {
  const parts = lowerWords(phrase);
  const isAt = (part: string, at: number): boolean =>
    !!words[at]?.startsWith(part) && ENDING.test(words[at].slice(part.length));
  return words.findIndex((_, start) => parts.every((part, index) => isAt(part, start + index)));
}

/** The id that is named first, and of two such the one with the longer name. */
function firstNamed(
  ids: readonly string[],
  namesOf: (id: string) => string[],
  words: readonly string[],
): string | null {
  const [first] = ids
    .flatMap((id) => namesOf(id).map((name) => ({ id, name, at: positionOf(name, words) })))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || b.name.length - a.name.length);
  return first?.id ?? null;
}

/** The subject is null if the prompt names none that the library has. */
export function readPrompt(
  prompt: Phrase,
  book: Phrasebook,
): Omit<Prompt, 'subject'> & { subject: string | null } {
  if ('id' in prompt) return promptWithId(prompt.id);
  const languages = Object.values(book);
  // Where German is read, "die" is no dice.
  const articles = wordListIn(book, 'articles').split(' ');
  const subjectNames = (id: string): string[] =>
    spriteNamesIn(book, id).filter((name) => !articles.includes(name));
  const prefixNames = (id: string): string[] =>
    languages
      .map(({ prefixes }) => prefixes?.[id] ?? {})
      .flatMap((forms) => (typeof forms === 'string' ? forms : Object.values(forms)));
  // A suffix is known by its last word: "hat", "Weltall".
  const suffixNames = (id: string): string[] =>
    languages
      .flatMap(({ suffixes }) => suffixes?.[id] ?? [])
      .map((text) => (id === 'upside-down' ? text : text.split(' ').at(-1)!));

  const words = lowerWords(prompt.text);
  const sprites = SPRITES.map(({ id }) => id);
  const subject = firstNamed(sprites, subjectNames, words);
  const subjectWords = subject === null ? [] : subjectNames(subject).flatMap(lowerWords);
  const rest = words.filter((word) => !subjectWords.includes(word));
  return {
    prefix: firstNamed(PREFIXES, prefixNames, rest),
    subject,
    suffix: firstNamed(SUFFIXES, suffixNames, rest),
  };
}
