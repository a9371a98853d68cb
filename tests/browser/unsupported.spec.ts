import { checkScreen, expect, takeErrors, test } from './support';

const message = (page) => page.locator('[data-unsupported]');

/** Each runs in the page, and takes away what an older browser lacks. */
const OLD_BROWSERS = {
  'Chrome 109': () => delete Array.prototype.toSorted,
  'Safari 16.3': () => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes('>=') ? 'not all' : query);
  },
  'Firefox 120': () => (CSS.supports = (condition) => !condition.includes(':has')),
};

for (const [name, makeOld] of Object.entries(OLD_BROWSERS)) {
  test(`${name} is told that it is too old, and the app stays away`, async ({ openDevice }) => {
    const page = await openDevice();
    await page.addInitScript(makeOld);
    await page.goto('#/new/wheels');
    await expect(message(page).locator('h1')).toContainText('too old');
    await expect(page.locator('main')).toHaveCount(1);
  });
}

test('the message needs nothing of the app, and comes in German too', async ({ openDevice }) => {
  const page = await openDevice({ language: 'de' });
  await page.addInitScript(OLD_BROWSERS['Chrome 109']);
  await page.route('**/assets/*.css', (route) =>
    route.fulfill({ contentType: 'text/css', body: '' }),
  );
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  await page.route('**/assets/*.js', async (route) => {
    await delivered;
    await route.fulfill({ contentType: 'text/javascript', body: 'syntax of the future' });
  });
  await page.goto('#/', { waitUntil: 'commit' });
  await expect(message(page)).toContainText(/zu alt.*16\.4.*too old.*16\.4/);
  await Promise.all([page.waitForEvent('load'), deliver()]);
  expect(takeErrors(page.context()).join()).toMatch(/Unexpected/);
  await checkScreen(page, 'unsupported');
});

test('a browser of today gets no message, and one offline still does', async ({
  openDevice,
  server,
}) => {
  const page = await openDevice({ at: '#/', serviceWorker: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(message(page)).toHaveCount(0);
  await server.stop();
  await page.addInitScript(OLD_BROWSERS['Chrome 109']);
  await page.reload();
  await expect(message(page)).toBeVisible();
  // What is left are the browser's notes about the server that was stopped.
  expect(takeErrors(page.context()).filter((error) => !error.includes('net::ERR'))).toEqual([]);
});
