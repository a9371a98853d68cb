import { CATALOGUE } from '../../src/modes/catalogue';
import {
  button,
  checkScreen,
  expect,
  expectPhase,
  main,
  playFromHome,
  SIZES,
  test,
  type Page,
} from './support';

async function expectTwoScreens(page: Page) {
  const height = await page.evaluate(() =>
    document.fonts.ready.then(() => document.documentElement.scrollHeight),
  );
  expect.soft(height / SIZES.phone.height).toBeLessThanOrEqual(2.1);
}

test('the home screen fits two screens, and keeps name, doodle and language', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/' });
  const name = page.getByLabel('Your name');
  await expect(name).toHaveValue(/\w+ \w+/);
  for (const way of [
    'Join',
    'Install the app',
    /^Party night/,
    'Pair by',
    'One phone',
    'Play alone',
    'Classes',
  ])
    await expect(page.locator('a, button', { hasText: way }).first()).toBeInViewport({ ratio: 1 });
  await expectTwoScreens(page);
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
  await button(page, 'Language').click();
  await button(page, 'Deutsch').click();

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByLabel('Dein Name')).toHaveValue('Ada');
  await expectTwoScreens(page);
  await checkScreen(page, 'home-de');
  await button(page, 'Kritzelblock').click();
  await expect(page.locator('.pixel-canvas')).toHaveAttribute('data-picture', /^50{7}055/);
  await page.keyboard.press('Escape');
  await button(page, 'Datenschutz und Danksagung').click();
  await expect(page.getByRole('dialog')).toContainText('Wiktionary');
  await page.keyboard.press('Escape');

  await playFromHome(page, 'pixel-battle', 'Mit Freunden: Pixel Battle');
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

test('every mode is behind a poster, and a variant opens as itself', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/' });
  const links = page.getByRole('dialog').getByRole('link');
  const reached = new Set();
  await page.locator('.posters').waitFor();
  for (const poster of await page.locator('.posters > *').all()) {
    await poster.click();
    await links.first().waitFor();
    for (const hash of await links.evaluateAll((all) => all.map((link) => link.hash)))
      reached.add(hash.split('/', 3).join('/'));
    const family = await poster.getAttribute('data-family');
    if (['pixel-bluff', 'copy-cat'].includes(family)) await checkScreen(page, `family-${family}`);
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(CATALOGUE.filter(({ card }) => !reached.has(`#/new/${card.id}`))).toEqual([]);

  for (const game of ['Lantern Night', 'Zombie Pixel']) {
    await playFromHome(page, 'zombie-pixel', `With friends: ${game}`);
    await expect(page.locator('.game strong')).toHaveText(game);
    await button(page, 'Leave the room').click();
  }
  await playFromHome(page, 'zombie-pixel', 'Against bots: Zombie Pixel');
  await expect(page.locator('canvas')).toBeVisible();
  await page.goBack();
  await page.locator('a[data-continue]').waitFor();
  await playFromHome(page, 'zombie-pixel', 'Against bots: Lantern Night');
  await button(page.getByRole('dialog'), 'Start anew').click();
  await expect(page.getByRole('button', { name: /Dash|Lunge/ })).toBeVisible();
});

test('games are narrowed by head count, and Back returns to the same spot', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/' });
  await button(page, /^Host a game/).click();
  await button(page, '5–8').click();
  await expect(page.locator('.family-list [data-game^=wheels]')).toContainText('Wheels Cup');
  await checkScreen(page, 'host-a-game');
  await page.goBack();

  await page.getByRole('link', { name: 'Gallery' }).scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => done(scrollY))),
  );
  await page.getByRole('link', { name: 'Gallery' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Gallery');
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
  expect(scrolled).toBeGreaterThan(400);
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
