// What the app shows around the matches: its pages, and the first screen of a first game alone.
import { CATALOGUE } from '../../../src/modes/catalogue';
import { checkScreen, expect, main, SIZES, test } from '../../browser/support';
import { LANGUAGE, EVERY_SIZE, PAGES } from './viewers';

for (const [name, at] of Object.entries(PAGES)) {
  test(`the page ${name} fits`, async ({ openDevice }) => {
    const page = await openDevice({ at, language: LANGUAGE, name: 'W'.repeat(32) });
    await page.getByRole('heading', { level: 1 }).waitFor();
    await checkScreen(page, `page-${name}`, { fitsAt: EVERY_SIZE });
  });

  test(`the page ${name} fits in the plain typeface`, async ({ openDevice }) => {
    const page = await openDevice({
      at,
      language: LANGUAGE,
      preferences: { 'plain-typeface': true },
    });
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /^system-ui/);
    await checkScreen(page, `page-${name}-plain`, { fitsAt: [SIZES.smallPhone] });
  });
}

for (const { card } of CATALOGUE.filter(({ card }) => card.seats.max === 1)) {
  test(`the menu of ${card.id} fits`, async ({ openDevice }) => {
    const page = await openDevice({ at: `#/new/${card.id}/menu`, language: LANGUAGE });
    await main(page).locator('.stage button').first().waitFor();
    await checkScreen(page, `menu-${card.id}`, { fitsAt: EVERY_SIZE });
  });
}

test('what the home screen opens fits', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/', language: LANGUAGE });
  const posters = ['pixel-telephone', 'copy-cat', 'word-games'].map((id) => `[data-family=${id}]`);
  for (const [index, opener] of ['button.way', ...posters].entries()) {
    await page.locator(opener).click();
    await page.locator('dialog .mode-tile').first().waitFor();
    await checkScreen(page, `home-dialog-${index}`, { fitsAt: EVERY_SIZE });
    await page.keyboard.press('Escape');
  }
});

test('a first game alone fits with its tips', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/alone/zombie-pixel', language: LANGUAGE });
  await expect(page.locator('.tips')).toBeVisible();
  await expect(page.locator('canvas')).toBeVisible();
  await checkScreen(page, 'first-zombie-pixel', { fitsAt: EVERY_SIZE });
});
