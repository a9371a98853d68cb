import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Match, Random, readSnapshot, withDefaults } from '../../src/engine';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { mode as coop } from '../../src/modes/words/word-coop/rules';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { mode as solo } from '../../src/modes/words/word-solo/rules';
import { loadVocabulary } from '../../src/words/decks/vocabulary';
import { BASIC_LANGUAGES, VOCABULARY_LANGUAGES, WORD_LANGUAGES } from '../../src/words/word';
import { runToPhase, runUntil, startMatch } from './table';
import {
  answer,
  listOf,
  playWord,
  scores,
  startWords,
  toNextWord,
  wordsReported,
} from './words-table';

const concepts = await loadVocabulary();
const byId = new Map(concepts.map((concept) => [concept.id, concept]));

const linesOf = (code) =>
  readFileSync(`src/words/data/vocabulary.${code}.tsv`, 'utf8')
    .split('\n')
    .slice(1, -1)
    .map((line) => line.split('\t'));

// A dictionary of the tests' own, read from the files without the game's code.
const bare = (text) => text.replace(/[\u064b-\u0652]| \([mfnp/-]+\)$/g, '').toLowerCase();
const rowOf = (word, synonyms = '', clashes = '') => ({
  word,
  names: [word, ...synonyms.split('; ')].filter(Boolean).map(bare),
  clashes: clashes.split(' '),
});
const DICTIONARY = Object.fromEntries([
  ...WORD_LANGUAGES.map((code) => [
    code,
    new Map(concepts.map(({ id, text, synonyms }) => [id, rowOf(text[code], synonyms[code])])),
  ]),
  ...BASIC_LANGUAGES.map((code) => [
    code,
    new Map(
      linesOf(code).map(([id, word, , others, clashes]) => [id, rowOf(word, others, clashes)]),
    ),
  ]),
]);

/** Whether a speaker could take one concept for the other. A word that the language lacks might be anything. */
function areAlike(code, a, b) {
  const [one, other] = [a, b].map((id) => DICTIONARY[code].get(id));
  return (
    !one ||
    !other ||
    byId.get(a).clashes.has(b) ||
    one.names.includes(bare(other.word)) ||
    other.names.includes(bare(one.word)) ||
    one.clashes.includes(b) ||
    other.clashes.includes(a)
  );
}

const conceptAt = (match, index) => match.content.entries[index].word.concept;
const pairOf = ({ question }) => `${question.from}>${question.to}`;
const pairs = (match) => match.seats.map(({ id }) => pairOf(match.view(id)));

const start = (mode, languages, settings, seed) =>
  startWords(mode, {
    people: languages.length,
    languages: { ...languages },
    settings: { from: 'en', to: 'de', ...settings },
    seed,
  });

async function speak(match, languages) {
  match.replaceContent(await match.mode.content.inLanguages(match.content, { ...languages }));
}

/** The open question, but about that concept. */
async function askedAbout(concept, languages, settings) {
  const match = await startMatch(lesson, {
    people: languages.length,
    languages: { ...languages },
    settings: { from: 'en', to: 'de', ...settings },
  });
  const word = match.content.entries.findIndex((entry) => entry.word.concept === concept);
  const snapshot = structuredClone(match.snapshot());
  snapshot.state.own.words = [word];
  const again = new Match(match.mode, snapshot, match.content);
  toNextWord(again);
  return again;
}

function expectOneRightChoice(match, seat) {
  const { question } = match.view(seat);
  const { word, choices } = match.state.question;
  const ids = choices.map((index) => conceptAt(match, index));
  const prompt = DICTIONARY[question.from].get(conceptAt(match, word)).word;
  if (question.kind !== 'picture') expect(question.prompt).toContain(prompt.slice(0, -1));
  const faults = ids.flatMap((id, at) => [
    ...(question.choices[at] === null ||
    bare(question.choices[at]).includes(bare(DICTIONARY[question.to].get(id).word).slice(0, -1))
      ? []
      : `${id} is not shown`),
    ...ids
      .slice(at + 1)
      .filter((other) => [question.from, question.to].some((code) => areAlike(code, id, other)))
      .map((other) => `${id} and ${other} in ${pairOf({ question })}`),
  ]);
  expect(faults).toEqual([]);
  expect(choices.filter((index) => index === word)).toHaveLength(1);
  expect(choices.length).toBeGreaterThanOrEqual(4);
}

describe.each(BASIC_LANGUAGES)('the vocabulary in %s', (code) => {
  const lines = linesOf(code);
  const script = { tr: 'Latin', uk: 'Cyrillic', ar: 'Arabic' }[code];

  test('has every row of A1 and A2, and clashes only among them', () => {
    const ids = concepts.filter(({ level }) => level.startsWith('A')).map(({ id }) => id);
    expect(lines.map(([id]) => id)).toEqual(ids);
    const named = lines.flatMap(([, , , , clashes]) => clashes.split(' ').filter(Boolean));
    expect(named.filter((id) => !DICTIONARY[code].has(id))).toEqual([]);
  });

  test('is written in its own script, and tidily', () => {
    const tidy = new RegExp(`^(?! )(CD|[\\p{scx=${script}}\\p{M} ,.;!?’-])*(?<! )$`, 'u');
    const cells = lines.flatMap((line) => line.slice(1, 4));
    expect(cells.filter((cell) => !tidy.test(cell) || cell !== cell.normalize())).toEqual([]);
    expect(lines.filter((line) => line.length !== 5 || !line[1])).toEqual([]);
  });

  test('tells two senses of a word apart', () => {
    const seen = new Map();
    const confused = lines.filter(([id, word, hint]) => {
      const key = [word, hint, byId.get(id).part].join();
      const other = seen.get(key);
      seen.set(key, id);
      return other && !byId.get(id).clashes.has(other);
    });
    expect(confused).toEqual([]);
  });
});

describe('exactly one choice is right for each player', () => {
  const MIXES = Array.from({ length: 2 ** VOCABULARY_LANGUAGES.length - 1 }, (_, mix) =>
    VOCABULARY_LANGUAGES.filter((_, place) => (mix + 1) & (1 << place)),
  );
  const ROOMS = [
    { from: 'en', to: 'de', learned: 'to', level: 'A1' },
    { from: 'en', to: 'de', learned: 'from', level: 'A2' },
    { from: 'de', to: 'fr', learned: 'to', level: 'all', ask: 'mixed' },
    { from: 'es', to: 'en', learned: 'from', topic: 'people', ask: 'mixed' },
    { from: 'uk', to: 'it', learned: 'to', topic: 'feelings', level: 'A2' },
    { from: 'fr', to: 'ar', learned: 'from', topic: 'home' },
  ];

  test.each(ROOMS)(
    'in every mix of languages, from $from to $to',
    { timeout: 120_000 },
    async (room) => {
      const settings = withDefaults(lesson.settings, { ...room, answers: 'pick', questions: 2 });
      const plain = await lesson.content.load(settings, null);
      const ownSide = room.learned === 'to' ? 'from' : 'to';
      for (const [seed, mix] of MIXES.entries()) {
        const match = Match.start(lesson, {
          seats: mix.map((_, id) => ({ id, bot: null })),
          seed: Random.from(seed).save(),
          settings,
          content: await lesson.content.inLanguages(plain, { ...mix }),
        });
        for (
          toNextWord(match);
          match.state.phase === 'question';
          playWord(match, 'r'.repeat(mix.length))
        ) {
          mix.forEach((code, seat) => {
            const { question } = match.view(seat);
            expect(question[room.learned]).toBe(room[room.learned]);
            expect(question[ownSide]).toBe(code === room[room.learned] ? room[ownSide] : code);
            if (question.kind !== 'order') expectOneRightChoice(match, seat);
          });
        }
        expect(scores(match)).toEqual(mix.map(() => 2));
      }
    },
  );

  test.each(['to', 'from'])(
    'at every word of A1 and A2, learning “%s”',
    { timeout: 120_000 },
    async (learned) => {
      const match = await start(lesson, BASIC_LANGUAGES, { learned, level: 'all' });
      const { content } = match;
      const side = learned === 'to' ? 'from' : 'to';
      const versions = BASIC_LANGUAGES.map(
        (code) => content.tools.versionOf(content, side, code).family,
      );
      const random = Random.from(learned);
      const faults = content.askable
        .filter(({ word }) => word.level.startsWith('A'))
        .flatMap((entry) => {
          const { choices } = content.tools.questionAbout(entry, random, {
            versions,
            picksOnly: true,
            choices: 8,
          });
          const ids = choices.map((index) => conceptAt(match, index));
          return ids.flatMap((id, at) =>
            ids
              .slice(at + 1)
              .filter((other) => BASIC_LANGUAGES.some((code) => areAlike(code, id, other)))
              .map((other) => `${id} ${other}`),
          );
        });
      expect(faults).toEqual([]);
    },
  );

  test('also for one whose language arrives while a word is open', async () => {
    const match = await start(lesson, ['en'], { level: 'A2', questions: 60 });
    const seen = new Set();
    for (; match.state.phase === 'question'; playWord(match, 'r')) {
      const game = { ...match.state, askedIn: {} };
      const content = await lesson.content.inLanguages(match.content, { 0: 'ar' });
      const view = lesson.view(game, 0, content);
      expectOneRightChoice({ state: game, content, view: () => view }, 0);
      seen.add(pairOf(view));
    }
    expect(seen).toEqual(new Set(['ar>de', 'en>de']));
  });
});

describe('who is asked in which language', () => {
  test.each([
    ['newcomers learn German', ['uk', 'tr', 'de', 'pl'], {}, 'uk>de tr>de en>de en>de'],
    [
      'a German class learns English',
      ['de', 'de', 'uk', 'en'],
      { from: 'de', to: 'en' },
      'de>en de>en uk>en de>en',
    ],
    ['it is asked the other way round', ['de', 'de', 'uk'], {}, 'en>de en>de en>uk'],
    ['the teacher says it is German', ['de', 'de', 'uk'], { learned: 'to' }, 'en>de en>de uk>de'],
    ['most tablets are German', ['de', 'de', 'tr'], { from: 'uk' }, 'uk>de uk>de tr>de'],
    ['they answer in Arabic', ['de', 'ar', 'tr'], { from: 'de', to: 'ar' }, 'de>ar de>ar de>tr'],
    ['a class learns Turkish', ['de', 'uk'], { from: 'de', to: 'tr' }, 'de>tr uk>tr'],
    ['they listen', ['uk', 'ar'], { from: 'de', to: 'en', ask: 'listen' }, 'de>uk de>ar'],
    ['they name pictures', ['uk', 'de'], { ask: 'picture', learned: 'from' }, 'uk>de en>de'],
    ['pictures need one language', ['uk', 'tr'], { ask: 'picture', from: 'de' }, 'de>de de>de'],
    ['they order words', ['uk', 'tr'], { ask: 'order' }, 'uk>de tr>de'],
    ['the level is B1', ['uk', 'es'], { level: 'B1' }, 'en>de es>de'],
    ['the owner turns it off', ['uk', 'es'], { ownLanguage: false }, 'en>de en>de'],
  ])('when %s', async (_, languages, settings, expected) => {
    const match = await start(lesson, languages, settings);
    expect(pairs(match).join(' ')).toBe(expected);
    expect(pairOf(match.view(null))).toBe(`${settings.from ?? 'en'}>${settings.to ?? 'de'}`);
  });

  test('a list is asked as it is written', async () => {
    const match = await startWords(race, { attachment: listOf(6), languages: { 0: 'uk' } });
    expect(match.view(0).question).toEqual(match.view(1).question);
  });

  test('a change of language counts from the next word, and turns no game round', async () => {
    const match = await start(race, ['uk', 'tr']);
    const before = match.view(0).question;
    await speak(match, ['ar', 'de']);
    expect(match.view(0).question).toEqual(before);
    await speak(match, ['de', 'de', 'de']);
    playWord(match, 'rr');
    await speak(match, ['ar', 'de']);
    playWord(match, 'rr');
    expect(pairs(match)).toEqual(['ar>de', 'en>de']);
  });

  test('a new host shows everyone the same question', async () => {
    const match = await start(race, ['uk', 'tr']);
    const plain = await race.content.load(match.state.settings, null);
    const content = await race.content.inLanguages(plain, { 0: 'uk', 1: 'ar' });
    const next = new Match(race, readSnapshot(race, match.snapshot()), content);
    expect([0, 1].map((seat) => next.view(seat))).toEqual([0, 1].map((seat) => match.view(seat)));
  });

  test('a level that rises stops where somebody’s language does', async () => {
    const match = await start(elimination, ['uk', 'es']);
    const levels = new Set();
    for (; match.state.phase === 'question'; playWord(match, 'rr'))
      levels.add(match.view(0).question.level);
    expect([...levels]).toEqual(['A1', 'A2']);
  });

  test('a team reads its prompts in several languages, and its cards in one', async () => {
    const match = await start(coop, ['uk', 'tr', 'ar']);
    expect(pairs(match)).toEqual(['uk>de', 'tr>de', 'ar>de']);
    for (const seat of [0, 1, 2]) expectOneRightChoice(match, seat);
  });

  test('so do pupils at their own pace', async () => {
    const match = await startMatch(lesson, {
      people: 2,
      languages: ['uk', 'tr'],
      settings: { to: 'de', selfPaced: true },
    });
    runUntil(match, () => match.view(1).table?.view.question);
    expect([0, 1].map((seat) => pairOf(match.view(seat).table.view))).toEqual(['uk>de', 'tr>de']);
  });

  test('in a mix of questions, nobody listens to their own language', async () => {
    const match = await start(lesson, ['uk', 'en'], { ask: 'mixed' });
    runUntil(match, () => match.state.question?.kind === 'listen');
    expect([0, 1].map((seat) => match.view(seat).question.kind)).toEqual(['translate', 'listen']);
  });
});

describe('nobody’s language gives a word away', () => {
  test.each([
    ['pineapple.n', 'tr'],
    ['pineapple.n', 'uk'],
  ])('%s is typed by all if one reads %s', async (concept, code) => {
    const choices = async (languages) =>
      (await askedAbout(concept, languages)).view(0).question.choices;
    expect(await choices(['en', 'ar'])).toHaveLength(4);
    expect(await choices(['en', code])).toEqual([]);
  });

  test('a word that is the same in a player’s language is not drawn', async () => {
    const drawn = async (languages) => {
      const match = await start(lesson, languages, {
        topic: 'food',
        level: 'all',
        answers: 'type',
        questions: 100,
      });
      return match.state.own.words.map((word) => conceptAt(match, word));
    };
    expect(await drawn(['ar'])).toContain('pineapple.n');
    expect(await drawn(['ar', 'tr'])).not.toContain('pineapple.n');
  });
});

describe('typed answers', () => {
  const write = (match, texts) =>
    texts.forEach((text, seat) => match.act(seat, { type: 'write', text }));

  test('are judged against the prompt that each one read', async () => {
    const match = await askedAbout('cookie.n', ['uk', 'de'], {
      from: 'de',
      to: 'es',
      answers: 'type',
    });
    write(match, ['una galleta', 'una galleta']);
    runToPhase(match, 'reveal');
    expect(scores(match)).toEqual([1, 0]);
  });

  test('may begin with a Turkish capital', async () => {
    const settings = { from: 'de', to: 'en', learned: 'from', answers: 'type' };
    for (const [concept, text] of [
      ['light.n', 'Işık'],
      ['two.num', 'İki'],
    ]) {
      const match = await askedAbout(concept, ['tr'], settings);
      write(match, [text]);
      expect(scores(match), text).toEqual([1]);
    }
  });

  test.each([
    ['tr', 'credit_card.n', 'KREDİ KARTI', 'right'],
    ['uk', 'age.n', 'в\u0069к', 'right'],
    ['ar', 'backpack.n', 'حقيبة الظهر', 'right'],
    ['ar', 'band.n', 'الفرقة الموسيقية', 'right'],
    ['ar', 'football.n', 'كرة قدم', 'right'],
    ['ar', 'dog.n', 'كَلْب', 'right'],
    ['ar', 'ant.n', 'نمله', 'accent'],
    ['ar', 'building.n', 'مبني', 'accent'],
    ['ar', 'ant.n', 'نحلة', 'wrong'],
  ])('in %s, %s typed as %s is %s', async (to, concept, text, verdict) => {
    const match = await askedAbout(concept, [to], { from: 'de', to, answers: 'type' });
    expect(match.view(0).question.letters).not.toBe('');
    write(match, [text]);
    expect(match.state.answers[0].verdict).toBe(verdict);
  });

  test('may be in each one’s own language, and in no other', async () => {
    const settings = { from: 'de', to: 'en', learned: 'from', answers: 'type' };
    const match = await askedAbout('dog.n', ['uk', 'tr', 'ar', 'tr', 'en'], settings);
    expect(match.view(1).question.letters).toContain('ğ');
    write(match, ['пес', 'Köpek', 'الكلب', 'dog', 'dog']);
    expect(scores(match)).toEqual([1, 1, 1, 0, 1]);
    expect(match.view(0).solution.answer).toBe('собака');
    expect(match.view(0).reveal.judgement.verdict).toBe('right');
  });
});

test('the report has one word, and each pupil reviews it from their own language', async () => {
  const match = await askedAbout('dog.n', ['uk', 'tr']);
  for (const seat of [0, 1]) answer(match, seat, 1);
  runToPhase(match, 'results');
  expect(wordsReported(match)).toMatchObject([
    { word: { prompt: 'dog', answer: 'Hund' }, answers: [{ seats: [0, 1], outcome: 'wrong' }] },
  ]);
  const [ukrainian, turkish] = [0, 1].map((seat) => match.record(seat).answers[0].word);
  expect([ukrainian.prompt, turkish.prompt]).toEqual(['собака', 'köpek']);
  expect(match.view(1).results.missed[0].cue.prompt).toBe('köpek');

  const attachment = { practice: [{ word: ukrainian, strength: 0 }] };
  const review = await startWords(solo, { settings: { kind: 'review' }, attachment });
  expect(review.view(0).question).toMatchObject({
    prompt: 'собака',
    choices: expect.arrayContaining(['der Hund']),
  });
});

test('alone, a level that the language lacks is played at the nearest one', async () => {
  const match = await startWords(solo, { settings: { from: 'ar', to: 'de', level: 'B2' } });
  expect(match.view(0).question).toMatchObject({ from: 'ar', level: 'A2' });
});
