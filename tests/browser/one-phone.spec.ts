import { button, checkScreen, drawPicture, expect, expectPhase, main } from './support';
import { readRecords, setOffline, submitPicture, test } from './support';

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
  await button(page, 'Settings').click();
  await page.getByRole('spinbutton').fill('2');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await button(page, 'Start').click();
  await button(page, 'Skip').click();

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

  // Read in the very frame in which the curtain comes, as a busy machine is slower than its lock.
  await page.waitForFunction(() => document.querySelector('[data-curtain="Blue"] button:disabled'));
  await checkScreen(page, 'together-curtain');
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
  await button(page, 'Skip').click();
  await button(page, 'I am Red').click();
  await page.locator('.duel-choice button').first().click();
  await button(page, 'Show everyone').click();
  await button(page, 'Next game').click();
  await expect(page.locator('[data-night] li')).toHaveCount(2);
  await checkScreen(page, 'together-night');
  expect((await readRecords(page, 'gallery')).map(({ key }) => key)).toEqual([drawn]);
});
