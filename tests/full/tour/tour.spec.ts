// Every phase of every mode, with the fewest and the most players and the longest names.
// The test language alone is quick: npm run test:full -- tour -g en-XB
import { CATALOGUE } from '../../../src/modes/catalogue';
import { checkScreen, expect, SIZES, type Page } from '../../browser/support';
import { testWithPage } from '../../browser/support/test-page';
import { checkTestLanguage, TEST_LANGUAGE } from './test-language';
import { LANGUAGE, TIGHT, viewersOf } from './viewers';

const test = testWithPage(import.meta.dirname);

async function lookAtSettings(page: Page, look: () => Promise<void>) {
  const opener = page.locator('[data-opens=settings]');
  if ((await opener.count()) === 0) return;
  await opener.click();
  await look();
  await page.keyboard.press('Escape');
}

for (const { card } of CATALOGUE) {
  for (const players of new Set([card.seats.min, card.seats.max])) {
    test(`${card.id} with ${players}`, async ({ openDevice }) => {
      const page = await openDevice({ at: './' });
      await page.waitForFunction(() => 'tour' in window);
      const phases = await page.evaluate((args) => tour.play(...args), [card.id, players]);
      for (const { name, fitsAt, ...viewer } of viewersOf(card, players)) {
        for (const phase of phases) {
          if (phase === 'lobby' && viewer.isAlone) continue;
          // Some screens choose how much to show when they are drawn.
          await page.setViewportSize(fitsAt[0]);
          await page.evaluate((args) => tour.show(...args), [phase, viewer]);
          if (phase !== 'lobby') await expect(page.locator('[data-announcement]')).toBeAttached();
          await checkScreen(page, `tour-${card.id}-${players}-${name}-${phase}`, { fitsAt });
          if (phase === 'lobby' && viewer.lang === LANGUAGE && players === card.seats.min)
            await lookAtSettings(page, () =>
              checkScreen(page, `tour-${card.id}-${name}-settings`, { fitsAt }),
            );
        }
      }
    });
  }
}

for (const { card } of CATALOGUE) {
  test(`${card.id} in ${TEST_LANGUAGE}`, async ({ openDevice }) => {
    const page = await openDevice({ at: './' });
    await page.waitForFunction(() => 'tour' in window);
    const players = Math.max(card.seats.min, Math.min(card.seats.max, 4));
    for (const phase of await page.evaluate((args) => tour.play(...args), [card.id, players])) {
      await page.setViewportSize(SIZES.phone);
      const viewer = { lang: TEST_LANGUAGE, seat: 0, share: 0.5 };
      await page.evaluate((args) => tour.show(...args), [phase, viewer]);
      if (phase !== 'lobby') await expect(page.locator('[data-announcement]')).toBeAttached();
      const known = await page.evaluate(() => tour.contentTexts());
      await checkTestLanguage(page, `tour-${card.id}-${TEST_LANGUAGE}-${phase}`, known);
      if (phase === 'lobby')
        await lookAtSettings(page, () =>
          checkTestLanguage(page, `tour-${card.id}-${TEST_LANGUAGE}-settings`, known),
        );
    }
  });
}

for (const { card } of CATALOGUE.filter(({ card }) => card.seats.max > 1)) {
  test(`${card.id} finished early`, async ({ openDevice }) => {
    const page = await openDevice({ at: './' });
    await page.waitForFunction(() => 'tour' in window);
    const players = Math.min(card.seats.max, 6);
    const phases = await page.evaluate((args) => tour.play(...args), [card.id, players]);
    for (const phase of phases.slice(1, 4)) {
      const viewer = { lang: LANGUAGE, seat: 0, share: 0.5, isFinished: true };
      await page.evaluate((args) => tour.show(...args), [phase, viewer]);
      await expect(page.locator('[data-announcement]')).toBeAttached();
      await checkScreen(page, `finished-${card.id}-${phase}`, { fitsAt: TIGHT });
    }
  });
}
