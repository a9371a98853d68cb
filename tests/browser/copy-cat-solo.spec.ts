import {
  checkScreen,
  drawPicture,
  expect,
  expectPhase,
  playFromHome,
  setOffline,
  SMALL_PICTURE,
  submitPicture,
  test,
} from './support';
import { watchReferences } from './support/copying';

test('starts at once, plays with no network, and remembers the result', async ({ openDevice }) => {
  const page = await openDevice();
  const references = await watchReferences(page);
  await page.goto('#/new/copy-cat-solo');
  const reference = await references.number(1);
  await setOffline(page, true);
  await checkScreen(page, 'copy-cat-solo-memorize');
  await expectPhase(page, 'drawing');
  await drawPicture(page, reference);
  await submitPicture(page);

  await expect(page.getByRole('heading', { name: 'Picture perfect!' })).toBeVisible();
  await expect(page.locator('.solo-records .badge')).toHaveText(['New best', 'Streak 1']);
  await checkScreen(page, 'copy-cat-solo-result');
  const chart = page.getByRole('img', { name: 'Recent accuracy: 100%' });
  await page.getByRole('button', { name: 'History' }).click();
  await expect(chart).toBeVisible();
  await checkScreen(page, 'copy-cat-solo-history');
  await page.goBack();
  await expect(chart).toBeHidden();
  await page.getByRole('button', { name: 'Level' }).click();
  await expectPhase(page, 'lobby');

  await setOffline(page, false);
  await page.goto('#/');
  await playFromHome(page, 'copy-cat', 'History: CopyCat Solo');
  await expect(chart).toBeVisible();
  await checkScreen(page, 'copy-cat-solo-menu');
  await page.getByRole('button', { name: /^Hard/ }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await references.number(2);
  await expect(page.locator('.copy-badges')).toHaveText('Hard');
  await expectPhase(page, 'drawing');
  await drawPicture(page, SMALL_PICTURE);
  await page.reload();
  await expect(page.locator('.pixel-canvas')).toHaveAttribute('data-picture', SMALL_PICTURE);
  await page.locator('.top-bar .btn').first().click();
  await expect(page.getByText(/^2 of \d+ pictures seen$/)).toBeVisible();
  await expect(page.getByRole('button', { name: /^Easy/ })).toContainText('Best 100%');
  expect(new Set(references.seen).size).toBe(2);
});
