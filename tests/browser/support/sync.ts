import type { Page } from '@playwright/test';
import { button } from './shell';

export const syncStep = (page: Page, step: string) => page.locator(`[data-sync-step="${step}"]`);
export const classesTick = (page: Page) => page.getByLabel(/^Classes too/);

export const checkWords = async (page: Page) =>
  (await page.locator('[data-check-words]').getAttribute('data-check-words'))!;

export async function showSyncCode(page: Page) {
  await button(page, 'Show a code').click();
  return (await page.locator('[data-sync-code]').getAttribute('data-sync-code'))!;
}

export async function enterSyncCode(page: Page, code: string) {
  await page.getByLabel('Enter a code').fill(code);
  await button(page, 'Connect').click();
}

export async function confirmSync(pages: Page[], withClasses = false) {
  for (const page of pages) {
    await classesTick(page).setChecked(withClasses);
    await button(page, 'Yes, sync').click();
  }
}

export const untilSynced = (pages: Page[]) =>
  Promise.all(pages.map((page) => syncStep(page, 'done').waitFor()));

/** For two devices that know each other, and are at `#/sync`. */
export async function syncAgain(pages: Page[]) {
  await Promise.all(pages.map((page) => button(page, /^Sync: /).click()));
  await untilSynced(pages);
}
