// Every phase of every mode, with the fewest and the most players and the longest names.
import { CATALOGUE } from '../../../src/modes/catalogue';
import { checkScreen, expect, SIZES } from '../../browser/support';
import { testWithPage } from '../../browser/support/test-page';

const test = testWithPage(import.meta.dirname);

for (const { card } of CATALOGUE) {
  for (const players of new Set([card.seats.min, card.seats.max])) {
    test(`${card.id} with ${players}`, async ({ openDevice }) => {
      const page = await openDevice({ at: './' });
      await page.waitForFunction(() => 'tour' in window);
      const phases = await page.evaluate((args) => tour.play(...args), [card.id, players]);
      const viewers = {
        en: { lang: 'en', seat: 0, share: 0.3 },
        de: { lang: 'de', seat: players - 1, share: 0.9 },
        ...(card.seats.max > 1 && { tv: { lang: 'de', seat: null, share: 0.6 } }),
      };
      for (const [name, viewer] of Object.entries(viewers)) {
        await page.setViewportSize(name === 'tv' ? SIZES.tv : SIZES.phone);
        for (const phase of phases) {
          await page.evaluate((args) => tour.show(...args), [phase, viewer]);
          if (phase !== 'lobby') await expect(page.locator('[data-announcement]')).toBeAttached();
          await checkScreen(page, `tour-${card.id}-${players}-${name}-${phase}`, {
            everySize: true,
          });
        }
      }
    });
  }
}

for (const { card } of CATALOGUE.filter(({ card }) => card.seats.max > 1)) {
  test(`${card.id} finished early`, async ({ openDevice }) => {
    const page = await openDevice({ at: './' });
    await page.waitForFunction(() => 'tour' in window);
    const players = Math.min(card.seats.max, 6);
    const phases = await page.evaluate((args) => tour.play(...args), [card.id, players]);
    for (const phase of phases.slice(1, 4)) {
      const viewer = { lang: 'de', seat: 0, share: 0.5, isFinished: true };
      await page.evaluate((args) => tour.show(...args), [phase, viewer]);
      await expect(page.locator('[data-announcement]')).toBeAttached();
      await checkScreen(page, `finished-${card.id}-${phase}`);
    }
  });
}
