// Devices whose packets vanish, or whose processes stand still.
import { setTimeout } from 'node:timers/promises';
import { drawPicture, expect, main, submitPicture } from '../support';
import {
  allPlay,
  carryOnButton,
  expectCanvas,
  expectHandedIn,
  handIn,
  hostSeat,
  secondsLeft,
  several,
  shows,
  standBy,
  startBattle,
  timed,
} from './battle';
import { test } from './phones';

const presenceOf = (seat, presence) => `[data-seat="${seat}"][data-presence=${presence}]`;
const openMenu = (page) => page.getByRole('button', { name: 'Room menu' }).click();

test('a holder who is cut off takes nothing over; a host who is cut off is replaced', async ({
  openPhone,
}) => {
  const phones = await several(3, openPhone);
  const [host, holder, guest] = phones;
  await startBattle(phones);
  await openMenu(host);

  await drawPicture(holder);
  holder.unplug();
  await timed('guest cut off, marked away', () => shows(host, presenceOf(1, 'away')));
  // By the game's own clock, long enough for a takeover and for the link to die for good.
  const cutAt = await secondsLeft(guest);
  await expect.poll(() => secondsLeft(guest), { timeout: 90_000 }).toBeLessThan(cutAt - 20);
  await expect(main(holder)).toHaveAttribute('data-role', 'guest');
  holder.plugIn();
  await timed('guest plugged in again', () => allPlay([holder], 0));
  await submitPicture(holder);
  await expectHandedIn(holder);

  await standBy([holder, guest]);
  host.unplug();
  await timed('host cut off', () => allPlay([holder, guest], 1, 2));
  await shows(host, '[data-banner=looking]');
  await shows(phones[await hostSeat(guest)], '[data-listing=listed]');
  host.plugIn();
  await timed('cut-off host plugged in again', () => allPlay(phones, 1, 2));
  await expect(main(host)).toHaveAttribute('data-role', 'guest');
  await expectHandedIn(holder);
});

test('after a break in which all phones lock, two guests go on without the host', async ({
  openPhone,
}) => {
  const phones = await several(3, openPhone);
  const [, first, second] = phones;
  await startBattle(phones);
  await handIn(second);
  for (const phone of phones) phone.suspend();
  // These are the fault itself, not waits for something.
  await setTimeout(45_000);
  first.resume();
  await setTimeout(20_000);
  await expect(carryOnButton(first)).toBeVisible();
  second.resume();
  await timed('second guest wakes after a break', () => allPlay([first, second], 1, 2));
  await expectHandedIn(second);
  await expect(second.locator('[data-banner]')).toHaveCount(0);
});

test('a suspended guest returns, and a suspended host pauses instead of racing', async ({
  openPhone,
}) => {
  const phones = await several(2, openPhone);
  const [host, guest] = phones;
  await startBattle(phones, 1);
  await drawPicture(guest);
  await openMenu(host);

  guest.suspend();
  await timed('guest suspended, marked away', () => shows(host, presenceOf(1, 'away')));
  guest.resume();
  await timed('guest resumed', () => shows(host, presenceOf(1, 'here')));
  await expectCanvas(guest);

  // Counts how far the timer ever drops in one step.
  await host.evaluate(() => {
    const timer = document.querySelector('[role=timer]');
    window.readings = [];
    const read = () => window.readings.push(parseInt(timer.ariaLabel));
    new MutationObserver(read).observe(timer, { attributeFilter: ['aria-label'] });
    read();
  });
  host.suspend();
  await shows(guest, '[data-banner=reconnecting]');
  // This is the fault itself, not a wait for something.
  await guest.waitForTimeout(8000);
  host.resume();
  await timed('suspended host resumed', () => allPlay(phones, 0));
  const resumedAt = await secondsLeft(host);
  await expect.poll(() => secondsLeft(host)).toBeLessThan(resumedAt);
  const readings = await host.evaluate(() => window.readings);
  expect(
    Math.max(...readings.slice(1).map((left, index) => readings[index] - left)),
  ).toBeLessThanOrEqual(6);
});
