// The test language is English made a third longer, and written from right to left.
import { checkScreen, expect, SIZES, type Page } from '../../browser/support';

export const TEST_LANGUAGE = 'en-XB';
export const TEST_LANGUAGE_SIZES = [SIZES.phone, SIZES.landscape];

/** The app's name, a licence, the ranks in Wheels, and languages as the browser names them. */
const NOT_MESSAGES = ['Pixel', 'Parlor', 'CC BY-SA', 'II', 'English', 'Spanish'];

/**
 * Runs in the page. Every word of a message stands between direction marks, so any other word is
 * either content, such as one of the `known` texts, or was left in the code.
 */
function findUntranslated(known: string[]) {
  const CONTENT =
    '[translate=no], body [lang], bdi, [data-shortens], textarea, kbd, script, noscript';
  const LABELS = ['aria-label', 'aria-description', 'title', 'placeholder', 'alt'];
  const longestFirst = known.toSorted((a, b) => b.length - a.length);
  const hasLooseWord = (text: string) => {
    const unmarked = text.replace(/\u202e.*?\u202c/g, ' ');
    return /\p{L}{2}/u.test(
      longestFirst.reduce((rest, one) => rest.replaceAll(one, ' '), unmarked),
    );
  };
  return [...document.querySelectorAll('body *')]
    .filter((element) => !element.closest(CONTENT))
    .flatMap((element) => {
      const texts = [...element.childNodes].flatMap((node) =>
        node instanceof Text ? node.data : [],
      );
      const place = element.closest('[class]')?.getAttribute('class');
      return [...texts, ...LABELS.map((name) => element.getAttribute(name) ?? '')]
        .filter(hasLooseWord)
        .map((text) => `"${text.replace(/\u202e.*?\u202c|\u200f/g, '')}" in [${place}]`);
    });
}

/** `known` is the content that may show as it is: names, codes, prompts and words being learned. */
export async function checkTestLanguage(page: Page, name: string, known: string[]) {
  await checkScreen(page, name, { fitsAt: TEST_LANGUAGE_SIZES });
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  const untranslated = new Set(await page.evaluate(findUntranslated, [...known, ...NOT_MESSAGES]));
  expect.soft([...untranslated], `untranslated in ${name}`).toEqual([]);
}
