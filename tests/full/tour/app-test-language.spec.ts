// The app's own build has no test language, so its pages are bundled here once more.
import { CATALOGUE } from '../../../src/modes/catalogue';
import LANGUAGES from '../../../src/text/languages.json' with { type: 'json' };
import { main } from '../../browser/support';
import { testWithPage } from '../../browser/support/test-page';
import { checkTestLanguage, TEST_LANGUAGE } from './test-language';
import { PAGES } from './viewers';

const test = testWithPage(process.cwd());
const name = 'Wolfgang';
const device = { name, preferences: { language: TEST_LANGUAGE } };
const KNOWN = [name, ...Object.values(LANGUAGES).map((language) => language.name), 'Test'];

for (const [title, at] of Object.entries(PAGES)) {
  test(`the page ${title} in ${TEST_LANGUAGE}`, async ({ openDevice }) => {
    const page = await openDevice({ at, ...device });
    await page.getByRole('heading', { level: 1 }).waitFor();
    await checkTestLanguage(page, `page-${title}-${TEST_LANGUAGE}`, KNOWN);
  });
}

for (const { card } of CATALOGUE.filter(({ card }) => card.seats.max === 1)) {
  test(`the menu of ${card.id} in ${TEST_LANGUAGE}`, async ({ openDevice }) => {
    const page = await openDevice({ at: `#/new/${card.id}/menu`, ...device });
    await main(page).locator('.stage button').first().waitFor();
    await checkTestLanguage(page, `menu-${card.id}-${TEST_LANGUAGE}`, KNOWN);
  });
}
