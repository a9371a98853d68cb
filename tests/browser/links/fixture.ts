import type { Page } from '../support';
import { testWithPage } from '../support/test-page';

/** `rigPage` is a page with `window.rig`, served by the real command. */
export const test = testWithPage(import.meta.dirname).extend<{ rigPage: Page }>({
  rigPage: async ({ openDevice }, use) => {
    const page = await openDevice({ at: './', lan: true });
    await page.waitForFunction(() => 'rig' in window);
    await use(page);
  },
});
