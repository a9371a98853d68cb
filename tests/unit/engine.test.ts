import { expect, test } from 'vitest';
import { fnvHash, isEveryoneDone, Random, readSnapshot } from '../../src/engine';
import { mode } from '../../src/modes/lone-number/mode';
import { readCode } from '../../src/room';
import { startMatch } from './table';

const pick = { type: 'pick', number: 1 };

test('a late timer changes no outcome', async () => {
  const [punctual, late] = await Promise.all(
    [1, 2].map(() => startMatch(mode, { people: 1, bots: ['easy'] })),
  );
  for (let time = 0; time <= 18_000; time += 10) punctual.advance(time);
  late.advance(18_000);
  expect(late.snapshot()).toEqual(punctual.snapshot());
  expect(late.state.endsAt).toBe(19_000);
});

test('a rule that throws refuses the action and keeps state and dice', async () => {
  const reduce = (_state, _event, { random }) => {
    random.next();
    throw new Error('Oops');
  };
  const match = await startMatch({ ...mode, reduce });
  const faults = [];
  match.onFault = (error) => faults.push(error.message);
  const before = match.snapshot();
  expect(match.act(0, pick).reason).toBe('rule-error');
  expect([match.snapshot(), faults]).toEqual([before, ['Oops']]);
});

test('rules that cannot get past a wake end the match instead of hanging the host', async () => {
  const match = await startMatch({ ...mode, reduce: (state) => state });
  match.onFault = () => {};
  match.advance(20_000);
  expect([match.broken, match.isOver]).toEqual([true, true]);
});

test.each([
  [900, 900],
  [0, 850],
  [5000, 1000],
])(
  'a claimed reaction of %i ms, 1 s in, over a 150 ms link counts as %i',
  async (claimed, counted) => {
    const heard = [];
    const match = await startMatch({
      ...mode,
      reduce: (state, event) => (heard.push(event.reactionMs), state),
    });
    match.advance(1000);
    match.act(0, pick, { reactionMs: claimed, delayMs: 150 });
    expect(heard).toEqual([counted]);
  },
);

test('snapshots are told apart as damaged, newer or upgradable', async () => {
  const snapshot = (await startMatch(mode)).snapshot();
  expect(readSnapshot(mode, { ...snapshot, state: {} })).toBe('damaged');
  expect(readSnapshot(mode, { ...snapshot, mode: 'other' })).toBe('damaged');
  expect(readSnapshot(mode, { format: 2, version: 1 })).toBe('newer');
  const next = { ...mode, version: 2, upgrade: (state) => ({ ...state, endsAt: 7 }) };
  expect(readSnapshot(next, snapshot)).toMatchObject({ version: 2, state: { endsAt: 7 } });
  expect(readSnapshot(mode, readSnapshot(next, snapshot))).toBe('newer');
});

test('every order of a shuffle is about as likely', () => {
  const random = Random.from('shuffle');
  const counts = {};
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffled([1, 2, 3]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).filter((count) => Math.abs(count - 1000) < 100)).toHaveLength(6);
});

test.each([
  [' k7 mq ', 'K7MQ'],
  ['Join me! https://example.org/parlor/#/join/K7MQ.', 'K7MQ'],
  ['http://192.0.2.1:8080/#/tv/k7mq', 'K7MQ'],
  ['K7M', null],
  ['https://example.org/', null],
])('reads the code in %j', (typed, code) => expect(readCode(typed)).toBe(code));

test('the hash is FNV-1a, on which pairing codes and arena frames of all versions agree', () => {
  const hashes = ['', 'a', 'foobar'].map((text) => fnvHash(new TextEncoder().encode(text)));
  expect(hashes).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

test.each([
  ['all are done', ['here', 'here'], [0, 1], true],
  ['one who is here is missing', ['here', 'here'], [0], false],
  ['only the absent are missing', ['here', 'idle', 'away', 'left'], [0], true],
  ['the one who is done has left too', ['left', 'away'], [0], true],
  ['nobody is done, and nobody here', ['idle', 'away'], [], false],
])('whether a phase may end early when %s', (_, presences, done, expected) => {
  const presence = (seat) => presences[seat];
  expect(isEveryoneDone([...presences.keys()], done, { presence })).toBe(expected);
});
