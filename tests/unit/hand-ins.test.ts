import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { mayClaim } from '../../src/features/classroom/pupils/enrolments';
import { progressOn } from '../../src/features/classroom/homework/progress';
import { candidatesFor, likelySender } from '../../src/features/classroom/homework/sender';
import { handIns, saveHandIn } from '../../src/features/classroom/shelves/classes';
import { askedWords } from '../../src/words/lists/list-words';
import { KNOWN } from '../../src/words/strength';
import { wordKey } from '../../src/words/word';

const DAY = 24 * 3600_000;
const NOW = 20_000 * DAY;
const progress = (known, more = {}) => ({
  list: 'kitchen',
  listName: 'Kitchen',
  name: '',
  total: 8,
  known,
  learning: 0,
  hard: [],
  ...more,
});
const dated = (known, days, more = {}) =>
  progress(known, { workedAt: NOW + days * DAY, sentAt: NOW + days * DAY, ...more });

describe('of two hand-ins', () => {
  const stored = new Map();
  beforeEach(() => {
    stored.clear();
    let now = NOW;
    vi.spyOn(Date, 'now').mockImplementation(() => now++);
    vi.spyOn(handIns, 'value').mockImplementation(async (key) => stored.get(key));
    vi.spyOn(handIns, 'remove').mockImplementation(async (key) => stored.delete(key));
    vi.spyOn(handIns, 'update').mockImplementation(
      async (key, change) => !!stored.set(key, change(stored.get(key))),
    );
  });
  afterEach(() => void vi.restoreAllMocks());
  const kept = () => [...stored.values()].map(({ pupil, progress }) => [pupil, progress.known]);

  test.each([
    ['newer work, even if less is known', dated(3, -1), dated(7, -2)],
    ['dated work before a link without a date', dated(3, -9), progress(7)],
    ['work before a list that was never studied', dated(3, -9), progress(0, { workedAt: null })],
    ['undated work before that too', progress(3), progress(0, { workedAt: null })],
    ['the later word on the same work', dated(3, -2, { sentAt: NOW }), dated(7, -2)],
    ['the newer by a clock that is years ahead', dated(3, 901), dated(7, 900)],
  ])('counts %s, in either order', async (_, winner, loser) => {
    for (const one of [winner, loser]) await saveHandIn('7b', 'ada', one);
    for (const one of [loser, winner]) await saveHandIn('7b', 'bo', one);
    expect(kept()).toEqual([
      ['ada', 3],
      ['bo', 3],
    ]);
  });

  test('each has the date of its work, and a wrong clock does not bar later work', async () => {
    await saveHandIn('7b', 'ada', dated(1, -3));
    expect([...stored.values()][0].at).toBe(NOW - 3 * DAY);
    await saveHandIn('7b', 'ada', dated(2, 900));
    await saveHandIn('7b', 'ada', progress(3, { workedAt: Date.now() }));
    expect(kept()).toEqual([['ada', 3]]);
  });

  test('the one under a mistaken name is taken back, unless it is other work', async () => {
    await saveHandIn('7b', 'bo', dated(7, -1));
    await saveHandIn('7b', 'cy', dated(5, -2));
    await saveHandIn('7b', 'ada', dated(7, -1, { mistakenFor: 'bo' }));
    await saveHandIn('7b', 'ada', dated(7, -1, { mistakenFor: 'cy' }));
    expect(kept()).toEqual([
      ['cy', 5],
      ['ada', 7],
    ]);
  });
});

test('homework is dated by study, and not by a word missed in a lesson', () => {
  const rows = [
    ['spoon', 'Löffel'],
    ['fork', 'Gabel'],
  ];
  const list = { id: 'kitchen', name: 'Kitchen', languages: ['en', 'de'], rows } as never;
  const card = (row, reviewedAt, matchId, studiedAt?) => [
    wordKey(askedWords(list, row)[0]),
    { strength: KNOWN, reviewedAt, counted: { matchId }, studiedAt },
  ];
  const workedAt = (...cards) => progressOn(list, new Map(cards), new Set(['lesson'])).workedAt;
  expect(workedAt(card(rows[0], 5, 'home'), card(rows[1], 9, 'home'))).toBe(9);
  expect(workedAt(card(rows[0], 5, 'home'), card(rows[1], 9, 'lesson'))).toBe(5);
  expect(workedAt(card(rows[1], 9, 'lesson'))).toBeNull();
  expect(workedAt(card(rows[1], 9, 'lesson', 4))).toBe(4);
});

const roster = [
  { id: 'ada', name: 'Ada Meier', firstName: 'Ada' },
  { id: 'ada-ng', name: 'Ada Ng', firstName: 'Ada' },
  { id: 'bo', name: 'Bo Lenz', firstName: 'Bo' },
];

test('picking a name claims a phone only if it is nobody else’s, in any class', () => {
  const claims = (all, name) => mayClaim(all, { id: '7b', roster }, { name });
  expect(claims({}, 'Bo')).toBe(true);
  expect(claims({ '7b': { pupil: 'ada', name: 'Ada M.' } }, 'Ada N.')).toBe(false);
  expect(claims({ '8a': { pupil: 'cy', name: 'Cy' } }, 'Bo')).toBe(false);
  expect(claims({ french: { pupil: 'x', name: 'Ada' } }, 'Ada M.')).toBe(true);
});

test('a link is taken for its phone’s owner, unless it names someone else', () => {
  const sender = (name, owner?) => {
    const sent = progress(1, { name, owner });
    return likelySender(sent, candidatesFor(sent, [{ id: '7b', roster, lists: [] } as never]))?.id;
  };
  expect([sender('bo'), sender('Ada N.'), sender('Ada Meier')]).toEqual(['bo', 'ada-ng', 'ada']);
  expect([sender('Ada', ['ada-ng']), sender('Addy', ['ada'])]).toEqual(['ada-ng', 'ada']);
  expect([sender('Ada'), sender('Bo', ['ada'])]).toEqual([undefined, undefined]);
});
