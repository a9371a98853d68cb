// Nobody can scroll a big screen, so its long lists turn their pages.
import { expect } from '../../browser/support';
import { testWithPage } from '../../browser/support/test-page';

const test = testWithPage(import.meta.dirname);

test('a big screen gets round to every player and every picture of the results', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: './', size: 'tv' });
  await page.waitForFunction(() => 'tour' in window);
  await page.evaluate(() => tour.play('pixel-battle', 24));
  await page.evaluate(() => tour.show('results', { lang: 'en', seat: null, share: 1 }));
  const seen = { '.podium, .ranking': new Set(), '.showcase': new Set() };
  await expect(page.locator('.showcase li:visible')).not.toHaveCount(24);
  await expect(async () => {
    for (const [list, names] of Object.entries(seen)) {
      const shown = page.locator(list).locator('.player-name-text:visible');
      for (const name of await shown.allTextContents()) names.add(name);
    }
    expect(Object.values(seen).map(({ size }) => size)).toEqual([24, 24]);
  }).toPass({ intervals: [500] });
});
