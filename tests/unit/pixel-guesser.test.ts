import { describe, expect, test } from 'vitest';
import { parseWords } from '../../src/modes/pixel-guesser/custom-words';
import { mode } from '../../src/modes/pixel-guesser/mode';
import { artistPoints, guessPoints } from '../../src/modes/pixel-guesser/scoring';
import { LIBRARY } from '../../src/modes/pixel-guesser/words';
import { SPRITES, toCells } from '../../src/pixels';
import { runToPhase, runUntil, startMatch } from './table';
import { english, german } from './phrases';

const only = (text) => ({ attachment: parseWords(text).items, settings: { customOnly: true } });
const why = (match, seat, action, origin?) => match.act(seat, action, origin)?.reason ?? null;
const scoreOf = (match, seat) => match.view(null).ranking.find((row) => row.seat === seat).score;

const pick = (match) => match.act(match.view(null).artist, { type: 'choose', index: 0 });
const paint = (match, cells) => why(match, match.view(null).artist, { type: 'paint', cells });
const RED_BAR = [24, 25, 26, 27, 28, 29, 30, 31].map((cell) => [cell, 5]);
const cellsOf = (id) => [...toCells(SPRITES.find((sprite) => sprite.id === id).picture).entries()];

/** Plays to the results. Every artist who is not `asleep` picks a word. Gives each turn's offer. */
function playOn(match, asleep = []) {
  const turns = [];
  runUntil(match, () => {
    const { phase, artist } = match.view(null);
    if (phase === 'choosing') {
      turns.push({ artist, offer: match.view(artist).offer.map(english) });
      if (!asleep.includes(artist)) pick(match);
    }
    return phase === 'pixelguesser-results';
  });
  return turns;
}

/** Seat 0 draws this own word for bots. */
async function drawingForBots(words, bots, seed = 1) {
  const match = await startMatch(mode, { people: 1, bots, seed, ...only(words) });
  runUntil(match, () => match.key.startsWith('choosing') && match.view(null).artist === 0);
  pick(match);
  runToPhase(match, 'guessing');
  return match;
}

/** The first turn's guessing has just begun, and the word is "windmill". */
async function guessing(people, { word = 'windmill / Windmühle', settings = {} } = {}) {
  const { attachment } = only(word);
  const match = await startMatch(mode, {
    people,
    attachment,
    settings: { customOnly: true, ...settings },
  });
  pick(match);
  runToPhase(match, 'guessing');
  const { artist, startsAt } = match.view(null);
  return {
    match,
    artist,
    guessers: [...Array(people).keys()].filter((seat) => seat !== artist),
    guess: (seat, text) => why(match, seat, { type: 'guess', text }),
    at: (seconds) => match.advance(startsAt + seconds * 1000),
  };
}

describe('scoring', () => {
  test('time bands are strict', () => {
    const times = [0, 9999, 10_000, 19_999, 20_000, 29_999, 30_000];
    expect(times.map((ms) => guessPoints(ms, 3))).toEqual([100, 100, 75, 75, 50, 50, 25]);
  });

  test('the first three get 20, 10 and 5 more, and the artist a fifth of it all', async () => {
    const { match, artist, guessers, guess, at } = await guessing(5);
    [4, 10, 25, 30].forEach((seconds, index) => {
      at(seconds);
      guess(guessers[index], index % 2 ? 'die Windmuehle' : 'Windmill');
    });
    expect(guessers.map((seat) => scoreOf(match, seat))).toEqual([120, 85, 55, 25]);
    expect(match.view(null)).toMatchObject({ phase: 'reveal', ending: 'solved', bonus: 57 });
    expect(scoreOf(match, artist)).toBe(57);
    expect(artistPoints([{ points: 13 }])).toBe(3);
  });
});

describe('turns', () => {
  test('10 s to choose, 3 s countdown, 45 s guessing, 5 s reveal and 15 s results', async () => {
    const match = await startMatch(mode, { people: 2 });
    const starts = {};
    while (!match.isOver) {
      starts[match.key] ??= match.now / 1000;
      if (match.key.startsWith('guessing')) paint(match, RED_BAR);
      match.advance(match.nextAt());
    }
    expect(Object.values(starts)).toEqual([0, 10, 13, 58, 63, 73, 76, 121, 126]);
    expect(match.now).toBe(141_000);
  });

  test('everyone draws once a lap, and no word twice', async () => {
    const match = await startMatch(mode, { people: 20, settings: { laps: 5 } });
    playOn(match);
    const { gallery } = match.view(null);
    const artists = gallery.map(({ artist }) => artist);
    expect(new Set(artists.slice(0, 20)).size).toBe(20);
    expect(artists.slice(20)).toEqual(artists.slice(0, 80));
    expect(new Set(gallery.map(({ word }) => english(word))).size).toBe(100);
  });

  test('only the artist is offered words, and draws the one they pick', async () => {
    const match = await startMatch(mode, { people: 2 });
    const { artist } = match.view(null);
    const { offer } = match.view(artist);
    expect([offer.length, match.view(1 - artist).offer]).toEqual([3, []]);
    expect(why(match, 1 - artist, { type: 'choose', index: 2 })).toBe('not-artist');
    match.act(artist, { type: 'choose', index: 2 });
    expect([match.view(artist).word, match.view(1 - artist).word]).toEqual([offer[2], null]);
  });

  test('an artist who leaves ends only that turn, and points stay', async () => {
    const { match, artist, guessers, guess } = await guessing(3);
    guess(guessers[0], 'windmill');
    match.setPresence(artist, 'left');
    expect(match.view(null)).toMatchObject({ phase: 'reveal', ending: 'artist-left' });
    runToPhase(match, 'pixelguesser-results');
    expect(match.view(null).gallery).toHaveLength(3);
    expect(match.result().ranking[0]).toEqual({ seat: guessers[0], place: 1, score: 120 });
  });

  test('an artist has 10 s to come back', async () => {
    const { match, artist, at } = await guessing(3);
    match.setPresence(artist, 'away');
    at(9);
    match.setPresence(artist, 'here');
    at(20);
    match.setPresence(artist, 'away');
    at(29.9);
    expect(match.key).toBe('guessing:1');
    at(30);
    expect(match.view(null).ending).toBe('artist-left');
  });

  test('a guesser who is away holds nobody up, and draws last', async () => {
    const { match, guessers, guess } = await guessing(3);
    const [next] = match.state.queue;
    const other = guessers.find((seat) => seat !== next);
    guess(other, 'windmill');
    match.setPresence(next, 'away');
    expect(match.view(null).ending).toBe('some-solved');
    runToPhase(match, 'choosing');
    expect(match.view(null)).toMatchObject({ artist: other, turn: 2, turns: 3 });
  });

  test.each([
    ['idle', 'some-solved'],
    ['left', 'solved'],
  ])('with one guesser %s, the turn ends as %s', async (presence, ending) => {
    const { match, guessers, guess } = await guessing(3);
    match.setPresence(guessers[0], presence);
    guess(guessers[1], 'windmill');
    expect(match.view(null).ending).toBe(ending);
  });

  test('an artist who neither picks nor paints costs 23 s, on the first lap alone', async () => {
    const match = await startMatch(mode, { people: 3, settings: { laps: 3 } });
    const { artist } = match.view(null);
    runToPhase(match, 'reveal');
    expect([match.now, match.view(null).ending]).toEqual([23_000, 'artist-idle']);
    expect([match.view(artist).skipped, match.view(null).turns]).toEqual([true, 7]);
    const artists = playOn(match, [artist]).map((turn) => turn.artist);
    expect(artists).toHaveLength(6);
    expect(artists).not.toContain(artist);
  });

  test('an artist known to be idle costs the time to pick, and draws again once back', async () => {
    const match = await startMatch(mode, { people: 2, settings: { laps: 2 } });
    const { artist } = match.view(null);
    match.setPresence(artist, 'idle');
    runToPhase(match, 'reveal');
    expect(match.now).toBe(10_000);
    match.act(artist, { type: 'rejoin' });
    expect(playOn(match).map((turn) => turn.artist)).toEqual([1 - artist, artist, 1 - artist]);
  });

  test('a latecomer guesses at once, and draws at the end of every lap', async () => {
    const { match, artist, guess } = await guessing(2, { settings: { laps: 2 } });
    match.setPresence(7, 'here');
    expect(match.seatLatecomer(7)).toBe(true);
    expect(guess(7, 'windmill')).toBeNull();
    expect(scoreOf(match, 7)).toBe(120);
    const other = 1 - artist;
    expect(playOn(match).map((turn) => turn.artist)).toEqual([other, 7, artist, other, 7]);
    match.setPresence(8, 'here');
    expect(match.seatLatecomer(8)).toBe(false);
  });

  test.each([
    [10, 1, 30],
    [6, 3, 30],
    [20, 5, 0],
  ])(
    '%i players with %i laps and %i own words get three that no other has seen',
    async (people, laps, own) => {
      const words = Array.from({ length: own }, (_, index) => `word${index}`).join();
      const { attachment } = only(words);
      const match = await startMatch(mode, {
        people,
        attachment,
        settings: { laps, customOnly: true },
      });
      const seenBy = new Map();
      for (const { artist, offer } of playOn(match)) {
        expect(offer).toHaveLength(3);
        for (const word of offer) {
          expect(seenBy.get(word) ?? artist).toBe(artist);
          seenBy.set(word, artist);
        }
      }
    },
  );

  test('the large canvas takes strokes up to its last cell, and bots fill it', async () => {
    const settings = { canvasSize: 'large' };
    const { match } = await guessing(2, { settings });
    expect(paint(match, [[255, 5]])).toBeNull();
    const bots = await startMatch(mode, { people: 0, bots: ['hard', 'hard'], settings });
    runToPhase(bots, 'reveal');
    expect(bots.view(null).ending).toBe('solved');
    expect(bots.view(null).drawn.picture).toHaveLength(256);
  });
});

describe('guessing', () => {
  test('wrong guesses reach all, close ones their author, right ones nobody', async () => {
    const { match, guessers, guess } = await guessing(4);
    const [first, second, third] = guessers;
    guess(first, 'tower');
    guess(second, 'windmil');
    guess(first, 'windmill');
    expect(match.view(second)).toMatchObject({ close: 'windmil', word: null });
    expect(match.view(first).word.text).toBe('windmill');
    for (const viewer of [third, null]) {
      expect(match.view(viewer).misses).toEqual([{ id: 0, seat: first, text: { text: 'tower' } }]);
      expect(JSON.stringify(match.view(viewer))).not.toMatch(/windm/i);
    }
  });

  test('those who know the word talk among themselves, and a guess is written text', async () => {
    const { match, artist, guessers, guess, at } = await guessing(3);
    guess(guessers[0], 'windmill');
    const heardBy = (seat) => mode.writing.chatAudience(match.state, seat);
    const knowing = [artist, guessers[0]];
    expect([...knowing, guessers[1], 99].map(heardBy)).toEqual([knowing, knowing, null, null]);
    at(45);
    expect(heardBy(artist)).toBeNull();
    expect(mode.writing.inAction({ type: 'guess', text: 'mill' })).toEqual(['mill']);
  });

  test('letters appear at 18, 27 and 36 s', async () => {
    const { match, at } = await guessing(2);
    const shown = [17.9, 18, 27, 36].map((seconds) => {
      at(seconds);
      return match.view(null).masks.en.filter(Boolean).length;
    });
    expect(shown).toEqual([0, 1, 2, 3]);
  });

  test('refuses long, empty and flooding guesses, and input from the wrong side', async () => {
    const { match, artist, guessers, guess, at } = await guessing(3);
    const [seat] = guessers;
    expect(guess(seat, 'x'.repeat(61))).toBe('guess-too-long');
    expect(guess(seat, ' ?! ')).toBe('guess-empty');
    expect(guess(artist, 'windmill')).toBe('artist-guessing');
    expect(guess(99, 'windmill')).toBe('not-seated');
    expect(why(match, seat, { type: 'paint', cells: [[0, 1]] })).toBe('not-artist');
    expect(why(match, artist, { type: 'paint', cells: [[64, 1]] })).toBe('malformed');
    for (let count = 0; count < 5; count++) expect(guess(seat, 'x'.repeat(60))).toBeNull();
    expect(guess(seat, 'windmill')).toBe('guess-flood');
    at(4);
    expect(guess(seat, 'windmill')).toBeNull();
    expect(guess(seat, 'windmill')).toBe('already-solved');
  });

  test('the feed keeps the latest 30 guesses', async () => {
    const { match, guessers, guess, at } = await guessing(2);
    for (let second = 0; second < 40; second++) {
      at(second);
      guess(guessers[0], `try ${second}`);
    }
    const ids = match.view(null).misses.map(({ id }) => id);
    expect([ids.length, Math.min(...ids), Math.max(...ids)]).toEqual([30, 10, 39]);
  });

  test('the owner can hide a guess, and a drawing with its turn', async () => {
    const { match, artist, guessers, guess } = await guessing(2);
    guess(guessers[0], 'rude');
    match.act(artist, { type: 'paint', cells: [[3, 5]] });
    expect(why(match, artist, { type: 'hide', kind: 'line', id: 0, hidden: true })).toBe(
      'not-owner',
    );
    match.act(99, { type: 'hide', kind: 'line', id: 0, hidden: true }, { isOwner: true });
    expect(match.view(artist).misses[0].text).toBeNull();
    match.act(99, { type: 'hide', kind: 'picture', id: 1, hidden: true }, { isOwner: true });
    expect(match.view(null)).toMatchObject({ ending: 'hidden', drawn: { picture: null } });
  });
});

describe('bots', () => {
  test('draw library words stroke by stroke, even in a room of custom words', async () => {
    const match = await startMatch(mode, {
      people: 0,
      bots: ['hard', 'easy'],
      ...only('windmill'),
    });
    runToPhase(match, 'guessing');
    const { word } = match.view(match.view(null).artist);
    expect(LIBRARY.map(({ name }) => name)).toContainEqual(word);
    const counts = new Set();
    runUntil(match, () => {
      if (match.key !== 'guessing:1') return true;
      counts.add(match.view(null).canvas.filter(Boolean).length);
    });
    expect(counts.size).toBeGreaterThan(5);
  });

  test('go by the canvas: silent while it is empty, misled by a drawing of something else', async () => {
    const match = await drawingForBots('xyz', ['hard']);
    match.advance(match.now + 10_000);
    expect(match.view(null)).toMatchObject({ misses: [], solved: [] });
    paint(match, cellsOf('sun'));
    match.advance(match.view(null).endsAt - 1);
    const guesses = match.view(null).misses.map(({ text }) => text);
    expect(guesses).toContainEqual({ id: 'sprite:sun' });
  });

  test('solve the own word "Katze" from a cat, and never show it', async () => {
    const match = await drawingForBots('Katze', ['hard']);
    paint(match, cellsOf('cat'));
    runUntil(match, () => {
      expect(JSON.stringify(match.view(null).misses ?? [])).not.toMatch(/Katze|cat\b/);
      return match.key.startsWith('reveal');
    });
    expect(match.view(null).ending).toBe('solved');
  });

  test.each(['Schwiegermutter, Steuererklärung, Hausaufgabenheft', 'traffic light'])(
    'neither solve nor post "%s" for a red bar',
    async (words) => {
      for (let seed = 0; seed < 5; seed++) {
        const match = await drawingForBots(words, ['hard', 'hard'], seed);
        paint(match, RED_BAR);
        match.advance(match.view(null).endsAt - 1);
        const { solved, misses } = match.view(null);
        expect(solved).toEqual([]);
        expect(misses.length).toBeGreaterThan(0);
        for (const { text } of misses) expect(words.split(', ')).not.toContain(german(text));
      }
    },
  );

  test('score more the better they are', async () => {
    const bots = ['easy', 'normal', 'hard'];
    const totals = [0, 0, 0];
    for (const seed of [1, 2, 3]) {
      const match = await startMatch(mode, { people: 0, bots, seed, settings: { laps: 5 } });
      runToPhase(match, 'pixelguesser-results');
      for (const { seat, score } of match.result().ranking) totals[seat] += score;
    }
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  });
});
