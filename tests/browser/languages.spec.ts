import { button, expect, expectCutOff, expectPhase, setOffline, test, type Page } from './support';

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

test('the language changes offline, also on pages not yet seen', async ({ openDevice, server }) => {
  const page = await openDevice({ at: '#/', language: 'de', serviceWorker: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  await setOffline(page, true);

  await button(page, 'In English').click();
  await expect(page.getByLabel('Your name')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.goto('#/settings');
  await page.getByLabel('Language').selectOption('de');
  await expect(page.getByRole('heading', { name: 'Bild und Ton' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Bild und Ton' })).toBeVisible();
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
