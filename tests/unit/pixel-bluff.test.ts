import { describe, expect, test } from 'vitest';
import { Match, Random } from '../../src/engine';
import { mode } from '../../src/modes/pixel-bluff/mode';
import { titlesFor } from '../../src/modes/pixel-bluff/titles';
import { isTruth, levelled } from '../../src/modes/pixel-bluff/wording';
import { expectSecretKept } from '../sim/secrets';
import { blob, draft, submit } from './pictures';
import { runToPhase, runUntil, startMatch, strictly } from './table';
import { book, english, german } from './phrases';

const OWNER = { isOwner: true };
const SPECTATOR = 99;
const PICTURE = blob(20).repeat(4);
const content = await mode.content.load({}, null);
const lie = (text, language = 'en') => ({ type: 'write', text, language });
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
    expect(["A dog's  life!", 'dogs-life 🐶'].map((text) => levelled(text, book))).toEqual([
      'DOGS LIFE',
      'DOGS LIFE',
    ]);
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

describe('the truth does not stand out', async () => {
  const { state } = await lying();
  const SAMPLES = 160;
  /** The titles for many prompts, under the same lies. */
  const sample = (lies) =>
    content.scenes.slice(0, SAMPLES).map(({ text }, seed) => {
      const exhibits = [
        { ...state.exhibits[0], picture: blob(20), prompt: { text, isOwn: false } },
      ];
      const told = lies.map(([words, language], seat) => ({
        seat,
        text: { text: words },
        language,
      }));
      const titles = titlesFor(
        { ...state, exhibits, lies: told },
        { content, random: Random.from(seed) },
      );
      return { titles, text, truth: titles.find(theTruth) };
    });
  const mixed = sample([
    ['a cat', 'en'],
    ['my uncle', 'en'],
    ['the end', 'en'],
    ['Käsebrot', 'de'],
  ]);
  const share = (holds) => mixed.filter(holds).length / SAMPLES;
  const isNear = (expected) => (found) => Math.abs(found - expected) < 0.09;

  test('by language: all read the same titles, and it is German as often as any title is', () => {
    expect(
      mixed.flatMap(({ titles }) => titles).filter(({ text }) => english(text) !== german(text)),
    ).toEqual([]);
    // Two of the six titles are German: the one lie, and the truth or a decoy.
    expect(share(({ truth, text }) => truth.text.text === levelled(german(text), book))).toSatisfy(
      isNear(2 / 6),
    );
  });

  test('by length: a decoy is as long, and as often the longer', () => {
    const gaps = mixed.map(({ titles, truth }) => {
      const decoy = titles.find(({ isTrue, liars }) => !isTrue && liars.length === 0);
      return truth.text.text.length - decoy.text.text.length;
    });
    expect(gaps.filter((gap) => Math.abs(gap) <= 3).length / SAMPLES).toBeGreaterThan(0.9);
    expect(gaps.filter((gap) => gap > 0).length / SAMPLES).toBeLessThan(0.5);
  });

  test('by its place', () => {
    for (let place = 0; place < 6; place++) {
      expect(share(({ titles }) => titles[place].isTrue)).toSatisfy(isNear(1 / 6));
    }
  });

  test('as an own prompt in a language that no liar used', async () => {
    const match = await lying(3, {
      attachment: { prompts: ['Oma auf dem Dach', 'Opa mit Hut', 'Ich im Zoo'] },
    });
    expect(match.view(1).language).toBe('de');
    match.act(1, lie('a cat'));
    match.act(2, lie('a dog'));
    const { scenes, twists } = book.de;
    const endings = Object.values({ ...scenes, ...twists }).map((text) => levelled(text, book));
    expect(
      match
        .view(1)
        .titles.filter(({ text }) => endings.some((ending) => text.text.endsWith(ending))),
    ).toHaveLength(1);
  });
});

test('a written prompt goes to another player, and its author does not pick', () => {
  const seats = [0, 1, 2].map((id) => ({ id, bot: null }));
  const contributions = seats.map(({ id }) => ({ seat: id, text: `prompt by ${id}` }));
  for (let seed = 0; seed < 20; seed++) {
    const options = { seats, content, contributions, settings: { writePrompts: true } };
    const match = Match.start(strictly(mode), { ...options, seed: Random.from(seed).save() });
    for (const { id } of seats)
      expect(match.view(id).prompt.text).toMatch(new RegExp(`by [^${id}]`));
    runToPhase(showPicture(match), 'picking');
    const author = Number(truthOf(match).text.at(-1));
    expect(pick(match, author, theTruth).reason).toBe('not-asked');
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

  test('no byte tells which title is true, whose a lie is, or what was picked', async () => {
    const match = await picking();
    pick(match, 1, theTruth);
    await expectSecretKept(mode, match, {
      change({ titles }) {
        const [truth, first] = [titles.find(theTruth), titles.find(lieOf(1))];
        const decoy = titles.find(({ isTrue, liars }) => !isTrue && liars.length === 0);
        Object.assign(truth, { isTrue: false, liars: [1], pickers: [] });
        Object.assign(first, { isTrue: true, liars: [] });
        decoy.pickers = [1];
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
