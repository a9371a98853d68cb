import type { Page } from '@playwright/test';

export const previewRows = (page: Page) =>
  page
    .locator('table tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('td')].slice(0, 2).map((cell) => cell.textContent),
      ),
    );
export const pickFile = (page: Page, name: string, buffer: Buffer) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
