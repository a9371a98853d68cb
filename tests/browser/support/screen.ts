import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { takeErrors } from './errors';

export const SIZES = {
  phone: { width: 360, height: 640 },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1280, height: 800 },
  tv: { width: 1920, height: 1080 },
};

/** Runs in the page. Entrances are skipped: half-faded text would fail the contrast check. */
async function settle() {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (const animation of document.getAnimations()) {
    if (Number(animation.effect?.getComputedTiming().endTime) <= 4000) animation.finish();
  }
}

/** Runs in the page. */
function findOverflow(mayScroll?: boolean) {
  const root = document.documentElement;
  const phase = document.querySelector('main')?.dataset.phase;
  const isPlaying = Boolean(phase) && phase !== 'lobby';
  const mustFit = !(mayScroll ?? !isPlaying);
  const problems: string[] = [];
  if (root.scrollWidth > innerWidth) problems.push(`page is ${root.scrollWidth} px wide`);
  if (mustFit && root.scrollHeight > innerHeight + 1) {
    problems.push(`page is ${root.scrollHeight} px high during play`);
  }
  for (const body of document.querySelectorAll('dialog[open] .modal-body')) {
    const excess = body.scrollWidth - body.clientWidth;
    if (excess > 1) problems.push(`a dialog's content is ${excess} px too wide`);
  }

  const scrolls = (element: Element | null, axis: 'overflowX' | 'overflowY'): boolean =>
    element !== null &&
    (/auto|scroll/.test(getComputedStyle(element)[axis]) || scrolls(element.parentElement, axis));
  for (const control of document.querySelectorAll('button, a, input, select, h1, h2')) {
    const box = control.getBoundingClientRect();
    if (box.width <= 1 || !control.checkVisibility({ visibilityProperty: true })) continue;
    const sideways = box.left < -1 || box.right > innerWidth + 1;
    const upright = mustFit && (box.top < -1 || box.bottom > innerHeight + 1);
    if (
      (sideways && !scrolls(control, 'overflowX')) ||
      (upright && !scrolls(control, 'overflowY'))
    ) {
      problems.push(`off the screen: ${control.outerHTML.slice(0, 120)}`);
    }
  }
  return problems;
}

async function findViolations(page: Page) {
  await page.evaluate(settle);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)}\n${failureSummary}`),
  );
}

/** The game goes on while we look, so an entrance may begin in mid-check. A fault stays. */
async function lasting(find: () => Promise<string[]>) {
  let problems = await find();
  for (let looks = 1; looks < 3 && problems.length > 0; looks++) problems = await find();
  return problems;
}

/**
 * Fails the test for overflow, console errors and axe violations. With SCREENSHOTS=1 it looks at
 * the three sizes (a TV only at its own) and saves test-results/screens/NAME-WIDTHxHEIGHT.png.
 */
export async function checkScreen(
  page: Page,
  name: string,
  options: { mayScroll?: boolean; everySize?: boolean } = {},
) {
  const own = page.viewportSize()!;
  const everySize = (options.everySize || process.env.SCREENSHOTS) && own.width < SIZES.tv.width;
  const sizes = everySize ? [SIZES.phone, SIZES.landscape, SIZES.desktop] : [own];

  await test.step(`check ${name}`, async () => {
    for (const size of sizes) {
      const label = `${name}-${size.width}x${size.height}`;
      if (everySize) await page.setViewportSize(size);
      const overflow = await lasting(async () => {
        await page.evaluate(settle);
        return page.evaluate(findOverflow, options.mayScroll);
      });
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `test-results/screens/${label}.png` });
      expect.soft(overflow, `overflow in ${label}`).toEqual([]);
    }
    if (everySize) await page.setViewportSize(own);
    expect.soft(await lasting(() => findViolations(page)), `axe in ${name}`).toEqual([]);
    expect.soft(takeErrors(page.context()), `console errors by ${name}`).toEqual([]);
  });
}
