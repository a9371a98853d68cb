import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { mode as chain } from '../../src/modes/words/chain-link/rules';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { withCorrections } from '../../src/modes/words/shared/ui/sources/corrected';
import { cardsBySource, FROM_OTHERS } from '../../src/modes/words/shared/ui/sources';
import { mode as quiz } from '../../src/modes/words/tv-quiz/rules';
import { mode as coop } from '../../src/modes/words/word-coop/rules';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { mode as solo } from '../../src/modes/words/word-solo/rules';
import { lacking } from '../../src/storage/further-answers';
import { soundOf } from '../../src/text/sound';
import { listDeck, vocabularyDeck } from '../../src/words/decks/deck';
import { askedAs, cueOf } from '../../src/words/decks/kinds';
import { leftOutRows } from '../../src/words/decks/left-out';
import { lookUp, questionAbout } from '../../src/words/decks/questions';
import { judgeTyped } from '../../src/words/decks/typing';
import { conceptById } from '../../src/words/decks/vocabulary';
import { QUESTION_KINDS } from '../../src/words/kind';
import { hasEnoughAnswers } from '../../src/words/list';
import { successors } from '../../src/words/lists/list-changes';
import { PARTS_OF_SPEECH, plainWord, WORD_LEVELS, wordKey } from '../../src/words/word';
import { runToPhase, startMatch } from './table';
import { emoji, EVERY_KIND, listOf, playWord, startWords, toNextWord } from './words-table';

const random = Random.from('kinds');
const deckOf = (rows, more = {}) => listDeck({ rows, languages: ['de', 'en'], ...more });
const entryOf = (row, more) => deckOf([row], more).askable[0];
const builtIn = (from, to, filter) =>
  vocabularyDeck({ from, to: [to], levels: WORD_LEVELS, parts: PARTS_OF_SPEECH, ...filter });
const choicesOf = (deck, entry, wish) =>
  questionAbout(entry, random, wish).choices.map((index) => deck.entries[index].answer);
const manyChoices = (...args) => Array.from({ length: 30 }, () => choicesOf(...args));
const verdictOf = (entry, typed) => judgeTyped(entry, typed).verdict;

test.each([
  ['translate', ['Wie geht’s?', 'How are you?']],
  ['translate', ['Ich heiße ___.', 'My name is ___.']],
  ['translate', ['er/sie geht', 'he/she goes']],
  ['translate', [emoji('🐶', 'der Hund'), 'dog']],
  ['picture', [emoji('🍕', 'Pizza'), 'pizza']],
  ['gap', ['Ich geh__ heim.', 'e']],
  ['order', ['Der Hund bellt.', 'Der Hund bellt.']],
  ['order', ['Ich lese heute.', 'Ich lese heute. / heute lese ich']],
  ['quiz', ['Wer schrieb „Faust“?', 'Goethe']],
  ['quiz', ['Paris', 'France', 'Spain']],
])('a row is of the kind %s: %j', (kind, row) => expect(entryOf(row).kind).toBe(kind));

test('a list keeps the places that its words had before there were kinds', () => {
  const rows = [
    ['Der ___ bellt.', 'Hund'],
    ['q', 'a', 'b'],
    ['Der Hund bellt.', 'Der Hund bellt.'],
    ['x', 'y'],
  ];
  expect(deckOf(rows).entries.map(({ word }) => word.answer)).toEqual([
    ...rows.map(([, answer]) => answer),
    ...['Der ___ bellt.', 'b', 'Der Hund bellt.', 'x'],
  ]);
});

describe('every game', () => {
  const games = [quiz, race, chain, elimination, coop, lesson, solo].map((mode) => [mode.id, mode]);

  test.each(games)(
    '%s asks each kind in the list’s order, and a bot can answer it',
    async (_, mode) => {
      const people = mode.seats.min;
      const match = await startMatch(mode, { people, attachment: EVERY_KIND });
      const kinds = [];
      while (kinds.length < QUESTION_KINDS.length) {
        toNextWord(match);
        const { state, content } = match;
        const shown = mode.view({ ...state, phase: 'flashcard' }, 0, content).question;
        kinds.push(shown.kind);
        let seat = state.own?.holders?.[state.question.choices.indexOf(state.question.word)];
        if (state.phase === 'buzzer') {
          match.advance(match.now + 1000);
          match.act((seat = 0), { type: 'buzz' });
          runToPhase(match, 'answering');
        }
        for (seat of seat === undefined ? [...Array(people).keys()] : [seat]) {
          const { question } = match.view(seat);
          const text = question && lookUp(content, question);
          const choice = question.choices.indexOf(text);
          match.act(seat, choice < 0 ? { type: 'write', text } : { type: 'answer', choice });
        }
        expect(match.view(null).reveal.marks).toMatch(/^[rt-]*r[rt-]*$/);
      }
      expect(kinds).toEqual(QUESTION_KINDS);
    },
  );

  test('a view names a file only when it may be shown', async () => {
    const [photo, sound, solved] = [...'abc'].map((digit) => digit.repeat(32));
    const picture = { kind: 'photo', file: photo };
    const row = [
      { text: 'Hund', picture, sound },
      { text: 'dog', sound: solved },
    ];
    const attachment = { rows: [row, ...listOf(3).rows], inOrder: true };
    const filesIn = (match) =>
      JSON.stringify(match.view(1))
        .match(/[abc]{32}/g)
        .sort();
    for (const [ask, before] of [
      ['written', [photo, sound]],
      ['picture', [photo]],
      ['listen', [sound]],
    ]) {
      const match = await startWords(race, { attachment, settings: { ask } });
      expect(filesIn(match)).toEqual(before);
      runToPhase(match, 'reveal');
      expect(filesIn(match)).toContain(solved);
    }
  });
});

describe('pictures', () => {
  const rows = Object.entries({ '🐶': 'dog', '🐱': 'cat', '🦉': 'owl', '🐟': 'fish' });

  test.each(['', 'What is this?', 'Name it'])('rows that all say “%s” differ by them', (text) => {
    const deck = deckOf(rows.map(([picture, answer]) => [emoji(picture, text), answer]));
    const [dog] = deck.askable;
    expect(choicesOf(deck, dog).sort()).toEqual(['cat', 'dog', 'fish', 'owl']);
    expect(['dog', 'cat'].map((typed) => verdictOf(dog, typed))).toEqual(['right', 'wrong']);
  });

  test('a term without text is no choice when the list is turned round', () => {
    const deck = deckOf([[emoji('🐶'), 'dog'], ...listOf(4).rows], { direction: 'backwards' });
    expect(manyChoices(deck, deck.askable[1]).flat()).not.toContain('');
  });

  test('two rows with one picture answer each other once their text is hidden', () => {
    const deck = deckOf([
      [emoji('🐶', 'Welpe'), 'puppy'],
      ...rows.map(([p, a]) => [emoji(p, `x${a.length}${p}`), a]),
    ]);
    const [puppy] = deck.askable;
    expect(verdictOf(puppy, 'dog')).toBe('wrong');
    expect(verdictOf(askedAs(puppy, 'picture'), 'dog')).toBe('right');
    expect(manyChoices(deck, puppy, { ask: 'picture' }).flat()).not.toContain('dog');
  });

  test('a built-in word has one right choice, also with no second language', async () => {
    const deck = await builtIn('en', 'en', { ask: 'picture' });
    expect(deck.askable.length).toBeGreaterThan(100);
    for (const entry of deck.askable) {
      const { alsoPictured, clashes } = conceptById(entry.word.concept);
      const others = questionAbout(entry, random, { ask: 'picture' })
        .choices.map((index) => deck.entries[index].word.concept)
        .filter((id) => id !== entry.word.concept);
      expect(others.filter((id) => !alsoPictured.includes(id) && !clashes.has(id))).toHaveLength(3);
      expect(cueOf(entry)).toEqual({
        kind: 'picture',
        prompt: '',
        hint: '',
        picture: entry.picture,
      });
    }
  });

  test('a screen reader gets the word in the other language', async () => {
    const { askable } = await builtIn('en', 'de', { ask: 'picture' });
    const cat = askable.find(({ word }) => word.concept === 'cat.n');
    expect(cueOf(askedAs(cat, 'picture'))).toMatchObject({ kind: 'picture', prompt: 'cat' });
    expect(cueOf(cat).picture).toBeUndefined();
  });
});

describe('listening', () => {
  test.each([
    ['en', 'the sea', 'the see', 'the seat'],
    ['de', 'die Seite', 'die Saite', 'die Seide'],
    ['de', 'mehr', 'Meer', 'mir'],
    ['de', 'das Rad', 'das Rat', 'das Rot'],
    ['es', 'hola', 'ola', 'olla'],
    ['es', 'cazar', 'casar', 'cansar'],
    ['fr', 'la mer', 'la mère', 'la mare'],
    ['fr', 'le verre', 'le ver', 'le vers-libre'],
    ['fr', 'la faim', 'la fin', 'la femme'],
    ['fr', 'cent', 'sang', 'sain'],
    ['it', 'anno', 'hanno', 'ano'],
    ['hi', 'काम', 'काम', 'कम'],
  ])('in %s, %s sounds like %s and not like %s', (language, ...texts) => {
    const [word, same, other] = texts.map((text) => soundOf(text, language));
    expect([word === same, word === other]).toEqual([true, false]);
  });

  test('what sounds the same is no wrong choice, and is right when typed', () => {
    const deck = deckOf([['die Seite, -n', 'page'], ['die Saite', 'string'], ...listOf(3).rows]);
    const [page] = deck.askable;
    expect(cueOf(askedAs(page, 'listen')).spoken).toBe('die Seite');
    expect(manyChoices(deck, page).flat()).toContain('string');
    expect(manyChoices(deck, page, { ask: 'listen' }).flat()).not.toContain('string');
    expect(verdictOf(page, 'string')).toBe('wrong');
    expect(verdictOf(askedAs(page, 'listen'), 'string')).toBe('right');
  });

  test('a dictation offers no second spelling of what is heard', () => {
    const words = ['sea', 'see', 'owl', 'tree', 'bell'];
    const deck = deckOf(words.map((word, n) => [{ text: '', sound: `${n}`.repeat(32) }, word]));
    expect(choicesOf(deck, deck.askable[0]).sort()).toEqual(['bell', 'owl', 'sea', 'tree']);
  });

  test('the countdown names the voice that is needed, and a list without a language is read', async () => {
    const start = (attachment) => startMatch(race, { settings: { ask: 'listen' }, attachment });
    expect((await start({ ...listOf(4), languages: ['fr', 'en'] })).view(1).voiceNeeded).toBe('fr');
    const match = await start(listOf(4));
    toNextWord(match);
    expect(match.view(1).question.kind).toBe('translate');
  });
});

describe('a gap', () => {
  test.each([
    [
      'Der ___ bellt.',
      'Hund',
      ['Hund', 'der Hund', 'Hund bellt', 'Der Hund belt!'],
      ['Die Hund', 'Der bellt', 'Der Hand bellt', 'bellt', ''],
    ],
    ['Ich sehe ___ Hund.', 'den', ['den', 'Ich sehe den Hund'], ['Ich sehe der Hund', 'den dem']],
    ['Ich geh__ heim.', 'e', ['e', 'gehe', 'ich gehe heim'], ['geht', 'Ich geh heim']],
    ['J’___ faim.', 'ai', ['ai', "j'ai faim"], ["j'as faim"]],
    ['I want ___ home.', 'to go', ['to go', 'I want to go home'], ['go', 'I want go home']],
    ['I must ___ home.', 'go', ['go'], ['to go', 'I must to go home']],
    ['It is a ___.', 'cross', ['a cross'], ['across']],
    ['He ___ (go) home.', 'went / walked', ['He went home', 'walked'], ['go', 'He go home']],
    [
      'Er ___ früh ___.',
      'steht … auf',
      ['steht auf', 'steht, auf', 'Er steht früh auf.'],
      ['steht', 'auf steht'],
    ],
    ['Er ___ früh ___.', 'steht, auf', ['steht auf'], ['steht', 'auf']],
    ['我___学生。', '是', ['是', '我是学生'], ['我有学生']],
    ['3 - 8 = ___', '-5', ['-5', '3 - 8 = -5'], ['5']],
  ])('%s takes %s', (prompt, answer, right, wrong) => {
    const entry = entryOf([prompt, answer], {
      languages: [/^(I|It|He) /.test(prompt) ? 'en' : 'de', null],
    });
    expect([...right, ...wrong].filter((typed) => verdictOf(entry, typed) === 'right')).toEqual(
      right,
    );
  });

  test('shows a near miss among the words that were typed', () => {
    expect(judgeTyped(entryOf(['Der ___ brummt.', 'Bär']), 'Der Bar brummt')).toEqual({
      verdict: 'accent',
      nearest: 'Der Bär brummt',
    });
  });

  test('is only asked forwards, with choices from the other gaps', () => {
    const gaps = ['bellt', 'miaut', 'kräht', 'summt'].map((verb, n) => [`Tier ${n} ___.`, verb]);
    const deck = deckOf([...gaps, ...listOf(4).rows], { direction: 'mixed' });
    expect(deck.askable).toHaveLength(12);
    expect(new Set(manyChoices(deck, deck.askable[0]).flat()).size).toBe(4);
    expect(deck.askable[0].word).toMatchObject({ from: 'de', to: 'de' });
  });
});

describe('words to order', () => {
  const sentence = 'Der Hund sieht, wie der Ball rollt.';
  const entry = askedAs(entryOf(['The dog sees the ball roll.', sentence]), 'order');

  test('show neither capitals nor punctuation, and are not in order already', () => {
    const { tiles } = cueOf(entry);
    expect(tiles.toSorted()).toEqual(['ball', 'der', 'der', 'hund', 'rollt', 'sieht', 'wie']);
    for (let n = 0; n < 50; n++) {
      const three = entryOf([`a${n} b c.`, `a${n} b c.`]);
      expect(verdictOf(three, cueOf(three).tiles.join(' '))).toBe('wrong');
    }
  });

  test('are right in each order that the row lists, and in no other', () => {
    const both = entryOf(['heute / ich / lese', 'Ich lese heute. / Heute lese ich.']);
    const orders = ['ich lese heute', 'heute lese ich', 'heute ich lese', 'ich lese'];
    expect(orders.map((text) => verdictOf(both, text))).toEqual([
      'right',
      'right',
      'wrong',
      'wrong',
    ]);
    expect(verdictOf(entry, 'der hund sieht wie der ball rollt')).toBe('right');
  });

  test.each(['to begin, to start', 'der rote Ball', 'dog'])('are not made of “%s”', (answer) => {
    expect(askedAs(entryOf(['x', answer], { languages: [null, null] }), 'order').kind).toBe(
      'translate',
    );
  });

  test('are learned in Study by two right orders, as by two picks', async () => {
    const attachment = { rows: [[sentence, sentence]] };
    const match = await startMatch(solo, { people: 1, settings: { kind: 'study' }, attachment });
    runToPhase(match, 'flashcard');
    match.act(0, { type: 'seen', knew: true });
    const learned = [1, 2].map(() => (playWord(match, 'r'), match.view(0).own.learned));
    expect(learned).toEqual([0, 1]);
  });

  test('keep their places in a paused game when the list is corrected', () => {
    const played = { rows: [['x', sentence]] };
    expect(withCorrections(played, [['x', 'Hund']])).toEqual(played);
    expect(withCorrections(played, [['y', sentence]]).rows).toEqual([['y', sentence]]);
  });

  test('become orders to pick from where nobody types', async () => {
    expect(Object.values(leftOutRows(EVERY_KIND, true)).flat()).toEqual([]);
    const match = await startWords(race, { settings: { ask: 'order' } });
    const { kind, tiles, choices } = match.view(0).question;
    expect([kind, new Set(choices).size]).toEqual(['order', 4]);
    for (const choice of choices) expect(choice.split(' ').sort()).toEqual(tiles.toSorted());
    playWord(match, 'wr');
    expect(match.report()[0].kind).toBe('order');
  });
});

describe('a quiz', () => {
  const genders = [
    ['Tisch', 'der'],
    ['Lampe', 'die'],
    ['Buch', 'das'],
    ['Stuhl', 'der'],
  ];

  test('is made of rows that share a few answers', () => {
    const deck = deckOf(genders, { direction: 'mixed' });
    expect([genders, genders.slice(0, 3)].map(hasEnoughAnswers)).toEqual([true, false]);
    expect(deck.askable.map(({ kind }) => kind)).toEqual(Array(4).fill('quiz'));
    for (const entry of deck.askable)
      expect(choicesOf(deck, entry, { typed: true })).toEqual(['das', 'der', 'die']);
  });

  test('never offers a term’s other right answer as a wrong one', () => {
    const deck = deckOf([['See', 'der'], ['See', 'die'], ...genders]);
    expect(choicesOf(deck, deck.askable[0])).toEqual(['das', 'der']);
  });

  test('gains no choice from an answer that the teacher accepts', () => {
    const list = { rows: genders, languages: ['de', 'de'] };
    expect(lacking([list], { prompt: 'Tisch', answer: 'der' }, 'die')).toEqual([]);
  });

  test('lends its answers to a translation only when others are short', () => {
    const deck = deckOf([...listOf(4).rows, ['Which?', 'answer 9', 'no']]);
    expect(manyChoices(deck, deck.askable[0]).flat()).not.toContain('answer 9');
  });

  const placesOf = (text) => {
    const deck = deckOf([['Which?', text, 'a', 'b', 'c']]);
    return new Set(manyChoices(deck, deck.askable[0]).map((choices) => choices.indexOf(text)));
  };

  test.each([
    'All of the above',
    'None of these.',
    'All of the above are correct',
    'Keine der genannten Antworten',
    'Alle oben genannten',
    'Todas las anteriores',
    'Aucune des réponses précédentes',
    'Nessuna delle precedenti',
    'Nenhuma das alternativas',
    'Все перечисленное',
    'جميع ما سبق',
    '以上都是',
  ])('keeps “%s” last', (text) => expect(placesOf(text)).toEqual(new Set([3])));

  const ordersOf = (...answers) => {
    const deck = deckOf([['Which?', ...answers]]);
    return [...new Set(manyChoices(deck, deck.askable[0]).map((all) => all.join('|')))].sort();
  };

  test.each(['A and C', 'Both 1 and 3', 'a) & c)', 'Sowohl A als auch C', 'A e C', 'A, B y C.'])(
    'keeps the order that “%s” relies on',
    (text) =>
      expect(ordersOf(text, 'z', 'y', 'x', 'None of these')).toEqual([
        `z|y|x|${text}|None of these`,
      ]),
  );

  test('puts a plain right answer wherever the others stay wrong', () => {
    expect(ordersOf('r', 'z', 'y', 'A and B')).toEqual(
      ['r|z|y', 'z|r|y', 'z|y|r'].map((order) => `${order}|A and B`),
    );
    expect(ordersOf('r', 'z', 'y', 'Neither A nor B')).toEqual(
      ['r|z|y', 'z|r|y'].map((order) => `${order}|Neither A nor B`),
    );
  });

  test.each([
    [['A and B', 'A', 'B', 'O']],
    [['2 and 3', '1 and 6', '1 and 2', 'no solution']],
    [['1/2', 'x', 'y', 'z']],
  ])('shuffles %j, which name no choices', (answers) =>
    expect(new Set(ordersOf(...answers).map((all) => all.split('|')[3])).size).toBe(4),
  );

  test('labels named choices, and teaches what they say after the game', async () => {
    const attachment = { rows: [['Which?', 'A and C', 'z', 'y', 'x', 'A and B']] };
    const match = await startWords(lesson, { people: 1, attachment });
    expect(match.view(0).question).toMatchObject({
      choices: ['z', 'y', 'x', 'A and B', 'A and C'],
      labels: 'ABCDEFGH',
    });
    playWord(match, 'w');
    expect(match.view(0).results.missed[0].solution.answer).toBe('A and C (z; x)');
  });

  test('keeps a missed row’s wrong answers in their order, for Review', async () => {
    const wrong = ['z', 'y', 'x', 'B and C', 'A and B'];
    const attachment = { rows: [['Which?', 'A and C', ...wrong]] };
    const match = await startWords(lesson, { people: 1, attachment });
    playWord(match, 'w');
    expect(match.record(0).answers[0].word.decoys).toEqual(wrong);
  });

  test('takes “der/das” for two of the shared answers', () => {
    const deck = deckOf([['Joghurt', 'der/das'], ...genders]);
    expect(deck.askable.slice(0, 2).map((entry) => choicesOf(deck, entry))).toEqual([
      ['der/das', 'die'],
      ['das', 'der', 'die'],
    ]);
  });

  test.each(['All mammals', 'Alle Vögel', 'above'])('shuffles “%s”', (text) =>
    expect(placesOf(text).size).toBe(4),
  );
});

describe('progress', () => {
  const cardsOf = (rows) => new Set(deckOf(rows).askable.map(({ word }) => wordKey(word))).size;

  test.each([
    ['pictures', 2, [emoji('🐶'), emoji('🐕')], []],
    ['recordings', 2, ['a', 'b'].map((id) => ({ text: '', sound: id.repeat(32) })), []],
    ['quiz pictures', 2, [emoji('🐶', 'What?'), emoji('🐕', 'What?')], ['cat']],
    ['pictures beside one word', 1, [emoji('🐶', 'Hund'), emoji('🐕', 'Hund'), 'Hund'], []],
  ])('two %s with one answer have %i cards', (_, cards, terms, wrong) =>
    expect(cardsOf(terms.map((term) => [term, 'dog', ...wrong]))).toBe(cards),
  );

  test('follows each picture that is replaced', () => {
    const listWith = (...pictures) => ({ rows: pictures.map((one) => [emoji(one), 'dog']) });
    const pairs = successors(listWith('🐶', '🐕'), listWith('🐩', '🦮')).map((pair) =>
      pair.map(({ promptMedia }) => promptMedia?.picture.emoji).join(''),
    );
    expect(pairs.filter(Boolean).slice(-2)).toEqual(['🐶🐩', '🐕🦮']);
  });

  test('on a gap that was once asked backwards is not from somebody else’s list', () => {
    const word = plainWord('Hund', 'Der ___ bellt.');
    const cards = new Map([[wordKey(word), { word, due: 0 }]]);
    const list = { id: 'own', rows: [['Der ___ bellt.', 'Hund']] };
    expect(cardsBySource([], cards).get(FROM_OTHERS)).toHaveLength(1);
    expect([...cardsBySource([list], cards).values()].flat()).toEqual([]);
  });
});
