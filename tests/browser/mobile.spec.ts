import { storedRecords } from '../fixtures';
import {
  button,
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  startMatch,
  test,
  writeRecords,
} from './support';

/** Android's Back gesture starts within 24 px of an edge, unless its user has changed that. */
const EDGE_PX = 24;

test('play keeps clear of pull-to-refresh and of the Back gesture', async ({ openDevice }) => {
  const page = await openDevice({ language: 'de', context: { hasTouch: true, isMobile: true } });
  await createRoom(page, 'zombie-pixel');
  await changeSettings(page, { players: 4, countdownSeconds: 1 });
  await startMatch(page);
  for (const area of ['.zombie-board', '.zombie-joystick']) {
    const { x, width } = await page.locator(area).boundingBox();
    expect(Math.min(x, page.viewportSize().width - x - width), area).toBeGreaterThan(EDGE_PX);
  }
  for (const root of ['html', 'body']) {
    await expect(page.locator(root)).toHaveCSS('overscroll-behavior-y', 'none');
  }
  await checkScreen(page, 'zombie-touch');
});

test('inside another app, a file can be copied, shared or held', async ({ openDevice }) => {
  const page = await openDevice({
    at: '#/settings',
    context: {
      userAgent:
        'Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) Chrome/126.0.0.0 Mobile Safari/537.36',
      permissions: ['clipboard-read', 'clipboard-write'],
    },
  });
  const pictures = storedRecords().filter(({ shelf }) => shelf === 'gallery');
  await writeRecords(page, pictures);
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = await files[0].text());
  });
  await button(page, 'Export').click();
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied', { exact: true })).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(copied).records).toEqual(expect.arrayContaining(pictures));
  await button(page, 'Share').click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(copied);
  await checkScreen(page, 'in-app-file');
  await Promise.all([page.waitForEvent('download'), button(page, 'Try the download').click()]);
  await button(page, 'Close').click();
  await expect(page.locator('[data-backup-report]')).toContainText('safe only once');

  await page.goto('#/gallery');
  await page.locator('.gallery-grid button').first().click();
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click();
  await expect(page.locator('.file-preview')).toHaveAttribute('src', /^data:image\/png/);
  await checkScreen(page, 'in-app-picture');

  await page.keyboard.press('Escape');
  const rows = Array.from({ length: 10_000 }, (_, at) => [`${at}`.padEnd(300), 'b'.repeat(300)]);
  const value = { id: 'long', name: 'Long', languages: [null, null], rows, savedAt: 1 };
  await writeRecords(page, [{ shelf: 'lists', key: 'long', version: 3, value }]);
  await page.goto('#/settings');
  await page.reload();
  await button(page, 'Export').click();
  await expect(page.getByText('too large to copy')).toBeVisible();
  await expect(button(page, 'Copy')).toHaveCount(0);
});
