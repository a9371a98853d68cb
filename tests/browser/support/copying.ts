import { expect, type Page } from '@playwright/test';

/** Notes each reference as it shows, since on a busy machine a test may look too late. */
export async function watchReferences(page: Page) {
  const seen: string[] = [];
  await page.exposeFunction('noteReference', (picture: string) => {
    if (picture !== seen.at(-1)) seen.push(picture);
  });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const picture = document.querySelector('[data-reference]')?.getAttribute('data-reference');
      if (picture) window.noteReference(picture);
    }).observe(document, { childList: true, subtree: true });
  });
  return {
    seen,
    /** Counted from 1. */
    async number(count: number) {
      await expect.poll(() => seen.length, { timeout: 90_000 }).toBeGreaterThanOrEqual(count);
      return seen[count - 1];
    },
  };
}

/** The picture with only its first `count` painted cells. */
export function partOf(picture: string, count: number) {
  let left = count;
  return picture.replace(/[^0]/g, (digit) => (left-- > 0 ? digit : '0'));
}

export const differences = (a: string, b: string) =>
  Array.from(a, (_, cell) => cell).filter((cell) => a[cell] !== b[cell]);

/** Rounded down to a tenth, as the screens show it. */
export const accuracyText = (reference: string, copy: string) =>
  `${Math.floor(((64 - differences(reference, copy).length) * 1000) / 64) / 10}%`;

export const markedCells = (page: Page, card = 0) =>
  page
    .locator('.copy-marked')
    .nth(card)
    .evaluate((element) =>
      [...element.querySelectorAll('[data-wrong]')].map((mark) =>
        Number(mark.getAttribute('data-wrong')),
      ),
    );
