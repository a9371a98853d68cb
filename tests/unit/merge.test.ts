// The merge itself, on devices whose clocks are wrong. Storage is in exchange.test.ts.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { schoolClasses } from '../../src/features/classroom/shelves/classes';
import {
  firstRevision,
  living,
  merge,
  mergeEdits,
  toStored,
  valueIn,
  withoutErased,
  write,
} from '../../src/storage/shelf/history';
import { lists } from '../../src/storage/lists';
import { openHistory } from '../../src/storage/shelf';
import { wordCards } from '../../src/storage/word-progress';
import { storedRecords } from '../fixtures';

afterEach(() => vi.restoreAllMocks());

const YEAR = 365 * 24 * 3600_000;
const NOW = 1_800_000_000_000;
const setClock = (time) => vi.spyOn(Date, 'now').mockReturnValue(time);
const check = (property) => fc.assert(property, { seed: 28, numRuns: 300 });

const listOf = (rows, more = {}) => ({
  id: 'l',
  name: 'Kitchen',
  languages: [null, null],
  rows: rows.map((row) => row.split('=')),
  savedAt: 1000,
  ...more,
});
const rowsOf = (list) => list?.rows.map((row) => row.join('=')) ?? [];
const rowsIn = (history) => rowsOf(valueIn(lists, history));
const START = listOf(['a=1', 'b=2', 'c=3']);

const DEVICES = [0, 1, 2];
const device = fc.constantFrom(...DEVICES);
const steps = (...kinds) =>
  fc.array(
    fc.record({
      on: device,
      kind: fc.constantFrom('merge', 'merge', ...kinds),
      from: device,
      at: fc.nat(5),
      skew: fc.constantFrom(-YEAR, 0, 0, YEAR),
    }),
    { maxLength: 30, size: 'max' },
  );

/** Every state that any device was in, and each device's last. All pass through their stored form. */
function play(shelf, start, script, edit) {
  const devices = DEVICES.map(() => [firstRevision(shelf, start)]);
  const states = [...devices];
  script.forEach((step, turn) => {
    setClock(NOW + step.skew);
    const own = devices[step.on];
    const next =
      step.kind === 'merge'
        ? merge(own, devices[step.from])
        : write(shelf, own, edit(valueIn(shelf, own), step, turn), `device${step.on}`);
    const stored = JSON.parse(JSON.stringify(toStored(shelf, next)));
    states.push((devices[step.on] = openHistory(shelf, stored)));
  });
  return { states, devices };
}

/** No row is made twice, and `gone` hears of each that someone took away. */
const editList =
  (made = new Set(), gone = new Set()) =>
  (list = listOf([]), { kind, at }, turn) => {
    const rows = rowsOf(list);
    const fresh = `${kind === 'correct' ? (rows[at]?.split('=')[0] ?? turn) : turn}=new${turn}`;
    const next = {
      add: rows.toSpliced(at, 0, fresh),
      correct: rows.toSpliced(at, 1, fresh),
      remove: rows.toSpliced(at, 1),
      reverse: rows.toReversed(),
      rename: rows,
      delete: [],
    }[kind];
    for (const row of next) made.add(row);
    for (const row of rows) if (!next.includes(row)) gone.add(row);
    if (kind === 'delete') return undefined;
    return listOf(next, { name: kind === 'rename' ? `Name ${turn}` : list.name });
  };
const EDITS = ['add', 'correct', 'remove', 'reverse', 'rename'];

const CLASS = { id: 'c', name: '7b', roster: [], lists: [], settings: {}, room: null };
const editClass = (of = CLASS, { kind, at }, turn) =>
  ({
    enrol: { ...of, roster: [...of.roster, { id: `p${turn % 6}`, name: `Pupil ${turn}` }] },
    rename: {
      ...of,
      roster: of.roster.map((one, i) => (i === at ? { ...one, name: `N${turn}` } : one)),
    },
    set: { ...of, settings: { ...of.settings, [`s${at}`]: turn } },
  })[kind];

const CARD = storedRecords().find(
  ({ shelf, version }) => shelf === 'word-cards' && version === 2,
).value;
const review = (card = CARD, { kind }, turn) =>
  kind === 'delete' ? undefined : { ...card, reviewedAt: Date.now(), stability: turn };

describe.each([
  ['lists', lists, START, steps(...EDITS, 'delete'), editList()],
  ['classes', schoolClasses, CLASS, steps('enrol', 'rename', 'set'), editClass],
  ['cards', wordCards, CARD, steps('review', 'review', 'delete'), review],
])('%s', (_, shelf, start, scripts, edit) => {
  const text = (history) => JSON.stringify(toStored(shelf, history));

  test('merge to the same bytes in any order, in any grouping, and again', () =>
    check(
      fc.property(scripts, fc.tuple(fc.nat(), fc.nat(), fc.nat()), (script, picks) => {
        const { states } = play(shelf, start, script, edit);
        const [a, b, c] = picks.map((pick) => states[pick % states.length]);
        expect(text(merge(a, b))).toBe(text(merge(b, a)));
        expect(text(merge(merge(a, b), c))).toBe(text(merge(a, merge(b, c))));
        expect(text(merge(merge(a, b), b))).toBe(text(merge(a, b)));
        expect(text(merge(a, a))).toBe(text(a));
      }),
    ));

  test('are changed by nothing that they were built on, whatever the clock says', () =>
    check(
      fc.property(scripts, (script) => {
        const { states, devices } = play(shelf, start, script, edit);
        script.forEach(({ on }, turn) => {
          const earlier = states[DEVICES.length + turn];
          expect(text(merge(earlier, devices[on]))).toBe(text(devices[on]));
        });
      }),
    ));
});

describe('a list', () => {
  const outcomeOf = (script) => {
    const [made, gone] = [new Set(rowsOf(START)), new Set()];
    const { devices } = play(lists, START, script, editList(made, gone));
    return { rows: rowsIn(devices.reduce(merge)), kept: [...made].filter((row) => !gone.has(row)) };
  };

  test('ends with exactly the rows that someone made and nobody took away', () =>
    check(
      fc.property(steps(...EDITS), (script) => {
        const { rows, kept } = outcomeOf(script);
        expect(rows.sort()).toEqual(kept.sort());
      }),
    ));

  test('loses no row to a deletion that had not seen it', () =>
    check(
      fc.property(steps(...EDITS, 'delete'), (script) => {
        const { rows, kept } = outcomeOf(script);
        expect(rows).toEqual(expect.arrayContaining(kept));
      }),
    ));

  const start = [firstRevision(lists, START)];
  const edited = (on, rows, more?, from = start) => write(lists, from, listOf(rows, more), on);
  const twice = (history) => lists.parts.keptTwice(living(history)).length;

  test.each([
    ['other rows', ['a=X', 'b=2', 'c=3'], ['a=1', 'b=2', 'c=Y'], ['a=X', 'b=2', 'c=Y'], 0],
    ['one row', ['a=1', 'b=X', 'c=3'], ['a=1', 'b=Y', 'c=3'], ['a=1', 'b=Y', 'b=X', 'c=3'], 1],
    ['the two sides of a row', ['X=1', 'b=2'], ['a=Y', 'b=2'], ['a=Y', 'X=1', 'b=2'], 1],
    ['one row alike', ['a=X', 'b=2'], ['a=X', 'b=2'], ['a=X', 'b=2'], 0],
    ['a row that one removed', ['a=X', 'b=2', 'c=3'], ['b=2', 'c=3'], ['a=X', 'b=2', 'c=3'], 0],
    ['its end', ['a=1', 'd=4'], ['a=1', 'e=5'], ['a=1', 'd=4', 'e=5'], 0],
  ])('in which two sides changed %s', (_, first, second, rows, keptTwice) => {
    setClock(NOW);
    const home = edited('home', first);
    setClock(NOW + YEAR);
    const both = merge(home, edited('school', second));
    expect([rowsIn(both), twice(both)]).toEqual([rows, keptTwice]);
  });

  test('knows a row that one side corrected twice', () => {
    const home = edited('home', ['Z=X'], {}, edited('home', ['a=X']));
    expect(twice(merge(home, edited('school', ['a=Y'])))).toBe(1);
  });

  test('keeps a name that was built on another, against a later change of something else', () => {
    setClock(NOW + YEAR);
    const first = edited('home', ['a=1'], { name: 'First' });
    const grown = edited('home', ['a=1', 'd=4'], { name: 'First' }, first);
    setClock(NOW - YEAR);
    const second = edited('school', ['a=1'], { name: 'Second' }, first);
    expect(valueIn(lists, merge(grown, second))).toMatchObject(
      listOf(['a=1', 'd=4'], { name: 'Second' }),
    );
  });

  test('stays whole if it was changed where its deletion was not known', () => {
    const rows = [...rowsOf(START), 'd=4'];
    const changed = edited('school', rows);
    expect(rowsIn(merge(changed, write(lists, start, undefined, 'home')))).toEqual(rows);
  });

  test('without a history on either side keeps every row, and the later name', () => {
    const later = listOf(['a=1', 'c=3', 'd=4'], { name: 'Later', savedAt: 2000 });
    const both = valueIn(lists, merge(start, [firstRevision(lists, later)]));
    expect([both.name, rowsOf(both)]).toEqual(['Later', ['a=1', 'b=2', 'c=3', 'd=4']]);
  });

  test('stays deleted against an older form that it never met', () => {
    const older = [firstRevision(lists, listOf(['z=9'], { savedAt: 500 }))];
    expect(valueIn(lists, merge(older, write(lists, start, undefined)))).toBeUndefined();
  });

  test('keeps a row that it has twice', () => {
    const { value } = mergeEdits(lists, START, listOf(['a=1', 'a=1']), listOf(['a=1', 'd=4']));
    expect(rowsOf(value)).toEqual(['a=1', 'a=1', 'd=4']);
  });
});

test('an erased pupil is in no revision, whenever the erasure is heard of', () =>
  check(
    fc.property(steps('enrol', 'enrol', 'rename'), (script) => {
      const [a, b] = play(schoolClasses, CLASS, script, editClass).devices;
      const scrub = (history) => withoutErased(schoolClasses, history, new Set(['p1']));
      const text = (history) => JSON.stringify(toStored(schoolClasses, scrub(history)));
      expect(text(merge(scrub(a), b))).toBe(text(merge(a, b)));
      expect(text(merge(a, b))).not.toContain('"p1"');
    }),
  ));
