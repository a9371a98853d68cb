import { button, expect, expectPhase, expectPlayers, joinRoom, main } from '../support';
import { readRecords, startMatch, writeRecords } from '../support';
import { choose, prompt } from '../support/words';
import { test } from './phones';

const SLOW = { timeout: 45_000 };

for (const [how, go, comeBack] of [
  ['sleeps', 'suspend', 'resume'],
  ['loses its network', 'unplug', 'plugIn'],
]) {
  test(`a lesson waits for a laptop that ${how} past a deadline @long`, async ({ openPhone }) => {
    test.slow();
    const [laptop, ...pupils] = [await openPhone(), await openPhone(), await openPhone()];
    const roster = ['Ada', 'Bo'].map((name) => ({ id: name, name }));
    const settings = { answers: 'pick', ownerPaced: true, seconds: 15 };
    const value = { id: '7b', name: '7b', roster, lists: [], settings, room: null };
    await laptop.goto('#/');
    await writeRecords(laptop, [{ shelf: 'classes', key: '7b', version: 1, value }]);
    await laptop.goto('#/classes/7b');
    await button(laptop, 'Start a lesson').click();
    await expect(main(laptop)).toHaveAttribute('data-listing', 'listed');
    for (const [at, pupil] of pupils.entries()) {
      await joinRoom(pupil, (await main(laptop).getAttribute('data-room'))!);
      await button(pupil, roster[at].name).click();
      await button(pupil, `I am ${roster[at].name}`).click();
    }
    await expectPlayers(laptop, 2);
    await startMatch(laptop);
    await choose(pupils[0], true);
    const asked = await prompt(pupils[1]);

    laptop[go]();
    await expect(pupils[1].locator('[data-banner=teacher-away]')).toBeVisible();
    await pupils[1].waitForTimeout(settings.seconds * 1000);
    laptop[comeBack]();
    await expect(main(pupils[1])).not.toHaveAttribute('data-paused', SLOW);
    expect(await choose(pupils[1], true)).toBe(asked);
    await expectPhase(laptop, 'reveal');
    for (const pupil of pupils) await expect(main(pupil)).toHaveAttribute('data-role', 'guest');
    await expect.poll(() => readRecords(laptop, 'word-reports')).toHaveLength(1);
    await laptop.goto(`#/classes/game/${await main(laptop).getAttribute('data-match')}`);
    await expect(laptop.locator('.report-grid tbody tr')).toHaveText([/100 %/, /100 %/]);
  });
}
