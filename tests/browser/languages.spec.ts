import {
  button,
  checkScreen,
  expect,
  expectCutOff,
  expectPhase,
  main,
  setOffline,
  test,
  type Page,
} from './support';

/** The message files that the page asks for from here on, such as `home.de`. */
function watchMessageFiles(page: Page) {
  const files: string[] = [];
  page.on('request', (request) => {
    const name = /\/messages\.([\w-]+\.[a-z]+)-/.exec(request.url())?.[1];
    if (name) files.push(name);
  });
  return files;
}

test('a page downloads its own messages, in its own language alone', async ({ openDevice }) => {
  const page = await openDevice({ language: 'de' });
  const files = watchMessageFiles(page);
  await page.goto('#/');
  await expect(page.getByLabel('Dein Name')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  expect(files).toEqual(['home.de']);

  await page.goto('#/new/pixel-bluff');
  await expectPhase(page, 'lobby');
  expect(files).toContain('lobby.de');
  expect(files.filter((name) => !name.endsWith('.de'))).toEqual([]);
  expect(files.filter((name) => /settings|sync|wheels/.test(name))).toEqual([]);

  await page.goto('#/settings');
  await expect(page.getByLabel('Sprache')).toBeVisible();
  expect(files).toContain('app-settings.de');
});

test('a device keeps its own language for offline use, and another once it is chosen', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/settings', language: 'de', serviceWorker: true });
  expectCutOff(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const files = (await Promise.all(stores.map((store) => store.keys()))).flat();
      const codes = files.map(({ url }) => /\/messages\.[\w-]+\.([a-z]+)-/.exec(url)?.[1]);
      return [...new Set(codes.filter(Boolean))].sort();
    });
  expect(await kept()).toEqual(['de']);

  await setOffline(page, true);
  await page.getByLabel('Sprache').selectOption('en');
  await expect(page.getByText('Diese Sprache ist noch nicht auf diesem Gerät.')).toBeVisible();
  await expect(page.getByLabel('Sprache')).toHaveValue('de');

  // As when the browser's own language has changed meanwhile.
  await page.evaluate(() => localStorage.setItem('pixel-parlor:language', '"en"'));
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Bild und Ton' })).toBeVisible();

  await setOffline(page, false);
  await page.reload();
  await page.getByLabel('Sprache').selectOption('en');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect(await kept()).toEqual(['de', 'en']);
  await setOffline(page, true);
  await page.goto('#/sync');
  await page.reload();
  await expect(button(page, 'Show a code')).toBeVisible();
});

test('the language changes in mid-game, and brings its font, direction and manifest', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/alone/wheels', serviceWorker: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const keptFonts = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const files = (await Promise.all(stores.map((store) => store.keys()))).flat();
      return [...new Set(files.flatMap(({ url }) => /latin-ext|cyrillic|arabic/.exec(url) ?? []))];
    });
  const match = await page.locator('main[data-match]').getAttribute('data-match');
  await button(page, 'How to play').click();
  await button(page, 'Language').click();
  await expect(page.getByText('no native speaker')).toBeVisible();
  await checkScreen(page, 'languages');
  expect(await keptFonts()).toEqual([]);

  await button(page, 'العربية').click();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(main(page)).toHaveAttribute('data-match', match);
  expect(await keptFonts()).toEqual(['arabic']);
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector('link[rel=manifest]').href)).json(),
  );
  expect(manifest).toMatchObject({ lang: 'ar', description: expect.stringMatching(/[ء-ي]/) });
});

test('a page whose messages do not arrive says so, and other pages work', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/' });
  expectCutOff(page);
  // With the server in reach, the app would reload in search of a newer version.
  await page.route(/messages\.app-settings|index\.html$/, (route) => route.abort());
  await page.goto('#/settings');
  await expect(page.getByText('This part could not be loaded')).toBeVisible();
  await page.goto('#/sync');
  await expect(button(page, 'Show a code')).toBeVisible();
});
