// What someone meets who follows a link into a room.
import {
  addBots,
  button,
  checkScreen,
  createRoom,
  doubleTap,
  expect,
  expectPhase,
  expectPlayers,
  joinRoom,
  main,
  member,
  openMember,
  playShortMatch,
  SHORT_MODE,
  test,
} from './support';

test('a guest names and draws themselves, talks, and sees the results again', async ({
  openDevice,
}) => {
  const host = await openDevice({ name: 'Mia', context: { hasTouch: true } });
  const guest = await openDevice({ name: 'Leo' });
  await joinRoom(guest, await createRoom(host, SHORT_MODE));
  const name = guest.getByLabel('Your name');
  await expect(name).toBeInViewport({ ratio: 1 });
  await expect(button(host, 'Add bot')).toBeInViewport({ ratio: 1 });
  await name.fill('Arschloch');
  await name.press('Enter');
  await expect(guest.getByText('filter does not let that through')).toBeVisible();
  await expect(name).toHaveValue('Leo');
  await name.fill('Mia');
  await name.press('Enter');

  const face = host.locator('[data-member="1"] .avatar');
  const generated = await face.innerHTML();
  await button(guest, 'Draw your avatar').click();
  await guest.locator('.pixel-canvas').click({ position: { x: 5, y: 5 } });
  await checkScreen(guest, 'avatar-editor');
  await guest.goBack();
  await expect.poll(() => face.innerHTML()).not.toBe(generated);
  await doubleTap(button(host, 'Add bot'));
  await expectPlayers(host, 3);

  await guest.getByLabel('Say something').fill('<i>hello</i>');
  await guest.keyboard.press('Enter');
  await expect(host.getByRole('log')).toHaveText(/Mia#1235\s+<i>hello<\/i>/);
  await checkScreen(guest, 'lobby-guest');
  await checkScreen(host, 'lobby-host');
  await openMember(host, 'Mia#1235');
  await host.getByLabel(/^Mute:/).check();
  await host.reload();
  await expect(member(host, 'Player#1235')).toBeVisible();
  await expect(host.locator('.chat-line')).toHaveCount(0);

  await playShortMatch(host, [guest]);
  await button(host, 'Keep this up').click();
  await expect(guest.getByText('The results stay up for now.')).toBeVisible();
  await checkScreen(host, 'results-held');
  await expect(guest.locator('.stage .player-name-tag')).not.toHaveCount(0);
  await expect(
    guest.locator('.stage .player-name:has(.badge:text("Bot")) .player-name-tag'),
  ).toHaveCount(0);
  await button(host, 'Go on').click();
  await expectPhase(guest, 'lobby');
  await guest.reload();
  await button(guest, 'See the results').click();
  await expect(guest.getByRole('dialog').locator('.player-name').first()).toBeVisible();
  await checkScreen(guest, 'last-results');
});

test('a host is asked before another game takes it from its guests', async ({ openDevice }) => {
  const [host, guest] = [await openDevice(), await openDevice()];
  const code = await createRoom(host, 'pixel-battle');
  await joinRoom(guest, code);
  await addBots(host, 1);
  await button(host, 'Start').click();
  await expect(main(host)).toHaveAttribute('data-match');
  await host.goto('#/alone/wheels');
  await host.getByRole('link', { name: 'Back to the room' }).click();
  await expect(main(host)).toHaveAttribute('data-room', code);
  await expect(main(host)).toHaveAttribute('data-role', 'host');
});
