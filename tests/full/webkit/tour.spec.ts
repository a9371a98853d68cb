// Every phase of every mode with its most players, in German, which has the longer words.
import { join } from 'node:path';
import { CATALOGUE } from '../../../src/modes/catalogue';
import { expect } from '../../browser/support';
import { testWithPage } from '../../browser/support/test-page';
import { checkScreen, withWebKit } from './fixture';

const test = withWebKit(testWithPage(join(import.meta.dirname, '../tour')));

for (const { card } of CATALOGUE) {
  test(`${card.id} fits in every phase`, async ({ webkit }) => {
    await webkit.until(() => 'tour' in window);
    const phases = await webkit.evaluate((...args) => tour.play(...args), card.id, card.seats.max);
    for (const phase of phases) {
      await webkit.evaluate(
        (phase) => tour.show(phase, { lang: 'de', seat: 0, share: 0.6 }),
        phase,
      );
      if (phase !== 'lobby')
        await webkit.until(() => document.querySelector('[data-announcement]'));
      await checkScreen(webkit, `tour-${card.id}-${phase}`);
    }
  });
}

test('a word being learned stays on one line at 115% zoom', async ({ webkit }) => {
  await webkit.until(() => 'tour' in window);
  await webkit.evaluate(async () => {
    await tour.play('tv-quiz', 2, { answers: 'pick' });
    tour.show('reveal', { lang: 'en', seat: 0, share: 0 });
  });
  await webkit.until(() => document.querySelector('.words-choice .words-spelled'));
  await checkScreen(webkit, 'word');
  const lines = await webkit.evaluate(() => {
    const word = document.querySelector('.words-choice .words-spelled');
    word.textContent = 'resfriado';
    word.style.setProperty('--letters', '9');
    const range = new Range();
    range.selectNodeContents(word);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});
