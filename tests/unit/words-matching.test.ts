import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withArticles } from '../../src/words/answers/articles';
import { listDeck, vocabularyDeck } from '../../src/words/decks/deck';
import { judgeAnswer } from '../../src/words/answers/matching';
import { withoutEcho } from '../../src/words/answers/senses';
import { judgeTyped, specialLetters } from '../../src/words/decks/typing';
import { gradeOf, VERDICTS } from '../../src/words/answers/verdict';
import { PARTS_OF_SPEECH, WORD_LANGUAGES, WORD_LEVELS } from '../../src/words/word';

const verdict = (typed, answer, language = null) =>
  judgeAnswer(typed, [answer], { language }).verdict;
const deckOf = (from, to) =>
  vocabularyDeck({ from, to: [to], levels: WORD_LEVELS, parts: PARTS_OF_SPEECH });

const CASES = {
  right: [
    ['cat', 'the cat'],
    ['der Baum', 'Baum (m)', 'de'],
    ['the cat', 'cat'],
    ['der baum', 'der Baum, -¨e', 'de'],
    ['der Baum', 'Baum, der'],
    ['Baum, der', 'der Baum'],
    ['Baum', 'Baum m.'],
    ['swim', 'to swim'],
    ['to swim', '(to) swim'],
    ['start', 'to begin, to start'],
    ['start, begin', 'to begin, to start'],
    ['to start', 'to begin/start'],
    ['automobile', 'car; automobile'],
    ['colour', 'colo(u)r'],
    ['bank', 'bank (river, lake)'],
    ['la amiga', 'el/la amigo/a'],
    ['amiga', 'amigo/a'],
    ['la estudiante', 'el/la estudiante'],
    ['Lehrerin', 'Lehrer/in'],
    ['to look for', 'to look for sth.'],
    ["l'eau", 'l’eau', 'fr'],
    ['قمر', 'قَمَر'],
    ['שלום', 'שָׁלוֹם'],
    ['молоко', 'молоко́'],
    ['ねこ', '猫、ねこ'],
    ['ＣＡＴ ', 'cat'],
    ['cafe\u0301', 'café'],
    ['como estás', '¿Como estás?'],
    ['ice-cream', 'ice cream'],
    ['email', 'e-mail'],
    ['go went gone', 'go - went - gone'],
    ['la soeur', 'la sœur'],
    ['еж', 'ёж'],
    ['يك', 'یک'],
    ['25', '۲۵'],
    ['şi', 'și'],
    ['ください', '〜ください'],
    ['放弃', 'n. 抛弃 vt. 放弃'],
    ['-2.5', '− 2,5'],
    ['m2', 'm²'],
    ['2^3', '2³'],
    ['1/2', '½'],
    ['she has gone', 'she’s gone', 'en'],
    ['I can´t swim', 'I cannot swim'],
    ['we won’t', 'we will not'],
    ['neighbor', 'neighbour', 'en'],
    ['ni3 hao3', 'nǐhǎo'],
    ['nv3er2', 'nǚ’ér', 'zh'],
    ['xièxie', 'xie4 xie5'],
    ['gou3', 'gǒu'],
    ['afraid', 'to be afraid'],
    ['to be (permanent)', 'to be (permanent)'],
    ['acdc', 'AC/DC'],
    ['die Lehrerin', 'der/die Lehrer/in'],
    ['die Kollegin', 'der Kollege/in'],
    ['la profesora', 'el/la profesor/a'],
    ['alemana', 'alemán/a'],
    ['aufstehen', 'auf|stehen'],
    ['aufstehen', 'auf/stehen'],
    ['neben', 'vor/neben'],
    ['he goes', 'he/she/it goes'],
    ['ich spiele Tennis', 'ich spiele Fußball/Tennis'],
    ['gelato', 'ice cream/gelato'],
    ['das Auto', 'der Wagen/das Auto'],
    ['actrice', 'acteur/trice'],
    ['heureuse', 'heureux, -euse'],
    ['heureuse', 'heureux (-euse)'],
    ['sportive', 'sportif, ve'],
    ['roja', 'rojo(a)'],
    ['Lehrer', 'Lehrer*in'],
    ['warten auf', 'warten auf + Akk.'],
    ['cosy', 'cosy /ˈkəʊzi/'],
    ['la table', 'la table nf'],
    ['jemandem helfen', 'jdm. helfen'],
    ['jmdm. helfen', 'jdm. helfen'],
    ['look after somebody', 'to look after sb./sth.'],
    ['der Baum -¨e', 'der Baum, -¨e'],
    ['der Hund', 'Hund (der)'],
    ['da', 'weil, da'],
    ['1000', '1,000', 'en'],
    ['jewelry', 'jewellery'],
    ['an hour', 'hour', 'en'],
    ['he had better go', "he'd better go"],
    ['+', '+'],
  ],
  accent: [
    ['cafe', 'café'],
    ['cafè', 'café'],
    ['der Baer', 'der Bär'],
    ['die strasse', 'die Straße'],
    ['всё', 'все'],
    ['ma1', 'mǎ'],
    ['ni hao', 'nǐ hǎo'],
    ['θαλασσα', 'θάλασσα'],
  ],
  spacing: [
    ['icecream', 'ice cream'],
    ['a part', 'apart'],
    ['its', 'it’s'],
    ['we’re', 'were'],
    ['twentyone', 'twenty-one'],
    ['my parents car', "my parents' car"],
  ],
  slip: [
    ['mit der Hund', 'mit dem Hund', 'de'],
    ['Schlüsel', 'der Schlüssel'],
    ['huose', 'house'],
    ['der Baum, -en', 'der Baum, -¨e'],
    ['jdn. helfen', 'jdm. helfen'],
    ['teh', 'the'],
    ['bal', 'ball'],
    ['Schmeterlink', 'Schmetterling'],
  ],
  article: [
    ['die Baum', 'der Baum'],
    ['Baum', 'der Baum, -¨e'],
    ['Baum', 'Baum, der'],
    ['das Baum', 'Baum m.'],
    ['eau', 'l’eau'],
    ['la eau', 'l’eau', 'fr'],
    ['casa', 'a casa', 'pt'],
    ['un gato', 'el gato', 'es'],
    ['a apple', 'an apple'],
    ['la gato', 'el gato', 'es'],
    ['le maison', 'la maison', 'fr'],
    ['der Lehrerin', 'der/die Lehrer/in'],
    ['el amiga', 'el/la amigo/a'],
    ['el amiga', 'el amigo/a'],
    ['die Hund', 'Hund (der)'],
    ['le table', 'table (nf)'],
    ['die Tisch', 'Tisch (masc.)'],
    ['veces', 'a veces'],
    ['a apple', 'apple'],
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
    ['possible', 'impossible'],
    ['unfreundlich', 'freundlich'],
    ['23', '2³'],
    ['to be (temporary)', 'to be (permanent)'],
    ['Hund (Katze)', 'Hund'],
    ['he is', 'he had'],
  ],
};

describe.each(Object.entries(CASES))('is %s', (expected, cases) =>
  test.each(cases)('"%s" for "%s"', (typed, answer, language = null) =>
    expect(verdict(typed, answer, language)).toBe(expected),
  ),
);

test.each([
  ['auf', 'auf|stehen'],
  ['er', 'er/sie/es geht'],
  ['il', 'il/elle est'],
  ['dass', 'ich denke, dass'],
  ['wenn es regnet', 'wenn es regnet, bleibe ich zu Hause'],
  ['merci', 'non, merci'],
  ['Tennis', 'ich spiele Fußball/Tennis'],
  ['trice', 'acteur/trice'],
  ['ve', 'sportif, ve'],
  ['heureuxeuse', 'heureux/-euse'],
  ['rojoa', 'rojo(a)'],
  ['der Tische', 'der Tisch, -e'],
  ['few', 'a few', 'en'],
  ["he's a dog", 'he has a dog'],
])('"%s" is not right for "%s"', (typed, answer, language = null) =>
  expect(verdict(typed, answer, language)).not.toBe('right'),
);

test('the setting decides which faults are forgiven, and none is ever right', () => {
  const graded = (strictness, grade) =>
    VERDICTS.filter((one) => gradeOf(one, strictness) === grade);
  expect(graded('forgiving', 'wrong')).toEqual(['wrong']);
  expect(graded('forgiving', 'right')).toEqual(['right']);
  expect(graded('accents', 'forgiven')).toEqual(['accent']);
  expect(graded('exact', 'forgiven')).toEqual([]);
});

test.each([
  ['der tisch', 'der Tisch', 'capitals'],
  ['der Tisch', 'der Tisch, -e', 'right'],
  ['Gehen', 'gehen', 'capitals'],
  ['gehen', 'gehen, ging, gegangen', 'forms'],
  ['gehen, gegangen, ging', 'gehen, ging, gegangen', 'forms'],
  ['gehen ging gegangen', 'gehen, ging, gegangen', 'right'],
  ['beginnen', 'anfangen; beginnen', 'right'],
  ['laufen', 'gehen, ging, gegangen / laufen', 'right'],
  ['Ja, bitte!', 'Ja, bitte!', 'right'],
])('strictly, "%s" for "%s" is %s', (typed, answer, expected) => {
  expect(judgeAnswer(typed, [answer], { language: 'de', isStrict: true }).verdict).toBe(expected);
  expect(verdict(typed, answer, 'de')).toBe('right');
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
      judged('kitchen', 'die Kuche'),
    ]).toEqual(['wrong', 'wrong', 'accent']);
  });

  test('copying the prompt earns nothing', () => {
    expect([judged('garden', 'garden'), judged('garden', 'Gartem')]).toEqual(['wrong', 'slip']);
  });

  test('every row with the same term is right', () =>
    expect(judged('bank', 'das Geldhaus')).toBe('right'));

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

  test('an English prompt, which has no article, may be given an indefinite one', async () => {
    const cat = async (from, typed) => {
      const { entries } = await deckOf(from, 'es');
      return judgeTyped(
        entries.find(({ word }) => word.concept === 'cat.n'),
        typed,
      ).verdict;
    };
    expect([
      await cat('en', 'un gato'),
      await cat('en', 'gato'),
      await cat('de', 'un gato'),
    ]).toEqual(['right', 'article', 'article']);
  });

  test('a built-in word takes only the article of its part of speech', async () => {
    const { entries } = await deckOf('de', 'en');
    const go = entries.find(({ word }) => word.concept === 'go.v');
    expect(['to go', 'the go'].map((typed) => judgeTyped(go, typed).verdict)).toEqual([
      'right',
      'article',
    ]);
  });

  test('a hint rules the other sense out', async () => {
    const letters = (await deckOf('en', 'de')).askable.filter(({ prompt }) => prompt === 'letter');
    expect(letters.map((entry) => judgeTyped(entry, 'der Brief').verdict).sort()).toEqual([
      'right',
      'wrong',
    ]);
  });

  test.each(WORD_LANGUAGES)(
    'every built-in word in %s is right, and so is each of its synonyms',
    async (to) => {
      const { askable } = await deckOf(to === 'en' ? 'de' : 'en', to);
      const refused = askable.filter((entry) =>
        entry.accepted.some((typed) => judgeTyped(entry, typed).verdict !== 'right'),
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
  ['de', 'Erwachsener', 'm', 'der Erwachsene'],
  ['de', 'Krimineller', 'm/f', 'der Kriminelle, die Kriminelle'],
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
  ['it', 'élite', 'f', 'l’élite'],
  ['it', 'yoga', '', 'yoga'],
  ['en', 'tree', '', 'tree'],
])('in %s, %s (%s) is "%s"', (language, noun, gender, shown) =>
  expect(withArticles(noun, gender, language).join(', ')).toBe(shown),
);
