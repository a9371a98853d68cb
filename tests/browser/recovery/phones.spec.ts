// Devices whose packets vanish, or whose processes stand still.
import { drawPicture, expect, main, submitPicture } from '../support';
import {
  allPlay,
  expectCanvas,
  expectHandedIn,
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

test('an heir who is cut off takes nothing over; a host who is cut off is replaced', async ({
  openPhone,
}) => {
  const phones = await several(3, openPhone);
  const [host, heir, guest] = phones;
  await startBattle(phones);
  await openMenu(host);

  heir.unplug();
  await timed('guest cut off, marked away', () => shows(host, presenceOf(1, 'away')));
  await drawPicture(heir);
  await submitPicture(heir);
  // By the game's own clock, long enough for a takeover and for the link to die for good.
  const cutAt = await secondsLeft(guest);
  await expect.poll(() => secondsLeft(guest), { timeout: 90_000 }).toBeLessThan(cutAt - 20);
  await expect(main(heir)).toHaveAttribute('data-role', 'guest');
  heir.plugIn();
  await timed('guest plugged in again', () => allPlay([heir], 0));
  await expectHandedIn(heir);

  await standBy([heir, guest]);
  host.unplug();
  await timed('host cut off', () => allPlay([heir, guest], 2));
  await shows(host, '[data-banner=looking]');
  await shows(guest, '[data-listing=listed]');
  host.plugIn();
  await timed('cut-off host plugged in again', () => allPlay(phones, 2));
  await expect(main(host)).toHaveAttribute('data-role', 'guest');
  await expectHandedIn(heir);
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
