import type { Page } from '@playwright/test';

/** Runs the check on the settings page, and gives each part's verdict. */
export async function runConnectionCheck(page: Page) {
  await page.getByRole('button', { name: 'Check my connection' }).click();
  const parts = page.locator('[data-part]');
  await parts.first().waitFor();
  return parts.evaluateAll((rows) =>
    Object.fromEntries(rows.map(({ dataset }) => [dataset.part, dataset.verdict])),
  );
}
