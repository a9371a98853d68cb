// What a bot understands of a prompt that a person wrote.
import { PREFIXES, SPRITES, SUFFIXES, type Prompt } from '../../../pixels';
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

/** The index of the item that is named first, and of two such the one with the longer name. */
function firstNamed(items: readonly string[][], words: readonly string[]): number | null {
  const [first] = items
    .flatMap((names, index) => names.map((name) => ({ index, name, at: positionOf(name, words) })))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || b.name.length - a.name.length);
  return first?.index ?? null;
}

const SUBJECT_NAMES = SPRITES.map(({ name, synonyms }) =>
  // The German article is no dice.
  [name.en, name.de, ...synonyms.en, ...synonyms.de].filter((word) => word !== 'die'),
);
const PREFIX_NAMES = PREFIXES.map(({ en, de }) => [en, de]);
/** A suffix is known by its last word: "hat", "Weltall". */
const SUFFIX_NAMES = SUFFIXES.map(({ en, de }) =>
  en === 'upside down' ? [en, de] : [en, de].map((text) => text.split(' ').at(-1)!),
);

/** The subject is null if the text names none that the library has. */
export function readPrompt(text: string): Omit<Prompt, 'subject'> & { subject: number | null } {
  const words = lowerWords(text);
  const subject = firstNamed(SUBJECT_NAMES, words);
  const subjectWords = subject === null ? [] : SUBJECT_NAMES[subject]!.flatMap(lowerWords);
  const rest = words.filter((word) => !subjectWords.includes(word));
  return {
    prefix: firstNamed(PREFIX_NAMES, rest),
    subject,
    suffix: firstNamed(SUFFIX_NAMES, rest),
  };
}
