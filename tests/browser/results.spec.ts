// What results count towards, and that nothing has to be seen for it.
import {
  addBots,
  button,
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  joinRoom,
  main,
  readRecords,
  SHORT_MODE,
  SHORT_SETTINGS,
  startMatch,
  takeErrors,
  test,
  writeRecords,
} from './support';

const alone = (more = {}) => ({
  'usual-settings': { [SHORT_MODE]: { ...SHORT_SETTINGS, lanternNight: false } },
  'played-modes': [SHORT_MODE],
  ...more,
});

test('a result counts once, on top of the totals that were stored before', async ({
  openDevice,
}) => {
  const older = { played: 7, wins: 0, place: 2, score: 912, counted: 'x results', isNew: false };
  const page = await openDevice({
    at: '#/',
    preferences: alone({ 'alone-bests': { [`${SHORT_MODE} easy`]: older } }),
  });
  const bests = { ticks: 412, infections: 17, score: 76 };
  const value = { matchId: 'x', bests, before: bests };
  await writeRecords(page, [{ shelf: 'zombie-bests', key: 'classic', version: 1, value }]);
  await page.goto(`#/alone/${SHORT_MODE}`);
  await expectPhase(page, 'results');
  const expectTotals = async () => {
    await expect(page.locator('[data-best]')).toContainText(/score 912 · Won [01] of 8$/);
    await expect(page.locator('.figures-note')).toHaveText([/Best 41.2/, 'Best 17', 'Best 912']);
  };
  await expectTotals();
  await page.reload();
  await expectTotals();
});

test('a result is stored although nobody is looking', async ({ openDevice }) => {
  const [host, guest] = [await openDevice(), await openDevice({ name: 'Guest' })];
  await joinRoom(guest, await createRoom(host, SHORT_MODE));
  await changeSettings(host, SHORT_SETTINGS);
  await startMatch(host);
  await expectPhase(guest, /countdown|active/);
  await guest.goto('#/gallery');
  await expect.poll(() => readRecords(guest, 'results')).toHaveLength(1);
});

test('a game that is stopped before anyone scores has no winner, and the night still gets its finale', async ({
  openDevice,
}) => {
  const [host, guest] = [await openDevice({ at: '#/party' }), await openDevice({ name: 'Guest' })];
  await button(host, 'Begin the night').click();
  await expect(main(host)).not.toHaveAttribute('data-listing', 'pending');
  await joinRoom(guest, (await main(host).getAttribute('data-room'))!);
  await addBots(host, 1);
  await startMatch(host);
  await button(host, 'Room menu').click();
  await button(host, 'Finish now').click();
  await button(host.getByRole('dialog'), 'Finish now').click();
  await expect(guest.locator('.results')).toBeVisible();
  await expect(guest.locator('.podium, .confetti')).toHaveCount(0);
  await button(host, 'Go on').click();
  await expect(guest.locator('.announcer')).toContainText(/Nobody won|o winner/);
  await expect(host.locator('.announcer')).toHaveText(
    await guest.locator('.announcer').innerText(),
  );
  await expect
    .poll(() => guest.evaluate(() => JSON.stringify(localStorage)))
    .toContain('mascot:nobody-won:');
  await expect(guest.locator('.party .ranking-row')).toHaveCount(0);

  await button(host, 'End the night').click();
  await button(host.getByRole('dialog'), 'End the night').click();
  await expect(guest.locator('.finale')).toContainText('Nobody scored.');
  await expect(guest.locator('[data-award]')).toHaveCount(2);
  await checkScreen(guest, 'finale-without-points');
});

test('a screen that throws does not trap a saved run', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/' });
  await page.addInitScript(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name === 'class' && value.includes('pixel-canvas')) throw new Error('planted');
      setAttribute.call(this, name, value);
    };
  });
  await page.goto('#/alone/pixel-survivor');
  await page.reload();
  await expectPhase(page, 'character');
  await expect(page.getByText('Something went wrong on this screen')).toBeVisible();
  expect(takeErrors(page.context()).join()).toContain('planted');
  await checkScreen(page, 'broken-screen');
  await button(page, 'Make this move for me').click();
  await expectPhase(page, /path|boon/);
  await expect(page.locator('.sv-panel')).toBeVisible();
  takeErrors(page.context());
});
