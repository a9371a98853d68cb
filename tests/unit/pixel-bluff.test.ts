import { describe, expect, test } from 'vitest';
import { Match, Random } from '../../src/engine';
import { mode } from '../../src/modes/pixel-bluff/mode';
import { areTwins, meaningOf } from '../../src/modes/pixel-bluff/twins';
import { isTruth, levelled } from '../../src/modes/pixel-bluff/wording';
import { expectSecretKept } from '../sim/secrets';
import { guess, watch } from './bluff-guessers';
import { blob, draft, submit } from './pictures';
import { runToPhase, runUntil, startMatch, strictly } from './table';
import { book, english, german } from './phrases';

const OWNER = { isOwner: true };
const SPECTATOR = 99;
const PICTURE = blob(20).repeat(4);
const content = await mode.content.load({}, null);
const lie = (text) => ({ type: 'write', text });
const truthOf = ({ state }) => state.exhibits[state.current].prompt.text;
const pick = (match, seat, isIt) =>
  match.act(seat, { type: 'vote', entry: match.state.titles.findIndex(isIt) });
const theTruth = ({ isTrue }) => isTrue;
const lieOf =
  (seat) =>
  ({ liars }) =>
    liars.includes(seat);

/** Only seat 0 draws, so it is the artist and the others lie. */
function showPicture(match) {
  runToPhase(match, 'drawing');
  match.act(0, draft(PICTURE));
  runToPhase(match, 'lying');
  return match;
}

const lying = async (people = 4, options = {}) =>
  showPicture(await startMatch(mode, { people, settings: { rounds: '1' }, ...options }));

async function picking(lies = ['first lie', 'second lie', 'third lie']) {
  const match = await lying(lies.length + 1);
  lies.forEach((text, at) => match.act(at + 1, lie(text)));
  return match;
}

describe('a title', () => {
  const truth = {
    text: 'a dog afraid of its own birthday',
    translations: { de: 'ein Hund mit Käsefüßen' },
  };

  test.each([
    [true, 'DOG, afraid of its own birthday!!'],
    [true, "the dog afraid of it's own birtday"],
    [true, 'afraid of its own birthday: a dog'],
    [true, 'Hund mit Kaesefuessen'],
    [false, 'a cat afraid of its own birthday'],
    [false, 'a dog'],
  ])('is the truth: %s for “%s”', (expected, text) =>
    expect(isTruth(text, truth, book)).toBe(expected),
  );

  test('loses case, punctuation and a leading article', () => {
    expect(["A dog's  life!", 'dogs-life 🐶'].map((text) => levelled(text, book, 'en'))).toEqual([
      'DOGS LIFE',
      'DOGS LIFE',
    ]);
    expect(levelled('an der Ampel', book, 'de')).toBe('AN DER AMPEL');
  });

  test('that is the truth is sent back, and another is taken', async () => {
    const match = await lying();
    expect(match.act(1, lie(`${german(truthOf(match))}!`)).reason).toBe('is-truth');
    expect(match.act(1, lie('?!')).reason).toBe('no-words');
    expect(match.act(0, lie('mine')).reason).toBe('not-asked');
    expect(match.act(1, lie('something else'))).toBeNull();
    expect(mode.writing.inAction(lie('something else'))).toEqual(['something else']);
    expect(match.view(1).leftOut).toBe(true);
  });

  test('cannot be picked by its liar, by the artist, or twice', async () => {
    const match = await picking();
    expect(pick(match, 1, lieOf(1)).reason).toBe('own-entry');
    expect(pick(match, 0, theTruth).reason).toBe('not-asked');
    expect(pick(match, 1, lieOf(2))).toBeNull();
    expect(pick(match, 1, theTruth).reason).toBe('already-voted');
  });

  test('can be hidden by the owner, and shown again', async () => {
    const match = await picking();
    const title = match.state.titles.findIndex(lieOf(2));
    match.act(0, { type: 'hide', kind: 'line', id: title, hidden: true }, OWNER);
    expect(match.view(1).titles[title].text).toBeNull();
    expect(pick(match, 1, lieOf(2)).reason).toBe('no-such-entry');
    match.act(0, { type: 'hide', kind: 'line', id: title, hidden: false }, OWNER);
    expect(match.view(1).titles[title].text).toEqual({ text: 'SECOND LIE' });
  });
});

test('the owner can hide any picture in the results of a match that was cut short', async () => {
  const match = await startMatch(mode, { people: 3 });
  runToPhase(match, 'drawing');
  for (const seat of [0, 1, 2]) match.act(seat, draft(PICTURE));
  match.finish();
  expect(match.act(0, { type: 'hide', kind: 'picture', id: 2, hidden: true }, OWNER)).toBeNull();
  expect(match.view(1).exhibits[2]).toMatchObject({ picture: null, title: null });
});

test('equal lies share their points, and the reveal ends with the truth', async () => {
  const match = await picking(['A cat!', 'cat', 'a bus', 'a pie', 'a tree']);
  pick(match, SPECTATOR, lieOf(1));
  pick(match, 1, theTruth);
  pick(match, 2, lieOf(3));
  for (const seat of [3, 4, 5]) pick(match, seat, lieOf(1));
  const verdicts = [];
  while (match.view(null).phase === 'reveal') {
    const { liars, pickers, spectatorPicks, points } = match.view(null).verdict;
    verdicts.push([liars, pickers, spectatorPicks, points]);
    match.advance(match.nextAt());
  }
  expect(verdicts).toEqual([
    [[3], [2], 0, 500],
    [[1, 2], [3, 4, 5], 1, 750],
    [[], [1], 0, 500],
  ]);
  expect(
    match
      .view(null)
      .unpicked.flatMap(({ liars }) => liars)
      .sort(),
  ).toEqual([4, 5]);
  const title = truthOf(match);
  runToPhase(match, 'results');
  expect(match.state.players.map(({ score }) => score)).toEqual([500, 1750, 750, 500, 0, 0]);
  expect(match.record(0)).toEqual([{ picture: PICTURE, title }]);
});

describe('the truth does not stand out', () => {
  const textsIn = (match) => match.view(null).titles.map(({ text }) => text.text);
  const scenesIn = (word) => content.scenes.map(({ text }) => word(text));

  test.each(['en', 'de'])('to guessers that see only the titles, in %s', (language) => {
    const pictures = watch(`test ${language}`, 40, { language });
    expect(new Set(pictures.map(({ titles }) => titles.length))).toEqual(new Set([4]));
    const found = guess(pictures, watch('training', 15, { language }));
    expect(Object.entries(found).filter(([, percent]) => percent > 35)).toEqual([]);
  });

  test('as the one title that is new, since no title comes twice', () => {
    const titles = watch('again', 2, { bots: 12 }).flatMap(({ titles }) => titles);
    expect(new Set(titles).size).toBe(24 * 6);
  });

  test('as the one title about what the picture shows', async () => {
    const { state } = await startMatch(mode, { people: 4 });
    for (const { text, spares } of state.prompts[0]) {
      const [truth, ...others] = [text, ...spares].map((title) => meaningOf(title, book, 'en'));
      expect(others.filter((other) => areTwins(truth, other))).toEqual([]);
      const isInAll = (thing) => others.every(({ things }) => things.includes(thing));
      expect(truth.things.some(isInAll)).toBe(true);
    }
  });

  test("as one of a pair about the same thing, among people's lies", async () => {
    const match = await picking();
    const { spares } = match.state.exhibits[0].prompt;
    const kin = spares.map((spare) => levelled(english(spare), book, 'en'));
    expect(textsIn(match)).toHaveLength(5);
    expect(textsIn(match).filter((text) => kin.includes(text))).toEqual([]);
  });

  test.each([
    [true, 'a dog eats the cake', 'a cake fit for a dog'],
    [true, 'a dog afraid of heights', 'a frog afraid of heights'],
    [false, 'an ice cream with a cold', 'an ice cream riding a bus'],
  ])('as a twin: %s for “%s” and “%s”', (expected, ...texts) =>
    expect(areTwins(...texts.map((text) => meaningOf({ text }, book, 'en')))).toBe(expected),
  );

  test("by language: ours are in the room's, whatever people write", async () => {
    const match = await lying(3, { settings: { rounds: '1', writingLanguage: 'de' } });
    expect(match.view(0).written).toEqual({ id: expect.any(String) });
    match.act(1, lie('Kaffee to go'));
    match.act(2, { type: 'borrow' });
    const stock = scenesIn(german).map((text) => levelled(text, book, 'de'));
    expect(textsIn(match).filter((text) => !stock.includes(text))).toEqual(['KAFFEE TO GO']);
    expect(match.view(2).titles.filter(({ isMine }) => isMine)).toHaveLength(1);
    runToPhase(match, 'reveal');
    expect(match.view(1).prompt).toEqual({ text: german(truthOf(match)) });
  });

  test('as an own prompt, among those that nobody draws', async () => {
    const prompts = Array.from({ length: 12 }, (_, at) => `${at}${at}th`);
    const match = await lying(3, { attachment: { prompts } });
    runToPhase(match, 'picking');
    const drawn = match.state.prompts[0].map(({ text }) => text.text.toUpperCase());
    expect(textsIn(match).filter((text) => /^\d+TH$/.test(text))).toHaveLength(4);
    expect(textsIn(match).filter((text) => drawn.includes(text))).toHaveLength(1);
  });

  test("when the owner has pasted one of our scenes, it is nobody's false title", async () => {
    const prompts = scenesIn(english).slice(0, 3);
    const match = await lying(3, { attachment: { prompts } });
    runToPhase(match, 'picking');
    const drawn = prompts.map((text) => levelled(text, book, 'en'));
    expect(textsIn(match).filter((text) => drawn.includes(text))).toHaveLength(1);
  });
});

test('a borrowed lie pays half, and is no hint to its borrower', async () => {
  const match = await lying(3);
  expect(match.act(0, { type: 'borrow' }).reason).toBe('not-asked');
  match.act(1, { type: 'borrow' });
  expect(match.view(1).written).toBeNull();
  expect(match.act(1, lie('a cat')).reason).toBe('already-written');
  match.act(2, lie('a cat'));
  pick(match, 1, lieOf(2));
  pick(match, 2, lieOf(1));
  runToPhase(match, 'scores');
  expect(match.state.players.map(({ score }) => score)).toEqual([0, 250, 500]);
});

test('likes are secret until the reveal, honoured in the results, and score nothing', async () => {
  const match = await picking();
  const like = (seat, isIt) =>
    match.act(seat, { type: 'like', entry: match.state.titles.findIndex(isIt) })?.reason;
  expect([like(0, lieOf(1)), like(2, theTruth), like(2, lieOf(3))]).toEqual(
    Array(3).fill(undefined),
  );
  expect([like(0, lieOf(1)), like(1, lieOf(1))]).toEqual(['already-hearted', 'own-entry']);
  for (const seat of [2, 3]) pick(match, seat, lieOf(1));
  pick(match, 1, theTruth);
  like(SPECTATOR, lieOf(1));
  expect(match.view(0).verdict).toMatchObject({ liars: [1], likes: 2, isLiked: true });
  runToPhase(match, 'scores');
  like(3, lieOf(2));
  const id = match.state.titles.findIndex(lieOf(2));
  match.act(0, { type: 'hide', kind: 'line', id, hidden: true }, OWNER);
  runToPhase(match, 'results');
  expect(match.view(null).exhibits[0].liked).toEqual([
    { text: { text: 'FIRST LIE' }, liars: [1], likes: 2 },
    { text: { text: 'THIRD LIE' }, liars: [3], likes: 1 },
  ]);
  expect(match.state.players.map(({ score }) => score)).toEqual([500, 2000, 0, 0]);
});

test.each([
  [7, 3],
  [9, 4],
  [12, 4],
])('%i players all lie %i times, and every picture is shown', async (people, times) => {
  const match = await startMatch(mode, { people });
  const seats = match.seats.map(({ id }) => id);
  runToPhase(match, 'drawing');
  for (const seat of seats) match.act(seat, draft(PICTURE));
  const told = seats.map(() => []);
  for (let time = 0; time < times; time++) {
    runToPhase(match, 'lying');
    expect(match.view(null).picture).toBeNull();
    const views = seats.map((seat) => match.view(seat));
    views.forEach(({ artist, exhibit }, seat) => {
      expect(artist).not.toBe(seat);
      told[exhibit].push(seat);
      expect(match.act(seat, lie(`lie ${seat}`))).toBeNull();
    });
    for (const exhibit of new Set(views.map((view) => view.exhibit).sort((a, b) => a - b))) {
      runUntil(match, ({ state }) => state.phase === 'picking' && state.current === exhibit);
      expect(new Set(match.state.titles.flatMap(({ liars }) => liars))).toEqual(
        new Set(told[exhibit]),
      );
    }
  }
  expect(Math.min(...told.map(({ length }) => length))).toBeGreaterThanOrEqual(2);
  expect(Math.max(...told.map(({ length }) => length))).toBeLessThanOrEqual(5);
});

test('a written prompt goes to another player, and its author picks like anyone, for nothing', () => {
  const seats = [0, 1, 2].map((id) => ({ id, bot: null }));
  const contributions = seats.map(({ id }) => ({ seat: id, text: `prompt by ${id}` }));
  for (let seed = 0; seed < 20; seed++) {
    const options = { seats, content, contributions, settings: { writePrompts: true } };
    const match = Match.start(strictly(mode), { ...options, seed: Random.from(seed).save() });
    for (const { id } of seats)
      expect(match.view(id).prompt.text).toMatch(new RegExp(`by [^${id}]`));
    runToPhase(showPicture(match), 'picking');
    const author = Number(truthOf(match).text.at(-1));
    expect(match.view(null).asked).toContain(author);
    expect([author, 3 - author].map((seat) => match.view(seat).isAuthor)).toEqual([true, false]);
    expect(pick(match, author, theTruth)).toBeNull();
    runToPhase(match, 'scores');
    expect(match.state.players.map(({ score }) => score)).toEqual([0, 0, 0]);
  }
});

test('an artist who went idle while watching is waited for under the next picture', async () => {
  const match = await startMatch(mode, { people: 3 });
  runToPhase(match, 'drawing');
  match.advance(match.now + 3000);
  for (const seat of [0, 1, 2]) match.act(seat, submit(PICTURE));
  const { artist } = match.view(null);
  match.setPresence(artist, 'idle');
  runUntil(match, () => match.view(null).exhibit === 1);
  match.act(
    match.view(null).asked.find((seat) => seat !== artist),
    lie('a cat'),
  );
  expect(match.view(null).phase).toBe('lying');
  match.setPresence(artist, 'away');
  expect(match.view(null).phase).toBe('picking');
});

describe('on the wire', () => {
  const allBut = (...seats) => [0, 1, 2, 3, null].filter((seat) => !seats.includes(seat));

  test('a prompt and a draft reach only their artist', async () => {
    const match = await startMatch(mode, { people: 4 });
    runToPhase(match, 'drawing');
    await expectSecretKept(mode, match, {
      change({ prompts, drawing }) {
        prompts[0].find(({ artist }) => artist === 0).text = { text: 'another' };
        drawing.sheets[0].picture = PICTURE;
        for (const later of prompts[1]) later.text = { text: 'another' };
      },
      hiddenFrom: allBut(0),
      knownTo: [0],
    });
  });

  test('the truth and the lies stay with their authors while people lie', async () => {
    const match = await lying();
    match.act(1, lie('a cat'));
    await expectSecretKept(mode, match, {
      change({ exhibits, lies }) {
        exhibits[0].prompt.text = { text: 'another' };
        lies[0].text = { text: 'a dog' };
      },
      hiddenFrom: allBut(0, 1),
      knownTo: [0, 1],
    });
  });

  test('no byte tells which title is true, whose a lie is, or what was picked or liked', async () => {
    const match = await picking();
    pick(match, 1, theTruth);
    await expectSecretKept(mode, match, {
      change({ titles }) {
        const [truth, first] = [titles.find(theTruth), titles.find(lieOf(1))];
        const decoy = titles.find(({ isTrue, liars }) => !isTrue && liars.length === 0);
        Object.assign(truth, { isTrue: false, liars: [1], pickers: [] });
        Object.assign(first, { isTrue: true, liars: [] });
        Object.assign(decoy, { pickers: [1], likes: [1] });
      },
      hiddenFrom: allBut(1),
      knownTo: [1],
    });
  });

  test("a lie's reveal gives away nothing about the titles to come", async () => {
    const match = await picking();
    pick(match, 1, lieOf(2));
    pick(match, 2, theTruth);
    pick(match, 3, theTruth);
    await expectSecretKept(mode, match, {
      change({ titles, exhibits }) {
        titles.find(theTruth).text = exhibits[0].prompt.text = { text: 'another' };
        titles.find(theTruth).pickers = [];
      },
      hiddenFrom: allBut(0),
      // The artist, whose record has the prompt.
      knownTo: [0],
    });
  });
});
