// The check must be able to fail: each of these plants one fault in a real mode's screens.
import { h } from 'preact';
import { useEffect } from 'preact/hooks';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { lazy } from '../../src/shell/page/lazy';
import { loadMode } from '../../src/shell/modes/modes';
import { formatNumber, language } from '../../src/ui';
import { defineArea } from '../../src/ui/base/areas';
import { distinctStates } from './support/distinct';
import { takeFaults } from './support/faults';
import { WatchedRoom } from './support/room';
import { playEveryChoice } from './support/settings';

const t = defineArea({
  en: (toFunction) => ({
    greet: toFunction(['Hello ', ['name']]),
    ranks: { 1: 'First' },
    onlyEnglish: 'Yes',
  }),
  de: (toFunction) => ({ greet: toFunction(['Hallo ', ['name']]), ranks: { 1: 'Erster' } }),
});

function fail() {
  throw new Error('planted');
}

const Unloadable = lazy(async () => fail(), 'part');

async function faultsWith(part, replacement) {
  const { ui } = await loadMode('copy-cat');
  const spy = vi.spyOn(ui, part).mockImplementation(replacement);
  onTestFinished(() => spy.mockRestore());
  const room = await WatchedRoom.open('copy-cat');
  await room.seat({ people: 1, bots: 1 });
  await room.start();
  await room.playFor(1000);
  await room.displays.settle();
  return takeFaults().join('\n');
}

describe('the check', () => {
  test('passes a sound screen', async () => {
    expect(await faultsWith('Screen', () => h('p', null, t.greet({ name: 'Mia' })))).toBe('');
  });

  test.each([
    ['a throw, which Boundary catches', fail, 'planted'],
    ['a throw in an effect', () => useEffect(fail, []), 'planted'],
    ['a throw in a timer', () => useEffect(() => void setTimeout(fail, 100), []), 'planted'],
    ['a throw on the big screen alone', ({ tv }) => tv && fail(), 'planted'],
    ['a throw for a spectator alone', ({ tv, me }) => !tv && me === null && fail(), 'planted'],
    ['a throw for a seat alone', ({ me }) => me !== null && fail(), 'planted'],
    ['a throw in German alone', () => language.value === 'de' && fail(), 'planted'],
    ['a part that does not load', () => h(Unloadable), 'did not load'],
    ['undefined in the text', ({ view }) => t.greet({ name: view.nobody }), 'Hello undefined'],
    ['NaN in the text', ({ view }) => h('p', null, view.nothing + 1), '"NaN" in the text'],
    ['NaN in a label', () => h('p', { 'aria-label': formatNumber(NaN) }), '<p aria-label>'],
    ['NaN in a style', () => h('p', { style: { width: `${NaN}%` } }), '<p style>'],
    ['a missing message', () => t.ranks[2], 'Missing message: ranks.2'],
    ['a message that one language lacks', () => t.onlyEnglish, 'onlyEnglish'],
    ['a missing value', () => t.greet({ name: undefined }), 'Missing value: greet, name'],
  ])('finds %s', async (_, Screen, fault) => {
    expect(await faultsWith('Screen', Screen)).toContain(fault);
  });

  test('reads the announcement', async () => {
    expect(await faultsWith('announce', (view) => `Round ${view.nothing}`)).toContain(
      'Round undefined',
    );
  });

  test.fails('fails the test in which it finds a fault', async () => {
    await WatchedRoom.open('copy-cat');
    console.error('planted');
  });
});

test('a view is distinct for a new name, flag, amount or highest count, and not for time or text', () => {
  const isDistinct = distinctStates({ views: { type: 'picklist', options: ['rat', 'bat'] } });
  const room = { seated: [], members: [], settings: {} };
  const first = {
    phase: 'road',
    day: 28,
    foe: 'rat',
    isHurt: false,
    bag: [],
    endsAt: 900,
    line: 'Hi',
  };
  const shows = (change) => isDistinct({ room, match: { view: { ...first, ...change } } });
  expect(shows({})).toBe(true);
  for (const change of [{}, { endsAt: 5000 }, { line: 'Ho' }, { day: 20 }])
    expect(shows(change), JSON.stringify(change)).toBe(false);
  const news = [
    { day: 29 },
    { day: 30 },
    { day: 0 },
    { foe: 'bat' },
    { foe: null },
    { isHurt: true },
  ];
  for (const change of [...news, { bag: ['rat'] }, { bag: ['bat'] }, { phase: 'camp' }])
    expect(shows(change), JSON.stringify(change)).toBe(true);
});

test('every choice is played although some mixes are refused, and one that always is gets named', async () => {
  const toggle = { kind: 'toggle', default: true };
  const size = { kind: 'choice', options: ['s', 'm', 'l'] };
  const played = new Set();
  const refused = await playEveryChoice(
    { settings: { a: toggle, b: toggle, size } },
    async (mix) => {
      if ((mix.a === false && mix.b === false) || mix.size === 'l') return false;
      for (const choice of Object.entries(mix)) played.add(choice.join(' '));
      return true;
    },
  );
  expect([...played].sort()).toEqual([
    'a false',
    'a true',
    'b false',
    'b true',
    'size m',
    'size s',
  ]);
  expect(refused).toEqual(['size: l']);
});
