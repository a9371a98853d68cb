// Titles that are too alike to stand under one picture, since no drawing could tell them apart.
import type { Phrase } from '../../engine';
import { spritePhrase, wordingIn, type Phrasebook } from '../../pixels/phrasebook';
import { spritesNamedIn } from '../../kit/bots/drawing';
import { sceneWithId } from '../../kit/prompts/built-in';
import { sharedIn, stemsOf } from '../../kit/writing/meaning';

const TWINS_FROM = 0.5;

export interface Meaning {
  /** The things in it, as sprites. */
  things: string[];
  /** What else it says. */
  stems: string[];
}

export function meaningOf(title: Phrase, book: Phrasebook, language: string): Meaning {
  const stemsIn = (phrase: Phrase): string[] =>
    stemsOf(wordingIn(book, phrase, language), book, language);
  const things =
    'id' in title
      ? sceneWithId(title.id).sprites
      : spritesNamedIn(wordingIn(book, title, language), book, language).map(({ id }) => id);
  const names = things.map(spritePhrase).flatMap(stemsIn);
  return {
    things: [...new Set(things)],
    stems: stemsIn(title).filter((stem) => !names.includes(stem)),
  };
}

/** They show the same things, or say much the same about different ones. */
export const areTwins = (a: Meaning, b: Meaning): boolean =>
  sharedIn(a.things, b.things) === 1 || sharedIn(a.stems, b.stems) >= TWINS_FROM;
