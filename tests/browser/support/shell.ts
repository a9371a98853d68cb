import type { Page } from '@playwright/test';

export const LONG_NAME = 'Wolfgang Wilhelm von Mummelsmann';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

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
