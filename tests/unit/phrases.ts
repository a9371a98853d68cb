import { loadPhrasebook, wordingIn } from '../../src/pixels/phrasebook';

export const book = await loadPhrasebook(['de']);
export const english = (phrase) => wordingIn(book, phrase, 'en');
export const german = (phrase) => wordingIn(book, phrase, 'de');
