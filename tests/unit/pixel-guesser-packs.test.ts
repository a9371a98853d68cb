import { describe, expect, test } from 'vitest';
import { readSnapshot, withPlayed } from '../../src/engine';
import { mode as battle } from '../../src/modes/pixel-battle/mode';
import { mode as copyCat } from '../../src/modes/copy-cat/mode';
import { GRADED } from '../../src/modes/copy-cat-solo/deck';
import { mode as solo } from '../../src/modes/copy-cat-solo/mode';
import { wordWithId } from '../../src/modes/pixel-guesser/words';
import { mode } from '../../src/modes/pixel-guesser/mode';
import { SPRITES, toCells } from '../../src/pixels';
import { DIFFICULTIES, wordById, WORDS } from '../../src/pixels/words';
import { runToPhase, runUntil, startMatch } from './table';

/** Each turn's offer, to people and to bots. Every turn is cut short by hiding its drawing. */
async function offersOf(options) {
  const match = await startMatch(mode, options);
  const offers = { people: [], bots: [], dealt: match.dealt };
  runUntil(match, () => {
    const { phase, artist, turn } = match.view(null);
    if (phase === 'choosing') {
      const words = match.view(artist).offer.map(({ id }) => wordById(id));
      offers[artist < options.people ? 'people' : 'bots'].push(words);
      match.act(artist, { type: 'choose', index: 0 });
    }
    if (phase === 'guessing')
      match.act(0, { type: 'hide', kind: 'picture', id: turn, hidden: true }, { isOwner: true });
    return phase === 'pixelguesser-results';
  });
  return offers;
}
const distinct = (words, field) => [...new Set(words.map((word) => word[field]))];

describe('offers', () => {
  test('go from easy to hard, and come from all themes', async () => {
    const { people } = await offersOf({ people: 8 });
    for (const offer of people) expect(distinct(offer, 'difficulty')).toEqual(DIFFICULTIES);
    expect(distinct(people.flat(), 'theme').length).toBeGreaterThan(8);
  });

  test('keep to the chosen theme and difficulty', async () => {
    const settings = { theme: 'food', difficulty: 'hard' };
    const words = (await offersOf({ people: 4, settings })).people.flat();
    expect([distinct(words, 'theme'), distinct(words, 'difficulty')]).toEqual([['food'], ['hard']]);
  });

  test('use up a theme over several matches before a word returns', async () => {
    const size = WORDS.filter(({ theme }) => theme === 'jobs').length;
    let played = [];
    const words = [];
    for (let seed = 0; words.length <= size; seed++) {
      const { people, dealt } = await offersOf({
        people: 3,
        settings: { theme: 'jobs' },
        played,
        seed,
      });
      played = withPlayed(played, dealt);
      words.push(...people.flat());
    }
    expect(distinct(words.slice(0, size), 'id')).toHaveLength(size);
    expect(distinct(words, 'theme')).toEqual(['jobs']);
  });

  test('outlast a small pack: first its theme, and other themes only once all is drawn', async () => {
    const settings = { theme: 'jobs', difficulty: 'easy', laps: 3 };
    const { people } = await offersOf({ people: 20, settings });
    const size = WORDS.filter(({ theme }) => theme === 'jobs').length;
    const drawn = people.map(([first]) => first);
    expect(distinct(people.flat().slice(0, size), 'id')).toHaveLength(size);
    expect(distinct(drawn.slice(0, size), 'theme')).toEqual(['jobs']);
    expect(distinct(drawn, 'id')).toHaveLength(60);
    for (const offer of people) expect(distinct(offer, 'id')).toHaveLength(3);
  });
});

describe('with bots', () => {
  const bots = ['normal', 'normal'];
  const settings = { laps: 4 };

  test('a person alone gets words that bots know by sight', async () => {
    const offers = await offersOf({ people: 1, bots, settings });
    expect([...offers.people, ...offers.bots].flat().map(({ sprite }) => !!sprite)).toEqual(
      Array(4 * 5).fill(true),
    );
  });

  test('two people get the whole stock, and only the bots keep to sprites', async () => {
    const offers = await offersOf({ people: 2, bots, settings });
    expect(offers.people.flat().filter(({ sprite }) => !sprite).length).toBeGreaterThan(15);
    expect(offers.bots.flat().map(({ sprite }) => !!sprite)).toEqual(Array(8).fill(true));
  });

  test.each([
    ['animals', true],
    ['jobs', false],
  ])('a bot keeps to %s if that has sprites', async (theme, keeps) => {
    const words = (await offersOf({ people: 1, bots, settings: { theme } })).bots.flat();
    expect(words.map((word) => [!!word.sprite, word.theme === theme])).toEqual(
      Array(2).fill([true, keeps]),
    );
  });

  async function drawing(id, settings, seed = 1) {
    const match = await startMatch(mode, { people: 1, bots: ['hard'], settings, seed });
    runUntil(match, () => match.key.startsWith('choosing') && match.view(null).artist === 0);
    match.state = { ...match.state, offer: [wordWithId(id)] };
    match.act(0, { type: 'choose', index: 0 });
    runToPhase(match, 'guessing');
    const cells = [...toCells(SPRITES[0].picture).entries()];
    match.act(0, { type: 'paint', cells });
    return match;
  }

  test('a bot gets a word without a sprite only late, from its hints', async () => {
    const solved = async (hints) => {
      const match = await drawing('word:lumberjack', { hints });
      runToPhase(match, 'reveal');
      return match.view(null).solved;
    };
    expect((await solved(true))[0].tookMs).toBeGreaterThanOrEqual(27_000);
    expect(await solved(false)).toEqual([]);
  });

  test.each([
    ['all', null],
    ['jobs', 'jobs'],
  ])('the theme reaches guessers with the first hint, in a room of %s', async (theme, atFirst) => {
    const match = await drawing('word:lumberjack', { theme });
    const themes = () => [1, null].map((seat) => match.view(seat).theme);
    expect(themes()).toEqual([atFirst, atFirst]);
    match.advance(match.now + 18_000);
    expect(themes()).toEqual(['jobs', 'jobs']);
  });
});

test('a match of version 3 goes on with all words', async () => {
  const snapshot = structuredClone((await startMatch(mode)).snapshot());
  const { state } = structuredClone(snapshot);
  delete snapshot.state.settings.theme;
  delete snapshot.state.settings.difficulty;
  expect(readSnapshot(mode, { ...snapshot, version: 3 }).state).toEqual(state);
});

test.each([
  ['Pixel Battle', battle, 'drawing', ({ prompt }) => prompt.id.split(':')[2]],
  ['CopyCat', copyCat, 'memorize', ({ reference }) => reference.title.id.split(':')[1]],
  ['CopyCat alone', solo, 'memorize', ({ reference }) => reference.title.id.split(':')[1]],
])('%s takes the one sprite that has not been played', async (_, game, phase, spriteOf) => {
  const played = SPRITES.filter(({ id }) => id !== 'ring').map(({ id }) => `sprite:${id}`);
  const level = GRADED.find(({ sprite }) => sprite.id === 'ring').level;
  const match = await startMatch(game, { played, settings: { level } });
  runToPhase(match, phase);
  expect(spriteOf(match.state)).toBe('ring');
});
