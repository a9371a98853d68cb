import { expect, type Page } from '@playwright/test';

/** Eight cells in two colours: quick to draw, and enough to submit. */
export const SMALL_PICTURE = ('0'.repeat(24) + '00555500' + '00cccc00').padEnd(64, '0');

/** Paints a picture onto the editor's empty canvas with the pointer, one drag per run of cells. */
export async function drawPicture(page: Page, picture = SMALL_PICTURE) {
  const canvas = page.locator('.editor .pixel-canvas');
  const side = Math.sqrt(picture.length);
  for (const colour of new Set(picture.replaceAll('0', ''))) {
    await page.locator(`[data-colour="${parseInt(colour, 16)}"]`).click();
    const box = (await canvas.boundingBox())!;
    const moveTo = (row: number, column: number) =>
      page.mouse.move(
        box.x + ((column + 0.5) * box.width) / side,
        box.y + ((row + 0.5) * box.height) / side,
      );
    for (const [row, cells] of picture.match(new RegExp(`.{${side}}`, 'g'))!.entries()) {
      for (const run of cells.matchAll(new RegExp(`${colour}+`, 'g'))) {
        await moveTo(row, run.index);
        await page.mouse.down();
        await moveTo(row, run.index + run[0].length - 1);
        await page.mouse.up();
      }
    }
  }
  await expect(canvas).toHaveAttribute('data-picture', picture);
}

/** Waits until the picture may be submitted, and submits it. */
export async function submitPicture(page: Page) {
  await page.getByRole('button', { name: /^(Submit|Abgeben)$/ }).click();
}
