import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withArticles } from '../../src/words/articles';
import { listDeck, vocabularyDeck } from '../../src/words/deck';
import { judgeAnswer, passes, VERDICTS } from '../../src/words/matching';
import { withoutEcho } from '../../src/words/senses';
import { judgeTyped, specialLetters } from '../../src/words/typing';
import { PARTS_OF_SPEECH, WORD_LANGUAGES, WORD_LEVELS } from '../../src/words/word';

const verdict = (typed, answer, language = null) =>
  judgeAnswer(typed, [answer], { language }).verdict;
const deckOf = (from, to) =>
  vocabularyDeck({ from, to: [to], levels: WORD_LEVELS, parts: PARTS_OF_SPEECH });

const CASES = {
  right: [
    ['gato', 'el gato'],
    ['un gato', 'el gato', 'es'],
    ['the cat', 'cat'],
    ['Baum', 'der Baum, -¨e'],
    ['der baum', 'der Baum, -¨e', 'de'],
    ['Baum', 'Baum, der'],
    ['Baum', 'Baum m.'],
    ['swim', 'to swim'],
    ['to swim', '(to) swim'],
    ['start', 'to begin, to start'],
    ['start, begin', 'to begin, to start'],
    ['to start', 'to begin/start'],
    ['automobile', 'car; automobile'],
    ['colour', 'colo(u)r'],
    ['bank', 'bank (river, lake)'],
    ['amiga', 'el/la amigo/a'],
    ['amiga', 'amigo/a'],
    ['la estudiante', 'el/la estudiante'],
    ['Lehrerin', 'Lehrer/in'],
    ['to look for', 'to look for sth.'],
    ['eau', 'l’eau'],
    ["l'eau", 'l’eau', 'fr'],
    ['قمر', 'قَمَر'],
    ['שלום', 'שָׁלוֹם'],
    ['молоко', 'молоко́'],
    ['ねこ', '猫、ねこ'],
    ['ＣＡＴ ', 'cat'],
    ['cafe\u0301', 'café'],
    ['como estás', '¿Como estás?'],
    ['icecream', 'ice cream'],
    ['acdc', 'AC/DC'],
    ['+', '+'],
  ],
  accent: [
    ['cafe', 'café'],
    ['cafè', 'café'],
    ['Baer', 'der Bär'],
    ['strasse', 'die Straße'],
    ['soeur', 'la sœur'],
    ['ni hao', 'nǐ hǎo'],
    ['θαλασσα', 'θάλασσα'],
  ],
  slip: [
    ['Schlüsel', 'der Schlüssel'],
    ['huose', 'house'],
    ['teh', 'the'],
    ['bal', 'ball'],
    ['Schmeterlink', 'Schmetterling'],
  ],
  article: [
    ['die Baum', 'der Baum'],
    ['la gato', 'el gato', 'es'],
    ['le maison', 'la maison', 'fr'],
  ],
  wrong: [
    ['', 'cat'],
    ['   ', 'a'],
    ['b', 'a'],
    ['Maus', 'Haus'],
    ['die Maus', 'das Haus'],
    ['der', 'der Baum, -¨e'],
    ['der', 'Baum, der'],
    ['e', 'der Baum, -¨e'],
    ['river', 'bank (river)'],
    ['start, stop', 'to begin, to start'],
    ['the book', 'to book'],
    ['Hello', 'Hello, how are you?'],
    ['please', 'Yes, please'],
    ['am', 'I am'],
    ['young', 'die young', 'en'],
    ['AC', 'AC/DC'],
    ['1', '1/2'],
    ['314', '3.14'],
    ['5', '-5'],
    ['19450', '19451'],
    ['C', 'C#'],
    ['かっこう', 'がっこう'],
    ['?', '!'],
  ],
};

describe.each(Object.entries(CASES))('is %s', (expected, cases) =>
  test.each(cases)('"%s" for "%s"', (typed, answer, language = null) =>
    expect(verdict(typed, answer, language)).toBe(expected),
  ),
);

test('the setting decides which faults pass', () => {
  const passing = (strictness) => VERDICTS.filter((one) => passes(one, strictness));
  expect(passing('lenient')).toEqual(['right', 'accent', 'slip', 'article']);
  expect(passing('accents')).toEqual(['right', 'accent']);
  expect(passing('exact')).toEqual(['right']);
});

test('the difference is shown against the sense that was meant', () => {
  expect(judgeAnswer('strat', ['to begin, to start']).nearest).toBe('start');
  expect(judgeAnswer('die Baum', ['der Baum, -¨e']).nearest).toBe('der Baum');
});

test('any cell is right for itself, and any text gets a verdict', () => {
  const pieces = fc.constantFrom(
    ...'a der to é ( ) [ / , ; - . ? 1 猫 … \\ * sth.'.split(' '),
    ' ',
    ' / ',
  );
  const text = fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'grapheme' }));
  const property = fc.property(
    text.filter((cell) => cell.trim() !== ''),
    text,
    (cell, typed) => {
      expect(verdict(cell, cell)).toBe('right');
      expect(VERDICTS).toContain(verdict(typed, cell));
      expect(withoutEcho(cell, typed, null)).not.toBe('');
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('in a deck', () => {
  const deck = listDeck({
    languages: ['en', 'de'],
    rows: [
      ['already', 'schon'],
      ['beautiful', 'schön'],
      ['kitchen', 'die Küche'],
      ['cake', 'der Kuchen'],
      ['elephant', 'der Elefant'],
      ['garden', 'der Garten'],
      ['bank', 'das Ufer'],
      ['bank', 'das Geldhaus'],
    ],
  });
  const judged = (prompt, typed) =>
    judgeTyped(
      deck.askable.find((entry) => entry.prompt === prompt),
      typed,
    ).verdict;

  test('another of its words is no slip and no missing accent', () => {
    expect([
      judged('beautiful', 'schon'),
      judged('kitchen', 'Kuchen'),
      judged('kitchen', 'Kuche'),
    ]).toEqual(['wrong', 'wrong', 'accent']);
  });

  test('copying the prompt earns nothing', () => {
    expect([judged('garden', 'garden'), judged('garden', 'Gartem')]).toEqual(['wrong', 'slip']);
  });

  test('every row with the same term is right', () =>
    expect(judged('bank', 'Geldhaus')).toBe('right'));

  test('the keys are the language’s letters and the list’s, whichever word is asked', () => {
    const lettersFor = (to, rows) =>
      specialLetters(listDeck({ languages: [null, to], rows }).entries[0].family);
    expect(
      lettersFor('de', [
        ['a', 'Tür'],
        ['b', 'Café'],
      ]),
    ).toBe('äöüßé');
    expect(
      lettersFor(null, [
        ['a', 'Łódź'],
        ['b', 'dom'],
      ]),
    ).toBe('ółź');
    expect(
      lettersFor('ja', [
        ['a', 'コーヒー'],
        ['b', '猫'],
      ]),
    ).toBe('');
  });

  test('a hint rules the other sense out', async () => {
    const letters = (await deckOf('en', 'de')).askable.filter(({ prompt }) => prompt === 'letter');
    expect(letters.map((entry) => judgeTyped(entry, 'Brief').verdict).sort()).toEqual([
      'right',
      'wrong',
    ]);
  });

  test.each(WORD_LANGUAGES)(
    'every built-in word in %s is right with and without its article',
    async (to) => {
      const { askable } = await deckOf(to === 'en' ? 'de' : 'en', to);
      const refused = askable.filter((entry) =>
        [entry.answer, entry.word.answer].some(
          (typed) => judgeTyped(entry, typed).verdict !== 'right',
        ),
      );
      expect(refused.map(({ answer }) => answer)).toEqual([]);
    },
  );
});

test.each([
  ['violon (m): violin', 'le violon', 'violin'],
  ['violin - le violon', 'le violon', 'violin'],
  ['dog (Hund)', 'der Hund', 'dog'],
  ['taxi, cab', 'das Taxi', 'cab'],
  ['Osmosis is water crossing a membrane', 'osmosis', '… is water crossing a membrane'],
  ['Which is bigger, Earth or Mars?', 'Earth', 'Which is bigger, Earth or Mars?'],
  ['bucket, pail', 'le seau', 'bucket, pail'],
  ['the piano', 'le piano', 'the piano'],
])('"%s" beside "%s" is shown as "%s"', (cell, other, shown) =>
  expect(withoutEcho(cell, other, null)).toBe(shown),
);

test.each([
  ['de', 'Baum', 'm', 'der Baum'],
  ['de', 'Eltern', 'p', 'die Eltern'],
  ['de', 'Teil', 'm/n', 'der Teil, das Teil'],
  ['de', 'Erwachsener', 'm', 'ein Erwachsener'],
  ['de', 'guter Wille', 'm', 'guter Wille'],
  ['es', 'agua', 'f', 'el agua'],
  ['es', 'abeja', 'f', 'la abeja'],
  ['es', 'padres', 'm-p', 'los padres'],
  ['fr', 'homme', 'm', 'l’homme'],
  ['fr', 'héros', 'm', 'le héros'],
  ['fr', 'honte', 'f', 'la honte'],
  ['fr', 'yaourt', 'm', 'le yaourt'],
  ['it', 'zaino', 'm', 'lo zaino'],
  ['it', 'studente', 'm', 'lo studente'],
  ['it', 'sole', 'm', 'il sole'],
  ['it', 'occhiali', 'm-p', 'gli occhiali'],
  ['it', 'acqua', 'f', 'l’acqua'],
  ['it', 'yoga', '', 'yoga'],
  ['en', 'tree', '', 'tree'],
])('in %s, %s (%s) is "%s"', (language, noun, gender, shown) =>
  expect(withArticles(noun, gender, language).join(', ')).toBe(shown),
);
