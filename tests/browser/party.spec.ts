import {
  addBots,
  button,
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  expectPlayers,
  joinRoom,
  LONG_NAME,
  main,
  member,
  openMember,
  startMatch,
  test,
  type Page,
} from './support';

const SHORT_ROUND = { players: 4, roundSeconds: 5, countdownSeconds: 1, resultsSeconds: 3 };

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
  for (let left = 4; left > 0; left--) await tv.locator('.queue li button').last().click();
  for (const game of [/Zombie Pixel/, /Pixel Battle/]) {
    await button(tv, 'Add a game').click();
    await tv.locator('button.mode-tile', { hasText: game }).click();
  }
  await button(tv, 'Begin the night').click();
  await expect(main(tv)).toHaveAttribute('data-mode', 'zombie-pixel');
  await addBots(tv, 9);
  await button(tv, 'Settings').click();
  await changeSettings(tv, { ...SHORT_ROUND, players: 10 });
  await tv.keyboard.press('Escape');
  await startMatch(tv);
  await expect(tv.locator('.party .ranking-row')).toHaveCount(8);
  await checkScreen(tv, 'tv-owner-standings', { everySize: true });
  for (const last of ['.ranking li', '[aria-label=Players] .member']) {
    await expect(tv.locator(last).last()).toBeInViewport({ ratio: 0.95 });
  }
});

const totals = (page: Page) => page.locator('.party .ranking-score b').allTextContents();

test('a party night counts points across a handover and crowns a champion', async ({
  openDevice,
}) => {
  const host = await openDevice({ at: '#/party' });
  const queue = host.locator('.queue li');
  await expect(queue).toHaveCount(4);
  await expect(host.locator('.queue [data-mode-id="wheels"]')).toHaveCount(0);
  await host.getByLabel('Players tonight').fill('2');
  await expect(host.locator('.queue [data-mode-id="wheels"]')).toHaveCount(1);
  await checkScreen(host, 'party-planner');
  for (let left = 4; left > 0; left--)
    await button(host, /^Remove /)
      .first()
      .click();
  for (const game of [/Pixel Battle/, /Zombie Pixel/]) {
    await button(host, 'Add a game').click();
    await host.locator('button.mode-tile', { hasText: game }).click();
  }
  await button(host, 'Move Zombie Pixel up').click();
  await button(host, 'Begin the night').click();
  await expect(main(host)).toHaveAttribute('data-mode', 'zombie-pixel');

  const code = (await main(host).getAttribute('data-room'))!;
  const guest = await openDevice({ name: LONG_NAME });
  const tv = await openDevice({ size: 'tv' });
  await joinRoom(guest, code);
  await joinRoom(tv, code, 'tv');
  await addBots(host, 2);
  await changeSettings(host, SHORT_ROUND);
  await startMatch(host);
  for (const page of [guest, tv]) await expect(page.getByText('Game 2 of 2')).toBeVisible();
  await expect(main(guest)).toHaveAttribute('data-mode', 'pixel-battle');
  const standings = await totals(guest);
  expect(standings).toHaveLength(4);
  expect(standings[0]).toBe('10');
  await checkScreen(guest, 'party-standings');
  await checkScreen(tv, 'tv-standings');

  await button(host, 'Leave the room').click();
  await button(host, 'Leave').click();
  // The big screen takes over, and the only player left becomes the owner.
  await expect(main(tv)).toHaveAttribute('data-role', 'host');
  await expect(button(guest, 'Change game')).toBeVisible();
  expect(await totals(guest)).toEqual(standings);
  await button(guest, 'Change game').click();
  await button(guest, /Zombie Pixel/).click();
  await expect(main(guest)).toHaveAttribute('data-mode', 'zombie-pixel');
  await startMatch(guest);
  for (const page of [guest, tv])
    await expect(page.getByText(/Champions? of the night/)).toBeVisible();
  const best = await tv.locator('.podium-step span:last-child').first().textContent();
  expect(Number(best)).toBeGreaterThan(10);
  await checkScreen(guest, 'party-champion');
  await checkScreen(tv, 'tv-champion');
  await button(guest, 'Back to single games').click();
  await expect(tv.locator('.party')).toHaveCount(0);
  await expectPhase(tv, 'lobby');
});
