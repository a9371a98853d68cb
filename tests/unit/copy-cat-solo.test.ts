import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { deal, GRADED } from '../../src/modes/copy-cat-solo/deck';
import { bestOf, streaksOf } from '../../src/modes/copy-cat-solo/history';
import { mode } from '../../src/modes/copy-cat-solo/mode';
import { LEVELS } from '../../src/modes/copy-cat-solo/settings';
import { complexityOf } from '../../src/pixels/compare';
import { SPRITES } from '../../src/pixels/sprites';
import { blob, spoiled, submit, wait } from './pictures';
import { runToPhase, startMatch } from './table';

test('it starts at once, the phases take their specified times, and the result waits', async () => {
  const match = await startMatch(mode);
  runToPhase(match, 'drawing');
  expect(match.now).toBe(5000);
  runToPhase(match, 'copycat-result');
  expect([match.now, match.nextAt(), match.isOver]).toEqual([5000 + 30_000 + 2000, null, false]);
  match.act(0, { type: 'finish' });
  expect(match.isOver).toBe(true);
});

test('each round adds to the record, and "again" deals a new picture', async () => {
  const match = await startMatch(mode, { settings: { level: 'hard' } });
  const references = [16, 0].map((mistakes) => {
    const { picture } = match.view(0).reference;
    expect(match.act(0, { type: 'again' })).toEqual({ reason: 'late' });
    runToPhase(match, 'drawing');
    expect(JSON.stringify(match.view(0))).not.toContain(picture);
    wait(match, 4000);
    match.act(0, submit(spoiled(picture, mistakes)));
    expect(match.act(0, { type: 'again' })).toBeNull();
    return picture;
  });
  expect(references[0]).not.toBe(references[1]);
  expect(match.record(0)).toMatchObject([
    { accuracy: 75, tookMs: 4000, level: 'hard' },
    { accuracy: 100, picture: references[1] },
  ]);
});

test('the levels are thirds of the library by complexity', () => {
  const [easy, normal, hard] = LEVELS.map((level) =>
    GRADED.filter((graded) => graded.level === level).map(({ sprite }) =>
      complexityOf(sprite.picture),
    ),
  );
  for (const third of [easy, normal, hard])
    expect(Math.abs(third.length - SPRITES.length / 3)).toBeLessThan(1);
  expect(Math.max(...easy)).toBeLessThanOrEqual(Math.min(...normal));
  expect(Math.max(...normal)).toBeLessThanOrEqual(Math.min(...hard));
});

test.each(LEVELS)(
  '%s deals its own pictures first, and the whole library before a repeat',
  (level) => {
    const random = Random.from(level);
    const ctx = { deal: (pool) => [random.pick(pool)] };
    let seen = [];
    const dealt = SPRITES.map(() => {
      const next = deal(seen, level, ctx);
      seen = next.seen;
      return next;
    });
    expect(new Set(dealt.map(({ sprite }) => sprite.id)).size).toBe(SPRITES.length);
    const own = GRADED.filter((graded) => graded.level === level).length;
    expect(dealt.findIndex((graded) => graded.level !== level)).toBe(own);
    expect(deal(seen, level, ctx)).toMatchObject({ level, seen: [expect.any(String)] });
  },
);

test('what a device has seen carries into its next match', async () => {
  const [last, ...others] = SPRITES;
  const match = await startMatch(mode, { attachment: others.map(({ id }) => id) });
  expect(match.view(0).reference.picture).toBe(last.picture);
});

test('a streak is rounds in a row with 80% or more', () => {
  const scores = [80, 100, 90, 79.7, 85].map((accuracy) => ({ accuracy, picture: blob(9) }));
  expect(streaksOf(scores)).toEqual({ current: 1, longest: 3 });
});

test('a round in which nothing was drawn neither breaks a streak nor adds to it', () => {
  const [good, blank] = [
    { accuracy: 90, picture: blob(9) },
    { accuracy: 0, picture: blob(0) },
  ];
  expect(streaksOf([good, blank, good, blank])).toEqual({ current: 2, longest: 2 });
});

test('bests are kept apart by level and scoring, and the faster of two equals stands', () => {
  const score = (level, strict, accuracy, tookMs) => ({
    level,
    strict,
    accuracy,
    tookMs,
    picture: blob(9),
  });
  const scores = [
    score('easy', false, 90, 9000),
    score('easy', false, 90, 8000),
    score('easy', true, 95, 1),
    score('hard', false, 99, 1),
  ];
  expect(bestOf(scores, 'easy', false)).toBe(scores[1]);
  expect(bestOf(scores, 'normal', false)).toBeUndefined();
});
