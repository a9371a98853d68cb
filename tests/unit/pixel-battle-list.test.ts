import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { placeOf, withAdded, withoutAdded } from '../../src/modes/pixel-battle/joining';
import { mode } from '../../src/modes/pixel-battle/mode';
import { SPRITES } from '../../src/pixels';
import { runToPhase, startMatch } from './table';

const pictureOf = (seat) => SPRITES[seat].picture;
const pixels = (seat) => ({ kind: 'pixels', pixels: pictureOf(seat) });
const EMOJI = { kind: 'emoji', emoji: '🥄' };
const SPOON = ['spoon', 'der Löffel'];
const FORK = ['fork', 'die Gabel'];
const BOWL = [{ text: 'bowl', picture: EMOJI }, 'die Schüssel'];
const QUIZ = ['What is 2 + 2?', '4', '3', '5'];

const start = (rows, options = {}) =>
  startMatch(mode, {
    attachment: v.parse(mode.content.attachment, { id: 'kitchen', rows }),
    ...options,
  });
const promptsOf = ({ state }) => [state.prompt, ...state.toCome].map(({ text }) => text);

describe('the prompts', () => {
  test('are the words without a picture first, each once, and nothing that is no word', async () => {
    const rows = [BOWL, QUIZ, ['Der ___ bellt.', 'Hund'], ['long '.repeat(20), 'lang']];
    rows.push(['bellt / Hund / der', 'Der Hund bellt.'], ['What barks?', 'A dog']);
    for (let seed = 0; seed < 10; seed++) {
      const prompts = promptsOf(await start([...rows, SPOON, FORK, SPOON], { seed }));
      expect(prompts.slice(0, 2).sort()).toEqual(['fork – die Gabel', 'spoon – der Löffel']);
      expect(prompts.slice(2)).toEqual(['bowl – die Schüssel']);
    }
  });

  test('are five of a long list, and no view has a word before its turn', async () => {
    const match = await start(Array.from({ length: 40 }, (_, row) => [`term${row}`, 'x']));
    expect(promptsOf(match)).toHaveLength(5);
    for (const seat of [0, null])
      expect(JSON.stringify(match.view(seat)).match(/term/g)).toHaveLength(1);
  });

  test('are ours on a party night, whose list is there for its word games', async () => {
    const { state } = await start([SPOON, FORK], { settings: mode.partySettings });
    const ours = { id: expect.any(String) };
    expect(state).toMatchObject({ list: null, prompt: ours, toCome: [ours, ours] });
  });

  test('a list with nothing to draw is not taken, and pasted prompts still are', () => {
    const takes = (data) => v.is(mode.content.attachment, data);
    expect([{ id: 'quiz', rows: [QUIZ] }, { prompts: ['cat'] }].map(takes)).toEqual([false, true]);
  });
});

describe('the pictures for the list', () => {
  /** Three people draw, and vote for these seats' pictures. */
  async function judged(votes, bots = []) {
    const match = await start([SPOON], { people: 3, bots, settings: { maxRounds: 1 } });
    runToPhase(match, 'drawing');
    match.advance(match.now + 3000);
    for (const seat of [0, 1, 2]) match.act(seat, { type: 'submit', picture: pictureOf(seat) });
    runToPhase(match, 'finale');
    const entryBy = (seat) => match.state.entries.findIndex((entry) => entry.seat === seat);
    votes.forEach((seat, voter) => match.act(voter, { type: 'vote', entry: entryBy(seat) }));
    runToPhase(match, 'results');
    const hide = (seat) =>
      match.act(
        0,
        { type: 'hide', kind: 'picture', id: entryBy(seat), hidden: true },
        { isOwner: true },
      );
    return { match, hide };
  }
  function artists(match) {
    runToPhase(match, 'standings');
    return match
      .view(null)
      .list.drawn[0].best.map(({ seat }) => seat)
      .sort();
  }

  test('are the winners, with a minute to add them', async () => {
    const { match } = await judged([1, 2, 1]);
    runToPhase(match, 'standings');
    expect(match.view(null)).toMatchObject({
      list: { id: 'kitchen', drawn: [{ word: SPOON, best: [{ picture: pictureOf(1) }] }] },
      endsAt: match.now + 60_000,
    });
  });

  test('are all that tie', async () => {
    expect(artists((await judged([1, 2, 0])).match)).toEqual([0, 1, 2]);
  });

  test('are the next best if the winner is hidden', async () => {
    const { match, hide } = await judged([1, 2, 1]);
    hide(1);
    expect(artists(match)).toEqual([2]);
  });

  test('are never a bot’s', async () => {
    const match = await start([SPOON, FORK], { people: 1, bots: ['hard', 'hard'] });
    runToPhase(match, 'standings');
    expect(match.state.finished.map(({ rows }) => rows.length)).toEqual([2, 2]);
    expect(match.view(0).list).toBeUndefined();
  });

  test('show at once when the match is finished early', async () => {
    const match = await start([SPOON, FORK]);
    runToPhase(match, 'drawing');
    match.advance(match.now + 3000);
    match.act(0, { type: 'submit', picture: pictureOf(0) });
    match.finish();
    expect(match.view(null).list.drawn).toHaveLength(1);
  });
});

describe('joining the list', () => {
  const drawn = { word: SPOON, best: [0, 1].map((seat) => ({ seat, picture: pictureOf(seat) })) };
  const pictured = (text, picture = pixels(0)) => ({ text, picture });
  const add = (list, asSeen = list) =>
    withAdded(list, [{ drawn, pixels: pictureOf(0), seen: placeOf(drawn, asSeen) }]);

  test.each([
    ['forwards', [pictured('spoon'), 'der Löffel']],
    ['mixed', [pictured('spoon'), 'der Löffel']],
    ['backwards', ['spoon', pictured('der Löffel')]],
  ])('asked %s, the prompt gets the picture and nothing else, once', (direction, row) => {
    const list = { direction, rows: [FORK, SPOON] };
    const rows = add(list);
    expect(rows).toEqual([FORK, row]);
    expect(add({ direction, rows }, list)).toEqual(rows);
    expect(withoutAdded({ direction: 'forwards', rows }, [drawn], {})).toEqual(list.rows);
  });

  test('a recording stays, and undoing brings a replaced picture back', () => {
    const sound = 'a'.repeat(32);
    const list = { rows: [[{ text: 'spoon', picture: EMOJI, sound }, 'der Löffel']] };
    expect(placeOf(drawn, list).other).toEqual(EMOJI);
    const rows = add(list);
    expect(rows[0][0]).toEqual({ ...pictured('spoon'), sound });
    expect(withoutAdded({ rows }, [drawn], { 0: EMOJI })).toEqual(list.rows);
  });

  test('a picture that the row got after the owner looked is neither replaced nor undone', () => {
    const rows = [[pictured('spoon', EMOJI), 'der Löffel']];
    expect(add({ rows }, { rows: [SPOON] })).toEqual(rows);
    expect(withoutAdded({ rows }, [drawn], {})).toEqual(rows);
  });

  test.each([
    ['moved', [FORK, BOWL, SPOON], { row: 2, isChanged: false }],
    ['turned round', [['der Löffel', 'spoon']], { row: 0, isChanged: false }],
    ['given a further answer', [['spoon', 'der Löffel / das Löffelchen']], { isChanged: false }],
    ['given another meaning', [['spoon', 'der Blinker']], { isChanged: true }],
  ])('a row that was %s is found', (_, rows, place) => {
    expect(placeOf(drawn, { rows })).toMatchObject(place);
  });

  test('a row that was deleted, or made a quiz question, gets nothing', () => {
    for (const rows of [[FORK], [[...SPOON, 'die Gabel']]]) {
      expect(placeOf(drawn, { rows })).toBeNull();
      expect(add({ rows }, { rows: [SPOON] })).toEqual(rows);
    }
  });
});
