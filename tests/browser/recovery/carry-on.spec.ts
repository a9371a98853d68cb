// Rooms that cannot mend themselves, and wait for a person.
import { checkScreen, expect, expectPhase, joinRoom, main, test } from '../support';
import {
  allPlay,
  carryOnButton,
  crash,
  expectHandedIn,
  handIn,
  reopen,
  several,
  shows,
  standBy,
  startBattle,
  timed,
} from './battle';

test('the last guest of two carries on, even after a reload, and the host comes back to it', async ({
  openDevice,
}) => {
  const [host, guest] = await several(2, openDevice);
  const code = await startBattle([host, guest], 1);
  await crash(host);
  await timed('Carry on here is offered', () => shows(guest, '.remedies .btn-primary'));
  await expect(guest.getByText('The running match would end.')).toBeVisible();
  await checkScreen(guest, 'carry-on-match');

  await guest.reload();
  await expect(carryOnButton(guest)).toBeVisible();
  await expect(guest.getByText('No such room')).toHaveCount(0);
  await checkScreen(guest, 'carry-on-door');
  await carryOnButton(guest).dblclick({ delay: 70 });
  await expectPhase(guest, 'lobby');
  await expect(main(guest)).toHaveAttribute('data-room', code);
  await expect(main(guest)).toHaveAttribute('data-players', '3');
  await expect(guest.getByText('The match is gone')).toBeVisible();
  await checkScreen(guest, 'carry-on-done');
  await guest.getByRole('button', { name: 'Got it' }).click();
  await joinRoom(await openDevice(), code);

  const back = await reopen(host, code);
  await allPlay([back], 1);
  await expect(back.locator('[data-banner=loss]')).toBeVisible();
  await expect(back.getByRole('button', { name: 'Start', exact: true })).toBeEnabled();
});

test('a host whose guests are gone carries on with its match', async ({ openDevice }) => {
  const pages = await several(3, openDevice);
  const [host, ...guests] = pages;
  await startBattle(pages, 1);
  await host.getByRole('button', { name: 'Room menu' }).click();
  await host.getByRole('button', { name: 'Pause' }).click();
  await Promise.all(guests.map(crash));
  await expect(carryOnButton(host)).toBeVisible();
  await checkScreen(host, 'carry-on-host');
  await carryOnButton(host).click();
  await host.getByRole('button', { name: 'Resume' }).click();
  await allPlay([host], 0);
  await expectPhase(host, 'drawing');
  await expect(host.locator('[data-banner]')).toHaveCount(0);
});

test('two guests of four open the match between them', async ({ openDevice }) => {
  const pages = await several(5, openDevice);
  const [host, first, holder, third, guest] = pages;
  await startBattle(pages);
  await handIn(guest);
  await Promise.all([host, first, third].map(crash));
  await carryOnButton(guest).click();
  await allPlay([holder, guest], 2);
  await expectHandedIn(guest);
});

test('a big screen’s lobby needs no press when its guests are gone', async ({ openDevice }) => {
  const tv = await openDevice({ size: 'tv', at: '#/tv', language: 'de' });
  await tv.getByRole('button', { name: 'Raum auf diesem Bildschirm öffnen' }).click();
  await shows(tv, '[data-listing=listed]');
  const code = await main(tv).getAttribute('data-room');
  const guests = await several(2, openDevice);
  for (const guest of guests) await joinRoom(guest, code);
  await standBy(guests);
  await Promise.all(guests.map(crash));
  await expect(tv.locator('[data-presence=away]')).toHaveCount(2);
  await joinRoom(await openDevice(), code);
  await expect(tv.locator('[data-banner]')).toHaveCount(0);
});
