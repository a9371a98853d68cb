import type { Page } from '@playwright/test';

export const shownCode = async (page: Page) =>
  (await page.locator('[data-pair-code]').getAttribute('data-pair-code'))!;

export async function paste(page: Page, text: string) {
  const field = page.getByRole('textbox', { name: /^(Paste a code|Code einfügen)$/ });
  await field.fill(text);
  await field.press('Enter');
}
