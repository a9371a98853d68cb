import { loadPhrasebook, withPhrasesIn, wordingIn } from '../../src/pixels/phrasebook';

export const book = await loadPhrasebook(['de']);
export const english = (phrase) => wordingIn(book, phrase, 'en');
export const german = (phrase) => wordingIn(book, phrase, 'de');

/** The phrasebook of a room whose people have these languages. */
export async function bookFor(...languages) {
  const content = { phrasebook: await loadPhrasebook([]) };
  return (await withPhrasesIn(content, { ...languages })).phrasebook;
}
