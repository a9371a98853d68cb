import { expect, test } from 'vitest';
import { namesFor } from '../../src/kit/writing/naming';
import { judge } from '../../src/modes/pixel-guesser/matching';
import { MAX_WORD_LENGTH } from '../../src/modes/pixel-guesser/words';
import { SPRITES } from '../../src/pixels';
import { loadPhrasebook, namesOf, wordingIn } from '../../src/pixels/phrasebook';
import { DIFFICULTIES, THEMES, WORDS } from '../../src/pixels/words';
import { lettersOf, withoutArabicArticles, wordsOf } from '../../src/text/fold';
import { LANGUAGE_CODES } from '../../src/text/languages';
import { isRude } from '../../src/words/rude';
import { bookFor } from './phrases';

const book = await loadPhrasebook(LANGUAGE_CODES);
const keyOf = ({ id }) => id.split(':')[1];
const namesIn = (language) =>
  WORDS.flatMap((word) => namesOf(book[language], keyOf(word)).map((text) => ({ word, text })));

/** Each of these really does name two of our words, so a fair judge takes it for either. */
const HOMONYMS = {
  en: 'balloon, bow, compass, cup, mouse, nail, pool, torch',
  de: 'ballon, birne, brunnen, feuerwehr, hahn, kamin, karte, kessel, kette, laterne, maus, mütze, nagel, rad, schloss, strauß, uhr, windrad',
  es: 'arco, audífonos, auriculares, batería, bocadillo, carta, cañón, chimenea, cometa, control, enchufe, escalera, globo, grúa, huella, llama, mando, media luna, medialuna, medusa, mochila, monopatín, paleta, piña, ratón, regadera, reloj, rodillo, salvavidas, sello, sombrero, tenis, trampolín',
  fr: 'ballon, batterie, bibliothèque, billet, carte, casque, cheminée, méduse, portable, souris, tableau, torche, trombone, tuba',
  it: 'altalena, batteria, camino, campana, chiocciola, gruccia, medusa, orologio, pattini, scala, stampella, tenda, torcia, trampolino, vaso',
  tr: 'fare, kale, kepçe, kupa, merdiven, palet, top',
  uk: 'блискавка, вітряк, годинник, гойдалка, джойстик, замок, зебра, карта, коса, кран, лійка, ліхтар, медуза, миша, мишка, плащ, портфель, равлик, собачка, сонечко, суддя, храм, чайник',
  ar: 'ذرة, ساعة, صياد, فأرة, كأس, هدف, وردة, ورقة',
};

test.each(LANGUAGE_CODES)('every word is in one pack, and is named in %s', (language) => {
  expect(WORDS.length - SPRITES.length).toBeGreaterThanOrEqual(820);
  const { words, sprites, themes, grammar } = book[language];
  expect(Object.keys({ ...words, ...sprites }).sort()).toEqual(WORDS.map(keyOf).sort());
  expect(Object.keys(themes)).toEqual(THEMES);
  expect(grammar.plurals).toBeTruthy();
});

test.each(THEMES)('%s has 40 words, and some of each difficulty', (theme) => {
  const pack = WORDS.filter((word) => word.theme === theme);
  expect(pack.length).toBeGreaterThanOrEqual(40);
  for (const level of DIFFICULTIES)
    expect(pack.filter(({ difficulty }) => difficulty === level).length).toBeGreaterThan(7);
});

test.each(LANGUAGE_CODES)('no two words are shown alike in %s', (language) => {
  const shown = WORDS.map(({ id }) => wordingIn(book, { id }, language).toLowerCase());
  expect(shown.filter((name, index) => shown.indexOf(name) !== index)).toEqual([]);
});

test.each(LANGUAGE_CODES)('no name in %s is rude, empty or too long', (language) => {
  const isBad = ({ text }) => !text || text.length > MAX_WORD_LENGTH || isRude(text);
  expect(
    namesIn(language)
      .filter(isBad)
      .map(({ text }) => text),
  ).toEqual([]);
});

/**
 * Judging all pairs would take hours. Suspect are a guess and another word whose name is alike without
 * accents, an article or an ending.
 */
function suspectsAmong(guesses, names) {
  const keysOf = (text) => {
    const parts = wordsOf(text).map(withoutArabicArticles);
    return [parts.join(''), parts.slice(1).join('')].filter(Boolean);
  };
  const withoutEnd = (key) => `${key.slice(0, -1)}-`;
  const alike = new Map();
  for (const { word, text } of names) {
    for (const key of keysOf(text).flatMap((key) => [key, withoutEnd(key)]))
      alike.set(key, [...(alike.get(key) ?? []), word]);
  }
  return guesses.flatMap(({ word, text }) => {
    const [whole, ...others] = keysOf(text);
    const stems = [1, 2, 3].map((length) => whole.slice(0, -length));
    const keys = [whole, ...others, ...stems, withoutEnd(whole)];
    const words = new Set(keys.flatMap((key) => alike.get(key) ?? []));
    return [...words].flatMap((other) => (other === word ? [] : { text, other }));
  });
}

test.each(LANGUAGE_CODES)(
  'in a room of %s, only a homonym is right for another word',
  async (language) => {
    const room = await bookFor(language);
    const names = namesIn(language);
    const suspects = suspectsAmong(names, [...names, ...namesIn('en')]);
    expect(suspects.length).toBeGreaterThan(50);
    const clashes = suspects
      .filter(({ text, other }) => judge(text, namesFor(other.id, room), room) === 'right')
      .map(({ text, other }) => {
        const isName = namesOf(book[language], keyOf(other))
          .map(lettersOf)
          .includes(lettersOf(text));
        return isName ? text.toLowerCase() : `${text} for ${keyOf(other)}`;
      });
    expect([...new Set(clashes)].sort().join(', ')).toBe(HOMONYMS[language]);
  },
);
