import { expect, test } from 'vitest';
import { loadInRoom } from '../../src/shell/feature/installed';
import { whenToPlay } from '../../src/shell/match/seat-wait';
import { loadMode } from '../../src/shell/modes/modes';
import { language } from '../../src/ui';
import './support/page';

/** Seats 0 and 1 play, and 2 to 6 wait in that order. */
async function told(me, mode, { playlist = null, view = {} } = {}) {
  language.value = 'en';
  await loadInRoom();
  const party = playlist && { playlist: [mode, ...playlist], played: 0 };
  const room = { mode, party, pause: null, seated: [0, 1], queue: [2, 3, 4, 5, 6, 0, 1] };
  return whenToPlay({ me, room, match: { view, ending: null } }, await loadMode(mode));
}

test('those who play or have chosen to watch are told nothing', async () => {
  expect([await told(0, 'wheels'), await told(9, 'wheels')]).toEqual([null, null]);
});

test('a latecomer is told how many matches the queue takes', async () => {
  expect(await told(3, 'wheels')).toContain('play in the next');
  expect(await told(4, 'wheels')).toContain('2 matches');
  expect(await told(6, 'wheels')).toContain('3 matches');
});

test('on a party night, the first game that has a seat for them is named', async () => {
  const playlist = ['copy-cat', 'pixel-bluff'];
  expect(await told(3, 'wheels', { playlist })).toContain('in the next: CopyCat');
  expect(await told(4, 'wheels', { playlist })).toMatch(/2 games.*Pixel Bluff/);
  expect(await told(2, 'wheels', { playlist: [] })).toContain('after its finale');
});

test('Punchline promises the next round only while there is one', async () => {
  const during = (round) => told(2, 'punchline', { view: { phase: 'voting', round, rounds: 3 } });
  expect(await during(1)).toContain('next round');
  expect(await during(2)).toContain('play in the next.');
});

test('nothing is promised while the mode is loading', () => {
  const room = { mode: 'punchline', party: null, pause: null, seated: [0], queue: [1, 0] };
  expect(whenToPlay({ me: 1, room, match: { view: {}, ending: null } }, null)).toBeNull();
});
