// Taps the controls of every phase of every mode twice, 140 ms apart.
import { CATALOGUE } from '../../../src/modes/catalogue';
import { doubleTap, expect } from '../../browser/support';
import { testWithPage } from '../../browser/support/test-page';

const test = testWithPage(import.meta.dirname);
const CONTROLS =
  ':is(.stage, .ending-bar, .start-bar) :is(button:enabled, [role=button]):not([data-repeats], [data-repeats] *):visible';
const viewer = { lang: 'en', seat: 0, share: 0 };

for (const { card } of CATALOGUE) {
  test(`a second tap does nothing in ${card.id}`, async ({ openDevice }) => {
    const page = await openDevice({
      at: './',
      context: { hasTouch: true },
      preferences: { 'reduced-motion': true },
    });
    await page.waitForFunction(() => 'tour' in window);
    const effects = () => page.evaluate(() => tour.effects());
    const show = async (phase) => {
      await page.evaluate((args) => tour.show(...args), [phase, viewer]);
      if (phase !== 'lobby') await expect(page.locator('[data-announcement]')).toBeAttached();
    };
    for (const phase of await page.evaluate(
      (args) => tour.play(...args),
      [card.id, card.seats.min],
    )) {
      await show(phase);
      const last = (await page.locator(CONTROLS).count()) - 1;
      for (const index of last < 0 ? [] : new Set([0, last >> 1, last])) {
        await show(phase);
        const control = page.locator(CONTROLS).nth(index);
        // The word games take no tap at all in the first moment of a step.
        await control.hover({ trial: true, timeout: 2000 }).catch(() => {});
        const before = await effects();
        await doubleTap(control);
        const after = await effects();
        const what = `${phase}, control ${index}`;
        expect.soft(after.clicks - before.clicks, `clicks in ${what}`).toBeLessThanOrEqual(1);
        expect.soft(after.requests - before.requests, `requests in ${what}`).toBeLessThanOrEqual(1);
      }
    }
    expect((await effects()).clicks).toBeGreaterThan(0);
  });
}
