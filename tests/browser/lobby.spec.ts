import {
  addBots,
  button,
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  expectPlayers,
  inRoomMenu,
  inSettings,
  joinRoom,
  LONG_NAME,
  main,
  member,
  openMember,
  secondTab,
  startMatch,
  test,
} from './support';

const MOST_CONTROLS = 18;
const MARKUP = '<img src=x onerror=alert(1)>';

test('the owner sets the table, and names stay text', async ({ openDevice, server }) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const host = await openDevice({ name: LONG_NAME, context: { permissions } });
  const code = await createRoom(host, 'pixel-battle');
  await expect(button(host, 'Start')).toBeDisabled();
  await expect(button(host, 'Start')).toHaveAccessibleDescription(/2 more players/);
  await expect(host.locator('.lobby .how-to li')).toHaveCount(3);
  const controls = host.locator('main :is(a, button, input, select, textarea, summary):visible');
  await expect(button(host, 'Room menu')).toBeVisible();
  expect(await controls.count()).toBeLessThanOrEqual(MOST_CONTROLS);
  for (const name of ['Pair a device', 'Add bot', 'Change game', 'Settings', 'Start'])
    await expect(button(host, name)).toBeInViewport({ ratio: 1 });
  await checkScreen(host, 'lobby-owner');
  await button(host, 'Copy link').click();
  const link = await host.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${server.lanUrl}#/join/${code}`);

  const guest = await openDevice({ at: '#/', name: MARKUP, language: 'de' });
  await guest.getByLabel('Raumcode').fill(` ${code.toLowerCase()} `);
  await guest.keyboard.press('Enter');
  await expect(member(host, MARKUP)).toBeVisible();
  await expect(host.locator('img')).toHaveCount(0);
  await expect(button(guest, 'Start')).toHaveCount(0);
  await checkScreen(guest, 'lobby-guest-de');

  await host.getByLabel('Bot level').selectOption('hard');
  await addBots(host, 1);
  await expect(member(guest, 'Bit')).toContainText(/Bot.*Schwer/);
  await expect(button(host, 'Start')).toBeEnabled();
  await button(host, 'Remove Bit').click();
  await inRoomMenu(guest, () => guest.getByLabel('Nur zuschauen').click());
  await expectPlayers(host, 1);
  await expect(host.getByRole('list', { name: 'Watching' })).toContainText(MARKUP);
  await inRoomMenu(guest, () => guest.getByLabel('Nur zuschauen').click());

  await openMember(host, MARKUP);
  await host.getByLabel('Name', { exact: true }).fill('Grace');
  await checkScreen(host, 'lobby-member');
  await button(host, 'Rename').click();
  await expect(member(guest, 'Grace')).toContainText('Du');

  await button(host, 'Change game').click();
  await checkScreen(host, 'lobby-picker');
  await host.locator('[data-family=zombie-pixel]').click();
  await button(host, /^Lantern Night/).click();
  await expect(guest.locator('.game')).toContainText('Laternennacht');
  await changeSettings(host, { roundSeconds: 45 });
  const shown = guest.locator('.setting-summary');
  await expect(shown).toContainText('45 s');
  await inSettings(host, async () => {
    await host.getByLabel('Round time').fill('9999');
    await expect(host.getByRole('alert')).toContainText('from 5 to 300');
    await host.getByLabel('Round time').blur();
    await expect(shown).toContainText('300 s');
    await checkScreen(host, 'lobby-settings');
  });
  await inRoomMenu(host, () => checkScreen(host, 'lobby-menu'));

  await openMember(host, 'Grace');
  await button(host, 'Make owner').click();
  await expect(button(guest, 'Start')).toBeEnabled();
  await expect(button(host, 'Start')).toHaveCount(0);
});

test('in a match the owner pauses, gives a seat away and ends it; anyone hides anyone', async ({
  openDevice,
}) => {
  const host = await openDevice({ name: 'Ada' });
  const guest = await openDevice({ name: 'Grace' });
  const code = await createRoom(host, 'copy-cat');
  await joinRoom(guest, code);
  await changeSettings(host, { drawSeconds: 120 });
  await startMatch(host);
  await expect(guest.locator('[data-announcement]')).not.toBeEmpty();

  await button(host, 'Room menu').click();
  await checkScreen(host, 'room-menu');
  await button(host, 'Pause').click();
  await expect(guest.getByText('Ada has paused the game.')).toBeVisible();
  await button(guest, 'Room menu').click();
  await openMember(guest, 'Ada');
  await guest.getByLabel('Hide their drawings').check();
  await expect(guest.getByText('Player has paused the game.')).toBeAttached();

  await guest.close();
  const installed = await openDevice({ name: 'Newcomer' });
  await joinRoom(installed, code);
  await expect(installed.locator('.top-title')).toContainText('Watching');
  await button(host, 'Room menu').click();
  await expect(member(host, 'Grace')).toContainText('Away');
  await openMember(host, 'Grace');
  await host.locator('.member-choice').click();
  await expect(installed.locator('.top-title')).toContainText(code);

  await button(host, 'End the match').click();
  await host
    .getByRole('dialog', { name: 'End the match?' })
    .getByText('End the match', { exact: true })
    .click();
  await expectPhase([host, installed], 'lobby');
  await expect(member(installed, 'Grace')).toContainText('You');
  await expect(host.getByText('It ended without a result.')).toBeVisible();
  await expect(host.locator('.lobby .how-to')).toHaveCount(0);
});

test('a second tab says so and takes over, for a guest and for the host', async ({
  openDevice,
}) => {
  // Plain http, where browsers offer no Web Locks.
  const host = await openDevice({ lan: true });
  const guest = await openDevice({ lan: true });
  await joinRoom(guest, await createRoom(host, 'pixel-battle'));

  for (const [first, role] of [
    [guest, 'guest'],
    [host, 'host'],
  ] as const) {
    const second = await secondTab(first);
    await expect(main(second)).toHaveAttribute('data-failure', 'other-tab');
    await expectPhase(first, 'lobby');
    await button(second, 'Take over here').click();
    await expect(main(second)).toHaveAttribute('data-role', role);
    await expect(main(first)).toHaveAttribute('data-failure', 'other-tab');
    await expect(second.locator('.member[data-presence="here"]')).toHaveCount(2);
    await expectPlayers(second, 2);
  }
});

test('a big screen shows its controls only while somebody is at it', async ({ openDevice }) => {
  const tv = await openDevice({ at: '#/tv', size: 'tv', context: { hasTouch: true } });
  await tv.clock.install();
  await button(tv, 'Open a room on this screen').dispatchEvent('click');
  await expect(button(tv, 'Add bot')).toHaveCSS('opacity', '0');
  const inSight = () =>
    tv
      .locator('main :is(.btn, select)')
      .evaluateAll(
        (all) => all.filter((one) => one.checkVisibility({ opacityProperty: true })).length,
      );
  await expect.poll(inSight).toBe(0);
  if (process.env.SCREENSHOTS) await tv.screenshot({ path: 'test-results/screens/tv-quiet.png' });

  await button(tv, 'Add bot').tap();
  await expect(button(tv, 'Add bot')).toHaveCSS('opacity', '1');
  await tv.clock.fastForward(5000);
  await expect.poll(inSight).toBe(0);
  await expectPlayers(tv, 0);

  await tv.mouse.move(900, 500);
  await expect.poll(inSight).toBeGreaterThan(5);
  await tv.clock.fastForward(5000);
  await expect.poll(inSight).toBe(0);
  await button(tv, 'Add bot').press('Enter');
  await expectPlayers(tv, 1);
  await expect.poll(inSight).toBeGreaterThan(5);
});
