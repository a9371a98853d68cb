// Every phase of every mode with its most players, in German, which has the longer words.
import { join } from 'node:path';
import { CATALOGUE } from '../../../src/modes/catalogue';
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
