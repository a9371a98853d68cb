import { CATALOGUE } from '../../src/modes/catalogue';
import { button, checkScreen, expect, expectPhase, main, test } from './support';

test('the home screen leads to every mode, and keeps name, doodle and language', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/' });
  const name = page.getByLabel('Your name');
  await expect(name).toHaveValue(/\w+ \w+/);
  await expect(page.locator('a.mode-tile')).toHaveCount(
    CATALOGUE.filter(({ card }) => !card.cupOf).length,
  );
  for (const way of ['Join', /^Party night/, 'Learn words'])
    await expect(page.locator('a, button', { hasText: way }).first()).toBeInViewport({ ratio: 1 });
  await checkScreen(page, 'home');

  const generated = await name.inputValue();
  await page.reload();
  await expect(name).toHaveValue(generated);
  await name.fill('Ada');
  await button(page, 'Doodle pad').click();
  await page.locator('.pixel-canvas').click({ position: { x: 5, y: 5 } });
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByLabel('Room code').fill('no');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('four characters');
  await button(page, 'Auf Deutsch').click();

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByLabel('Dein Name')).toHaveValue('Ada');
  await checkScreen(page, 'home-de');
  await button(page, 'Kritzelblock').click();
  await expect(page.locator('.pixel-canvas')).toHaveAttribute('data-picture', /^50{7}055/);
  await page.keyboard.press('Escape');
  await button(page, 'Datenschutz und Danksagung').click();
  await expect(page.getByRole('dialog')).toContainText('Wiktionary');
  await page.keyboard.press('Escape');

  await page.locator('a.mode-tile').first().click();
  await expectPhase(page, 'lobby');
  await expect(page).toHaveURL(/#\/join\/\w{4}$/);
  // A stray step back leaves the room open.
  const code = (await main(page).getAttribute('data-room'))!;
  await page.goBack();
  await page.getByRole('link', { name: 'Zurück', exact: true }).click();
  await expect(main(page)).toHaveAttribute('data-room', code);

  for (const address of ['#/nowhere', '#/new/chess', '#/join/TOOLONG']) {
    await page.goto(address);
    await expect(page.getByRole('heading')).toHaveText('Diese Seite gibt es nicht');
  }
});

test('games are narrowed by head count, and Back returns to the same spot', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/' });
  const tile = (name) =>
    page.locator('a.mode-tile', { has: page.getByText(name, { exact: true }) });
  await button(page, '5–8').click();
  await expect(tile('Wheels')).toHaveCount(0);
  await expect(tile('Pixel Battle')).toHaveAttribute('href', '#/new/pixel-battle');
  await button(page, '1').click();
  await expect(tile('Wheels')).toHaveAttribute('href', '#/alone/wheels');

  await page.getByRole('link', { name: 'Gallery' }).scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => done(scrollY))),
  );
  await page.getByRole('link', { name: 'Gallery' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Gallery');
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  expect(scrolled).toBeGreaterThan(1000);
});

test('settings apply at once, and damaged ones give way to defaults', async ({ openDevice }) => {
  const preferences = { profile: { name: 7 }, language: 'xx', muted: 'yes' };
  const context = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' };
  const page = await openDevice({ at: '#/settings', preferences, context });
  await expect(page.getByLabel('Your name')).toHaveValue(/\w+ \w+/);
  await expect(page.getByLabel('Sound', { exact: true })).toBeChecked();

  const paths = page.locator('.settings-sample path');
  await expect(paths).toHaveCount(15);
  await page.getByLabel('A pattern for each colour').check();
  await expect(paths).toHaveCount(17);
  await page.getByLabel('Reduce motion').check();
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await checkScreen(page, 'settings');

  await button(page, 'Install the app').click();
  await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
});
