import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';

export const LONG_NAME = 'Wolfgang Wilhelm von Mummelsmann';

export const button = (page: Page | Locator, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

/** What pressing this button downloads. */
export async function fileFrom(page: Page, name: string) {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await downloading).path());
}

/** The row of the player list that shows this name. */
export const member = (page: Page, name: string) => page.locator('.member', { hasText: name });

export const openMember = (page: Page, name: string) =>
  member(page, name).getByRole('button').first().click();

/** Opens the room's address in a further tab of the same browser. */
export async function secondTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

let lastTouchAt = 0;

/**
 * Two touches at one spot, 140 ms apart by their own timestamps however busy the machine is. The
 * first is dated well after any earlier one. It needs a device with `hasTouch`.
 */
export async function doubleTap(control: Locator) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await control.boundingBox())!;
  const devtools = await page.context().newCDPSession(page);
  const start = Math.max(Date.now(), lastTouchAt + 1000);
  for (const landsAt of [start, start + 140]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints,
      timestamp: landsAt / 1000,
    });
    lastTouchAt = landsAt + 30;
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: lastTouchAt / 1000,
    });
    // The screen gets to answer the first.
    await page.waitForTimeout(110);
  }
  await devtools.detach();
}
