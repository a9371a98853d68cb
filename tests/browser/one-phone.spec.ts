import { button, checkScreen, drawPicture, expect, expectPhase, main } from './support';
import { readRecords, setOffline, SIZES, submitPicture, test } from './support';

test('two people play CopyCat on one phone, offline and across a reload', async ({
  openDevice,
  server,
}) => {
  const page = await openDevice({ at: '#/together', serviceWorker: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  await setOffline(page, true);
  await checkScreen(page, 'together-games');
  await page.locator('a[href="#/together/copy-cat"]').click();
  await expect(main(page)).toHaveAttribute('data-mode', 'copy-cat');
  for (const name of ['Red', 'Blue']) {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.keyboard.press('Enter');
  }
  await checkScreen(page, 'together-names');
  await button(page, 'Start').click();

  const canvas = page.locator('.editor .pixel-canvas');
  await button(page, 'I am Red').click();
  await expect(page.locator('[data-reference]')).toBeVisible();
  await expectPhase(page, 'drawing');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await drawPicture(page);
  const drawn = (await canvas.getAttribute('data-picture'))!;

  await page.goto('#/');
  await page.reload();
  await page.locator('a[data-continue="copy-cat"]').click();
  await expect(page.locator('[data-curtain="Red"]')).toBeVisible();
  await expect(page.locator('.stage')).toHaveCount(0);
  await button(page, 'I am Red').click();
  await expect(canvas).toHaveAttribute('data-picture', drawn);
  await submitPicture(page);

  await expect(button(page, 'I am Blue')).toBeEnabled();
  await checkScreen(page, 'together-curtain', { fitsAt: [SIZES.largeText, SIZES.smallLandscape] });
  await button(page, 'I am Blue').click();
  await expect(page.locator('[data-reference]')).toBeVisible();
  await expect(canvas).toHaveAttribute('data-picture', /^0+$/);
  await expect(button(page, 'Undo')).toBeDisabled();

  await button(page, 'Pause').click();
  await expect(page.locator('.stage')).toHaveCount(0);
  await button(page, 'Skip Blue').click();
  await page
    .getByRole('dialog', { name: /^Skip/ })
    .getByRole('button', { name: 'Skip Blue' })
    .click();
  await button(page, 'Show everyone').click();
  await expectPhase(page, 'copycat-result');
  await button(page, 'Pause').click();
  await button(page, 'Finish now').click();
  await button(page.getByRole('dialog', { name: /^Finish/ }), 'Finish now').click();
  await button(page, 'Show everyone').click();
  await checkScreen(page, 'together-results', { fitsAt: [SIZES.smallPhone, SIZES.smallLandscape] });
  await button(page, 'Next game').click();
  await expect(page.locator('[data-night] li')).toHaveCount(2);
  await checkScreen(page, 'together-night');
  expect((await readRecords(page, 'gallery')).map(({ key }) => key)).toEqual([drawn]);
});
