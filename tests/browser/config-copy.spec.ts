// A device that cannot reach its server goes by the last config.json it saw. Whether quick play
// is offered shows which settings it has.
import { expect, test, type Page } from './support';

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

test.use({ serverOptions: { args: ['--no-quick-play'] } });

async function expectNoQuickPlay(page: Page) {
  await expect(page.locator('a[href="#/party"]')).toBeVisible();
  await expect(page.locator('a[href="#/quick"]')).toHaveCount(0);
}

async function install(openDevice, at: string) {
  const page = await openDevice({ at, serviceWorker: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForFunction(() => `pixelparlor:${location.origin}/config.json` in localStorage);
  return page;
}

test('one visit to any page leaves one copy, which serves offline', async ({
  openDevice,
  server,
}) => {
  const page = await install(openDevice, '#/lists');
  expect(await page.evaluate(async () => Boolean(await caches.match('config.json')))).toBe(false);
  await server.stop();
  await page.goto('index.html');
  await expectNoQuickPlay(page);
});

test("the copy in version 1.0's worker cache is taken over, offline too", async ({
  openDevice,
  server,
}) => {
  const page = await install(openDevice, '#/');
  const before = await cacheNames(page);
  await page.evaluate(async () => {
    localStorage.clear();
    await (await caches.open(`pixel-parlor-runtime-${location.origin}/`)).add('config.json');
  });
  await server.stop();
  for (let start = 0; start < 2; start++) {
    await page.reload();
    await expectNoQuickPlay(page);
    expect(await cacheNames(page)).toEqual(before);
  }
});
