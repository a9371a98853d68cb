// The sprites and emoji that a row can pick from.
import * as v from 'valibot';
import {
  spriteNamesIn,
  spritePhrase,
  wordingIn,
  type Phrasebook,
} from '../../../../pixels/phrasebook';
import { SPRITES } from '../../../../pixels/sprites';
import { graphemes } from '../../../../text/characters';
import { wordsOf } from '../../../../text/fold';
import type { Concept } from '../../../../words/decks/vocabulary';
import { WordPictureSchema, type WordPicture } from '../../../../words/media';
import { isWordLanguage } from '../../../../words/word';

export interface Offer {
  picture: WordPicture;
  /** In the language of the interface. */
  label: string;
  /** All that it is called, in any language that the app knows. */
  names: string[];
}

/** The built-in words name the emoji, and give the sprites their names in further languages. */
export function libraryOf(
  book: Phrasebook,
  concepts: readonly Concept[],
  language: string,
): Offer[] {
  const nouns = new Map(
    concepts.filter(({ part }) => part === 'noun').map(({ text }) => [text.en, text]),
  );
  const sprites = SPRITES.map(({ id, picture: pixels }): Offer => {
    const names = spriteNamesIn(book, id);
    return {
      picture: { kind: 'pixels', pixels },
      label: wordingIn(book, spritePhrase(id), language),
      names: [...names, ...Object.values(nouns.get(names[0]!) ?? {})].map(plain),
    };
  });
  const emoji = concepts.flatMap(({ picture, text }) =>
    picture?.kind === 'emoji'
      ? {
          picture,
          label: `${picture.emoji} ${text[isWordLanguage(language) ? language : 'en']}`,
          names: Object.values(text).map(plain),
        }
      : [],
  );
  return [...sprites, ...emoji];
}

const plain = (text: string): string => wordsOf(text).join(' ');

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

/** Emoji that were typed come first, then what has the name of the search or of one of the row's words. */
export function search(library: readonly Offer[], query: string, rowTexts: string[]): Offer[] {
  const typed = [...new Set(graphemes(query))]
    .map((emoji): Offer => ({ picture: { kind: 'emoji', emoji }, label: emoji, names: [] }))
    .filter(({ picture, label }) => EMOJI.test(label) && v.is(WordPictureSchema, picture));
  const wanted = plain(query);
  if (typed.length > 0 && !wanted) return typed;
  const texts = wanted ? [wanted] : rowTexts.map(plain);
  const isNamed = ({ names }: Offer): number =>
    Number(names.some((name) => name && texts.some((text) => ` ${text}`.endsWith(` ${name}`))));
  return [
    ...typed,
    ...library
      .filter((offer) => isNamed(offer) || offer.names.some((name) => name.includes(wanted)))
      .sort((a, b) => isNamed(b) - isNamed(a)),
  ];
}
