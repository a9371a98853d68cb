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

/** An emoji is named by the built-in word that it shows. */
export function libraryOf(
  book: Phrasebook,
  concepts: readonly Concept[],
  language: string,
): Offer[] {
  const offers = new Map<string, Offer>();
  function add(picture: WordPicture, label: string, names: string[]): void {
    const key = Object.values(picture).join();
    if (!offers.has(key)) offers.set(key, { picture, label, names: [] });
    offers.get(key)!.names.push(...names.map(plain));
  }
  for (const { id, picture: pixels } of SPRITES)
    add(
      { kind: 'pixels', pixels },
      wordingIn(book, spritePhrase(id), language),
      spriteNamesIn(book, id),
    );
  for (const { picture, text } of concepts) {
    if (picture)
      add(picture, text[isWordLanguage(language) ? language : 'en'], Object.values(text));
  }
  return [...offers.values()];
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
