import { expect, type Page } from '../support';
import { testWithPage } from '../support/test-page';

const test = testWithPage(import.meta.dirname).extend<{ rigPage: Page }>({
  rigPage: async ({ openDevice }, use) => {
    const page = await openDevice({ at: './', preferences: { muted: false, music: true } });
    await page.waitForFunction(() => 'rig' in window);
    await use(page);
  },
});

test('every piece has a good level and a clean seam or end', async ({ rigPage: page }) => {
  const pieces = await page.evaluate(async () => {
    const pieces = [];
    const note = (name, samples, faults) =>
      pieces.push({
        name,
        rms: rig.rms(samples),
        peak: rig.peak(samples),
        faults: [...rig.levelFaults(samples), ...faults],
      });
    for (const [name, score] of Object.entries(rig.loops)) {
      const [loop, once] = await Promise.all([rig.renderLoop(score), rig.renderOnce(score)]);
      const length = Math.round(rig.secondsIn(score) * loop.sampleRate);
      const [looped, single] = [loop.getChannelData(0), once.getChannelData(0)];
      const seam = rig.seamFaults(looped, single, length, loop.sampleRate);
      note(name, looped, [...seam, ...rig.endFaults(single)]);
    }
    for (const [name, score] of Object.entries(rig.stingers)) {
      const buffer = await rig.renderStinger(score);
      const samples = buffer.getChannelData(0);
      const beforeTail = samples.subarray(0, rig.secondsIn(score) * buffer.sampleRate);
      note(name, beforeTail, rig.endFaults(samples));
    }
    return pieces;
  });
  expect(pieces).toHaveLength(15);
  expect(pieces.filter(({ faults }) => faults.length > 0)).toEqual([]);
});

test('each of those checks fails on a spoiled piece', async ({ rigPage: page }) => {
  const found = await page.evaluate(async () => {
    const score = { ...rig.loops.lobby, sections: rig.loops.lobby.sections.slice(1, 2) };
    const buffer = await rig.renderLoop(score);
    const loop = buffer.getChannelData(0);
    const once = (await rig.renderOnce(score)).getChannelData(0);
    const seam = (samples) => rig.seamFaults(samples, once, loop.length, buffer.sampleRate);
    return {
      sound: [...rig.levelFaults(loop), ...seam(loop), ...rig.endFaults(once)],
      quiet: rig.levelFaults(loop.map((x) => x / 4)),
      loud: rig.levelFaults(loop.map((x) => Math.sign(x) * 0.03)),
      peak: rig.levelFaults(loop.with(999, 1)),
      dc: rig.levelFaults(loop.map((x) => x + 0.001)),
      length: seam(loop.subarray(0, -1)),
      jump: seam(loop.map((x, at) => (at > loop.length - 500 ? x + 0.02 : x))),
      gap: seam(loop.slice().fill(0, -500)),
      tail: seam(once.subarray(0, loop.length)),
      cut: rig.endFaults(loop),
    };
  });
  const { sound, ...spoiled } = found;
  expect(sound).toEqual([]);
  for (const [fault, faults] of Object.entries(spoiled)) expect(faults).toContain(fault);
});

test('a stinger ducks the loop, which comes back and later fades out', async ({
  rigPage: page,
}) => {
  const levels = await page.evaluate(async () => {
    const context = new OfflineAudioContext(1, 8 * 8000, 8000);
    const [steady, silent] = [1, 0].map((level) => {
      const buffer = context.createBuffer(1, 8000, 8000);
      buffer.getChannelData(0).fill(level);
      return buffer;
    });
    const mixer = new rig.Mixer(context);
    const at = (seconds, act) => context.suspend(seconds).then(() => (act(), context.resume()));
    mixer.fadeInLoop(rig.loops.lobby, steady, 0);
    at(1.5, () => mixer.playStinger(rig.stingers.drumroll, silent));
    at(6, () => mixer.fadeOutLoop());
    const samples = (await context.startRendering()).getChannelData(0);
    return [0, 1.4, 2, 4.4, 5.9, 6.2, 7.9].map((s) => Math.round(samples[s * 8000] * 20) / 20);
  });
  expect(levels).toEqual([0, 1, 0.15, 0.15, 1, 0.35, 0]);
});

test('one loop plays, tightens on the beat, and stops while it should not be heard', async ({
  rigPage: page,
}) => {
  const expectSounding = (...names) =>
    expect.poll(() => page.evaluate(() => rig.sounding())).toEqual(names);
  await page.evaluate(() => ['lobby', 'duel', 'duel'].forEach((name) => rig.playLoop(name)));
  await page.mouse.click(9, 9);
  await expectSounding('duel');

  await page.waitForFunction(() => rig.runningAudio.value.currentTime > rig.started[0].at);
  await page.evaluate(() => rig.playLoop('duel', { isTight: true }));
  await expectSounding('duel-tight');
  const { played, skipped } = await page.evaluate(() => {
    const [calm, tight] = rig.started;
    return {
      played: (tight.at - calm.at) / rig.secondsPerBeat(rig.loops.duel),
      skipped: tight.offset / rig.secondsPerBeat(rig.loops['duel-tight']),
    };
  });
  expect(played).toBeCloseTo(Math.max(1, Math.round(played)));
  expect(skipped).toBeCloseTo(played);

  await page.evaluate(() => rig.playLoop('lobby', { isTight: true }));
  await expectSounding('lobby');
  const silencers = [
    (is) => void (rig.muted.value = is),
    (is) => void (rig.musicOn.value = !is),
    (is) => rig.setHidden(is),
    (is) => (is ? rig.started[0].source.context.suspend() : void dispatchEvent(new Event('click'))),
  ];
  for (const silence of silencers) {
    await page.evaluate(silence, true);
    await expectSounding();
    await page.evaluate(() => rig.playStinger('title'));
    await page.evaluate(silence, false);
    await expectSounding('lobby');
  }

  await page.evaluate(() => rig.playStinger('drumroll'));
  await expectSounding('lobby', 'drumroll');
  await page.evaluate(() => (rig.playStinger('champion'), rig.playLoop(null)));
  await expectSounding('champion');
  expect(await page.evaluate(() => rig.history())).toEqual([
    'duel',
    'duel-tight',
    ...Array(5).fill('lobby'),
    'drumroll',
    'champion',
  ]);
});

test('time is short in the last ten seconds or quarter of a timer', async ({ rigPage: page }) => {
  const minute = { endsAt: 60_000, totalMs: 60_000 };
  const brief = { endsAt: 20_000 };
  for (const [time, timers, isShort] of [
    [50_000, [minute, minute], true],
    [49_000, [minute], false],
    [55_000, [minute, { ...minute, quiet: true }], true],
    [55_000, [{ ...minute, quiet: true }], false],
    [59_000, [minute], true],
    [0, [brief], false],
    [15_000, [brief], true],
    [14_000, [brief], false],
    [19_000, [brief], true],
    [19_000, [], false],
  ]) {
    await page.evaluate(([time, timers]) => rig.showTimers(time, timers), [time, timers]);
    await expect.poll(() => page.evaluate(() => rig.isTimeShort.value)).toBe(isShort);
  }
});
