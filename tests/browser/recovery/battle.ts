// A Pixel Battle held in its drawing phase, which is where the recovery tests break things.
import { appendFileSync } from 'node:fs';
import {
  addBots,
  changeSettings,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  joinRoom,
  main,
  SMALL_PICTURE,
  startMatch,
  submitPicture,
  type Page,
} from '../support';

export async function startBattle([host, ...guests]: Page[], bots = 0) {
  // An idle player would let the phase end early.
  const fidget = () => setInterval(() => dispatchEvent(new Event('input')), 5000);
  for (const page of [host, ...guests]) await page.context().addInitScript(fidget);
  const code = await createRoom(host, 'pixel-battle');
  // One by one, so that the first two guests are the holders.
  for (const guest of guests) await joinRoom(guest, code);
  await addBots(host, bots);
  await changeSettings(host, { drawSeconds: 600, countdownSeconds: 1 });
  await startMatch(host);
  await expectPhase([host, ...guests], 'drawing');
  await standBy(guests);
  return code;
}

export async function handIn(page: Page) {
  await drawPicture(page);
  await submitPicture(page);
  await expectHandedIn(page);
}

export async function expectHandedIn(page: Page) {
  await expect(page.getByRole('status').filter({ hasText: 'Submitted' })).toBeVisible();
  await expectCanvas(page);
}

export const expectCanvas = (page: Page) =>
  expect(page.locator('.editor .pixel-canvas')).toHaveAttribute('data-picture', SMALL_PICTURE);

/** Looks often, since the benchmark times these waits. */
export const shows = (page: Page, selector: string) =>
  page.waitForFunction((selector) => document.querySelector(selector), selector, {
    polling: 25,
    timeout: 90_000,
  });

/**
 * In the room with nothing in the way, and hosted by one of these seats. A browser on a busy machine
 * can be slow enough to lose its turn, so the simulator checks who takes over, and these tests that someone does.
 */
export function allPlay(pages: Page[], ...hostSeats: number[]) {
  const hosts = hostSeats.map((seat) => `[data-host="${seat}"]`).join();
  const selector = `main[data-status=in]:is(${hosts}):not([data-paused])`;
  return Promise.all(pages.map((page) => shows(page, selector)));
}

export const hostSeat = async (page: Page) => Number(await main(page).getAttribute('data-host'));

export const carryOnButton = (page: Page) => page.getByRole('button', { name: 'Carry on here' });

export const standBy = (guests: Page[]) =>
  Promise.all(guests.map((page) => shows(page, '[data-standby]')));

export const several = (count, open) => Promise.all(Array.from({ length: count }, () => open()));

export const secondsLeft = async (page: Page) =>
  parseInt((await page.locator('[role=timer]').getAttribute('aria-label'))!);

/** No test judges a duration; `npm run bench -- recovery` collects them. */
export async function timed<T>(name: string, wait: () => Promise<T>) {
  const start = performance.now();
  const value = await wait();
  const line = `${JSON.stringify([name, performance.now() - start])}\n`;
  if (process.env.RECOVERY_TIMES) appendFileSync(process.env.RECOVERY_TIMES, line);
  return value;
}

export async function crash(page: Page) {
  const crashed = page.waitForEvent('crash');
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => {});
  await crashed;
}

/** The same device, with the same storage, opens the room again. */
export async function reopen(page: Page, code: string) {
  const again = await page.context().newPage();
  await again.goto(`#/join/${code}`);
  return again;
}
