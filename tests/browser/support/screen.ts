import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test, type Page } from '@playwright/test';
import { takeErrors } from './errors';
import { findBrokenAddresses, findOverflow, findSqueezedLists } from './layout';
import { holdingStill } from './time';

export const SIZES = {
  phone: { width: 360, height: 640 },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1280, height: 800 },
  smallTv: { width: 1366, height: 768 },
  tv: { width: 1920, height: 1080 },
};

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
/** axe waits for timers of its own, which must run while the page's stand still. */
const AXE_SOURCE = `(({ setTimeout, clearTimeout }) => {${axe}\n})(testClock.realTimers)`;

/**
 * Runs in the page. Entrances are skipped, since half-faded text would fail the contrast check.
 * A message that was under way when time stopped may still begin one, so this watches until it is stopped.
 */
function skipEntrances() {
  const skip = () => {
    for (const animation of document.getAnimations()) {
      if (Number(animation.effect?.getComputedTiming().endTime) <= 4000) animation.finish();
    }
  };
  const changes = new MutationObserver(skip);
  changes.observe(document, { subtree: true, childList: true, attributes: true });
  return {
    async settle() {
      const { requestAnimationFrame, setTimeout } = window.testClock.realTimers;
      await document.fonts.ready;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      skip();
    },
    stop: () => changes.disconnect(),
  };
}

async function findLayoutFaults(page: Page, mayScroll?: boolean) {
  return [
    ...(await page.evaluate(findOverflow, mayScroll)),
    ...(await page.evaluate(findSqueezedLists)),
    ...(await page.evaluate(findBrokenAddresses)),
  ];
}

async function findViolations(page: Page) {
  // Once for each page, since reading axe takes longer than running it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)}\n${failureSummary}`),
  );
}

interface CheckOptions {
  mayScroll?: boolean;
  everySize?: boolean;
}

/** Looks once at each size, while the game stands still. */
export function findScreenFaults(page: Page, name: string, options: CheckOptions = {}) {
  const own = page.viewportSize()!;
  const isTv = own.width > SIZES.desktop.width;
  const everySize = options.everySize || process.env.SCREENSHOTS;
  const others = isTv ? [SIZES.smallTv] : [SIZES.phone, SIZES.landscape, SIZES.desktop];
  const sizes = [...(everySize ? others : []).filter(({ width }) => width !== own.width), own];

  return holdingStill(async () => {
    const faults: string[] = [];
    const entrances = await page.evaluateHandle(skipEntrances);
    for (const size of sizes) {
      const label = `${size.width}x${size.height}`;
      if (sizes.length > 1) await page.setViewportSize(size);
      await entrances.evaluate(({ settle }) => settle());
      const found = await findLayoutFaults(page, options.mayScroll);
      faults.push(...found.map((fault) => `at ${label}, ${fault}`));
      if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: `test-results/screens/${name}-${label}.png` });
      }
    }
    faults.push(...(await findViolations(page)));
    await entrances.evaluate(({ stop }) => stop());
    return faults;
  });
}

/**
 * Fails the test for faults of layout, axe violations and console errors. With SCREENSHOTS=1 it
 * looks at every size and saves test-results/screens/NAME-WIDTHxHEIGHT.png.
 */
export async function checkScreen(page: Page, name: string, options?: CheckOptions) {
  await test.step(`check ${name}`, async () => {
    // The notice that stands in for a page while it loads would pass every check.
    await expect(page.locator('main[aria-busy]')).toHaveCount(0);
    expect.soft(await findScreenFaults(page, name, options), `faults in ${name}`).toEqual([]);
    expect.soft(takeErrors(page.context()), `console errors by ${name}`).toEqual([]);
  });
}
