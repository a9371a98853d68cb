import {
  addBots,
  button,
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  expectPlayers,
  holdingStill,
  inSettings,
  joinRoom,
  LONG_NAME,
  main,
  member,
  openMember,
  pickGame,
  SIZES,
  startMatch,
  submitPicture,
  test,
  type Page,
} from './support';

const SHORT_ROUND = { players: 4, roundSeconds: 5, countdownSeconds: 1, resultsSeconds: 3 };
const FIRST_ZOMBIE = {
  'played-modes': ['zombie-pixel'],
  'usual-settings': { 'zombie-pixel': { personFirst: true, roundSeconds: 300 } },
};
const SMALL_SCREENS = [SIZES.smallPhone, SIZES.largeText, SIZES.smallLandscape, SIZES.phone];
const BRISK_BATTLE = {
  prompts: 1,
  drawSeconds: 120,
  maxRounds: 1,
  voteSeconds: 3,
  finaleSeconds: 5,
  countdownSeconds: 1,
};

test('a big screen opens a room, owns it without a seat, and hides its code', async ({
  openDevice,
}) => {
  const tv = await openDevice({ at: '#/tv', size: 'tv' });
  await button(tv, 'Open a room on this screen').click();
  await expectPlayers(tv, 0);
  const code = (await main(tv).getAttribute('data-room'))!;
  await expect(tv).toHaveURL(new RegExp(`#/tv/${code}$`));
  await expect(tv.locator('.tv-join .room-code')).toHaveText(code);

  // The same browser can hold a seat as well.
  const laptop = await tv.context().newPage();
  await joinRoom(laptop, code);
  const phone = await openDevice({ name: LONG_NAME });
  await joinRoom(phone, code);
  await expectPlayers(tv, 2);
  await addBots(tv, 3);
  await button(phone, 'Send a reaction').click();
  await button(phone, 'On fire').click();
  await expect(tv.locator('[data-reaction="4"]')).toContainText(LONG_NAME);
  await checkScreen(tv, 'tv-lobby');

  await startMatch(tv);
  await expect(tv.locator('.tv-rail').getByRole('img', { name: /QR code/ })).toBeVisible();
  await checkScreen(tv, 'tv-match');
  await button(tv, 'Leave the room').click();
  await expect(tv.getByRole('dialog')).toContainText('becomes its owner');
  await button(tv, 'Cancel').click();
  await button(tv, 'Hide the code').click();
  await tv.reload();
  await button(tv, 'Room menu').click();
  await expectPlayers(tv, 5);
  expect(await tv.locator('body').innerText()).not.toContain(code);
  await expect(tv.getByRole('img', { name: /QR code/ })).toHaveCount(0);

  await openMember(tv, LONG_NAME);
  await button(tv, 'Make owner').click();
  await button(phone, 'Room menu').click();
  await expect(button(phone, 'Pause')).toBeVisible();
});

test('a big screen joins a room and shows a crowd', async ({ openDevice }) => {
  const host = await openDevice();
  const tv = await openDevice({ size: 'tv', language: 'de' });
  await joinRoom(tv, await createRoom(host, 'pixel-battle'), 'tv');
  await expect(member(host, 'Big screen')).toBeVisible();
  await expectPlayers(host, 1);
  await expect(button(tv, 'Start')).toHaveCount(0);
  await addBots(host, 12);
  await expectPlayers(tv, 13);
  await checkScreen(tv, 'tv-crowd-de');
});

test('a big screen that owns a party night shows its players under a long table', async ({
  openDevice,
}) => {
  const tv = await openDevice({ at: '#/tv', size: 'tv' });
  await button(tv, 'Open a room on this screen').click();
  await expectPlayers(tv, 0);
  await joinRoom(
    await openDevice({ name: LONG_NAME }),
    (await main(tv).getAttribute('data-room'))!,
  );
  await button(tv, 'Party night').click();
  await plan(tv, ['zombie-pixel', 'pixel-battle']);
  await button(tv, 'Begin the night').click();
  await expect(main(tv)).toHaveAttribute('data-mode', 'zombie-pixel');
  await addBots(tv, 9);
  await button(tv, 'Settings').click();
  await changeSettings(tv, { ...SHORT_ROUND, players: 10 });
  await tv.keyboard.press('Escape');
  await startMatch(tv);
  await button(tv, 'Skip').click();
  await expect(tv.locator('.party .ranking-row')).toHaveCount(6);
  await checkScreen(tv, 'tv-owner-standings', { everySize: true });
  for (const last of ['.ranking li', '[aria-label=Players] [data-member]']) {
    await expect(tv.locator(last).last()).toBeInViewport({ ratio: 0.95 });
  }
});

test('a suggested night follows those who come, shows its rules, and tells a latecomer their turn', async ({
  openDevice,
}) => {
  const host = await openDevice({ at: '#/party' });
  const games = host.locator('.playlist li');
  await expect(host.locator('.queue')).toContainText(/Pixel Telephone\s*\d+ min/);
  await button(host, '30').click();
  await expect(host.locator('.planner-foot')).toContainText(/games, about (2[6-9]|3[0-2]) min/);
  await checkScreen(host, 'party-plan');
  await button(host, 'Begin the night').click();
  await expect(games.filter({ hasText: 'Pixel Telephone' })).toHaveCount(1);
  const code = (await main(host).getAttribute('data-room'))!;

  // Telephone is not for two.
  await joinRoom(await openDevice({ name: 'Ada' }), code);
  await expect(games.filter({ hasText: 'Pixel Telephone' })).toHaveCount(0);
  const guest = await openDevice({ name: 'Mia', language: 'de' });
  await joinRoom(guest, code);
  await expect(games.filter({ hasText: 'Pixel Telephone' })).toHaveCount(1);
  await checkScreen(host, 'party-following');

  await button(host, 'Start').click();
  await expect(guest.locator('.title-card .how-to li')).toHaveCount(3);
  await checkScreen(guest, 'party-title', { fitsAt: SMALL_SCREENS });
  await button(host, 'Skip').click();
  await expectPhase(host, 'writing');
  const late = await openDevice({ name: 'Leo' });
  await joinRoom(late, code);
  await expect(late.locator('[data-banner=seat-wait]')).toContainText('from the next round');
  await checkScreen(late, 'party-latecomer');
});

test('the remote brings its own prompts, locks the room and hands itself over', async ({
  openDevice,
}) => {
  const tv = await openDevice({ at: '#/tv', size: 'tv' });
  await button(tv, 'Open a room on this screen').click();
  await expectPlayers(tv, 0);
  const [sofa, guest] = [await openDevice({ name: 'Ada' }), await openDevice({ name: 'Mia' })];
  for (const page of [sofa, guest])
    await joinRoom(page, (await main(tv).getAttribute('data-room'))!);
  await inSettings(sofa, async () => {
    await button(sofa, 'Your own prompts').click();
    await sofa.getByLabel('Paste prompts').fill('a dancing fridge\na shy volcano');
    await button(sofa, 'Use these prompts (2)').click();
  });
  await expect(guest.getByText('2 prompts')).toBeVisible();
  await button(sofa, 'Room menu').click();
  await expect(sofa.getByRole('dialog')).toContainText('pick your name on the big screen');
  await openMember(tv, 'Ada');
  await button(tv, 'Trust with the room').click();
  await sofa.getByText('Lock the room', { exact: true }).click();
  await expect(tv.getByText('Locked')).toBeVisible();
  await sofa.keyboard.press('Escape');
  await openMember(sofa, 'Mia');
  await checkScreen(sofa, 'remote-member');
  await button(sofa, 'Hand over the remote').click();
  await expect(button(guest, 'Start')).toBeVisible();
  await expect(button(sofa, 'Start')).toHaveCount(0);
});

test('someone who is out alone skips to the results', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/alone/zombie-pixel', preferences: FIRST_ZOMBIE });
  await expect(button(page, 'Skip ahead')).toBeVisible({ timeout: 30_000 });
  await checkScreen(page, 'skip-ahead');
  await button(page, 'Skip ahead').click();
  await expectPhase(page, 'results');
});

async function plan(page: Page, games: string[]) {
  const queue = page.locator('.queue li');
  await expect(queue).not.toHaveCount(0);
  for (let left = await queue.count(); left > 0; left--)
    await queue.locator('button').last().click();
  for (const game of games) {
    await button(page, 'Add a game').click();
    await pickGame(page, game);
  }
}

/** Runs in the page. */
function countLoops() {
  const { start } = AudioBufferSourceNode.prototype;
  window.loops = 0;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.loop && this.context instanceof AudioContext) window.loops++;
    start.apply(this, args);
  };
}

const totals = (page: Page) => page.locator('.party .ranking-score b').allTextContents();

test('a whole evening, run from the sofa, with a big screen and four phones @long', async ({
  openDevice,
}) => {
  const preferences = { muted: false, music: true };
  const tv = await openDevice({ size: 'tv', preferences });
  await tv.addInitScript(countLoops);
  await tv.goto('#/tv');
  await button(tv, 'Open a room on this screen').click();
  await expectPlayers(tv, 0);
  const code = (await main(tv).getAttribute('data-room'))!;
  const phones = [];
  for (const name of ['Ada', LONG_NAME, 'Mia', 'Leo']) {
    phones.push(await openDevice({ name, preferences }));
    await phones.at(-1).addInitScript(countLoops);
    await joinRoom(phones.at(-1), code);
  }
  const [sofa, guest, third] = phones;
  const look = async (name: string, phone = guest) => {
    await checkScreen(tv, `evening-${name}-tv`);
    await checkScreen(phone, `evening-${name}`);
  };
  await expect(tv.getByText('Ada can start from their phone.')).toBeVisible();
  await expect(button(guest, 'Start')).toHaveCount(0);

  await button(sofa, 'Party night').click();
  await checkScreen(sofa, 'party-planner');
  await plan(sofa, ['pixel-battle', 'zombie-pixel', 'pixel-guesser']);
  await button(sofa, 'Move Zombie Pixel up').click();
  await button(sofa, 'Begin the night').click();
  await expect(main(sofa)).toHaveAttribute('data-mode', 'zombie-pixel');
  await button(sofa, 'Teams').click();
  await button(sofa, '2').click();
  await expect(tv.locator('.party [data-team]')).toHaveCount(2);
  await look('teams', sofa);
  await button(sofa, 'None').click();
  await button(sofa, 'Done').click();
  await addBots(sofa, 1);
  await changeSettings(sofa, { ...SHORT_ROUND, players: 5, resultsSeconds: 30 });

  await button(sofa, 'Start').click();
  await holdingStill(async () => {
    await expect(tv.locator('.title-card')).toContainText('Game 1 of 3');
    await look('title');
  });
  // If the zombie happens to catch nobody, all are level and there is nothing to reveal.
  const firstShown = await tv.waitForFunction(
    () => ['[data-reveal]', '.results'].find((part) => document.querySelector(part)),
    null,
    { timeout: 90_000 },
  );
  const wasRevealed = (await firstShown.jsonValue()) === '[data-reveal]';
  await holdingStill(() => look('reveal'));
  await button(sofa, 'Go on').click();
  await expect(guest.getByText('Game 2 of 3')).toBeVisible();
  const standings = await totals(guest);
  expect([standings.length, standings[0]]).toEqual([4, '10']);
  if (!wasRevealed)
    expect(standings, 'only a level game has no reveal').toEqual(Array(4).fill('10'));
  await guest.getByLabel('Say something').fill('Revenge!');
  await guest.keyboard.press('Enter');
  await expect(tv.locator('.chat-ticker')).toContainText('Revenge!');
  await look('standings');

  expect(await tv.evaluate(() => window.loops)).toBeGreaterThan(0);
  expect(await sofa.evaluate(() => window.loops)).toBe(0);

  // The screen goes, a phone takes the room over, and the screen comes back as a guest.
  await tv.goto('about:blank');
  await expect
    .poll(async () => Promise.all(phones.map((page) => main(page).getAttribute('data-role'))))
    .toContain('host');
  await joinRoom(tv, code, 'tv');
  await expect.poll(() => totals(tv)).toEqual(standings);
  await expect(third.getByRole('log')).toContainText('Revenge!');

  await button(sofa, 'Games').click();
  await button(sofa, 'Remove Pixel Guesser').click();
  await button(sofa, 'Play these').click();
  await expect(sofa.getByRole('dialog')).toHaveCount(0);
  await changeSettings(sofa, BRISK_BATTLE);
  await button(sofa, 'Start').click();
  await expect(tv.locator('.title-card')).toContainText('Game 2 of 2');
  await button(sofa, 'Skip').click();
  await button(sofa, 'Room menu').click();
  await button(sofa, 'Pause').click();
  await expect(tv.locator('.curtain')).toContainText('Ada has paused the game.');
  await expect(tv.locator('.curtain .room-code')).toHaveText(code);
  await expect(guest.locator('.curtain .ranking-row')).toHaveCount(4);
  await look('pause');
  await button(sofa, 'Resume').click();
  await expectPhase(phones, 'drawing');
  for (const page of phones) await drawPicture(page);
  for (const page of phones) await submitPicture(page);
  await button(sofa, 'Go on').click({ timeout: 90_000 });

  for (const page of [guest, tv])
    await expect(page.locator('[data-champion]')).toContainText(/Ada|Wolfgang|Mia|Leo/);
  await expect(tv.locator('[data-award]')).toHaveCount(4);
  await expect(tv.locator('.finale-pictures li')).not.toHaveCount(0);
  await look('finale');
  const download = guest.waitForEvent('download');
  await button(guest, 'Keep the poster').click();
  const poster = await download;
  expect(poster.suggestedFilename()).toBe('pixel-parlor-party-night.png');
  if (process.env.SCREENSHOTS) await poster.saveAs('test-results/screens/evening-poster.png');
  await button(sofa, 'Back to single games').click();
  await expect(tv.locator('.party, .finale')).toHaveCount(0);
  await expectPhase(tv, 'lobby');
});
