// Guests who have put their phones away.
import {
  addBots,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  joinRoom,
  main,
  startMatch,
} from '../support';
import { allPlay, several, shows, standBy, startBattle } from './battle';
import { test } from './phones';

test('a lobby lets a newcomer in and starts a game while its guests sleep', async ({
  openPhone,
}) => {
  const [host, newcomer, ...sleepers] = await several(4, openPhone);
  const code = await createRoom(host, 'pixel-battle');
  for (const guest of sleepers) await joinRoom(guest, code);
  await standBy(sleepers);
  for (const guest of sleepers) guest.suspend();
  await expect(host.locator('[data-presence=away]')).toHaveCount(2);
  await joinRoom(newcomer, code);
  await expect(host.locator('[data-banner]')).toHaveCount(0);
  await expect(host.getByText('wait for those who are away')).toBeVisible();
  await addBots(host, 1);
  await startMatch(host);
  await expectPhase([host, newcomer], 'drawing');

  for (const guest of sleepers) guest.resume();
  await allPlay([host, newcomer, ...sleepers], 0);
  for (const guest of sleepers) {
    await expect(main(guest)).toHaveAttribute('data-room', code);
    await expect(guest.locator('[data-banner=loss]')).toHaveCount(0);
  }
});

test('a newcomer is told that a match waits for sleepers, and gets in when one wakes', async ({
  openPhone,
}) => {
  const [host, newcomer, ...sleepers] = await several(4, openPhone);
  const code = await startBattle([host, ...sleepers]);
  for (const guest of sleepers) guest.suspend();
  await shows(host, 'main[data-paused]');
  await newcomer.goto(`#/join/${code}`);
  await expect(newcomer.getByRole('heading', { name: 'The game is paused' })).toBeVisible();
  await checkScreen(newcomer, 'door-paused');
  sleepers[0].resume();
  await allPlay([host, newcomer], 0);
  sleepers[1].resume();
});
