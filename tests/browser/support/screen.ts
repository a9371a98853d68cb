import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test, type Page } from '@playwright/test';
import { takeErrors } from './errors';
import { findScrolling, findClippedText, findCoveredControls, findSmallBoards } from './fit';
import { findBrokenAddresses, findOverflow, findSqueezedLists } from './layout';
import { holdingStill } from './time';

export const SIZES = {
  phone: { width: 360, height: 640 },
  smallPhone: { width: 320, height: 568, isTouch: true },
  largeText: { width: 360, height: 640, fontPx: 21, isTouch: true },
  smallLandscape: { width: 568, height: 320, isTouch: true },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1280, height: 800 },
  smallTv: { width: 1366, height: 768 },
  tv: { width: 1920, height: 1080 },
};

type Size = { width: number; height: number; fontPx?: number; isTouch?: boolean };

const USUAL_FONT_PX = 16;
const FIT_CHECKS = [findClippedText, findCoveredControls, findScrolling, findSmallBoards];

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

function findLayoutFaults(page: Page, { mayScroll, fitsAt }: CheckOptions) {
  const checks = [
    findOverflow,
    findSqueezedLists,
    findBrokenAddresses,
    ...(fitsAt ? FIT_CHECKS : []),
  ];
  return page.evaluate<string[]>(`[${checks}].flatMap((find) => find(${mayScroll}))`);
}

/** Changes the browser's own settings, which media queries follow and a style on the page would not. */
async function imitate(page: Page, { fontPx = USUAL_FONT_PX, isTouch = false }: Size) {
  const devTools = await page.context().newCDPSession(page);
  const set = (standard: number, enabled: boolean) =>
    Promise.all([
      devTools.send('Page.setFontSizes', { fontSizes: { standard } }),
      devTools.send('Emulation.setTouchEmulationEnabled', { enabled }),
    ]);
  await set(fontPx, isTouch);
  return async () => {
    await set(USUAL_FONT_PX, false);
    await devTools.detach();
  };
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
  /** Looks at these sizes, and with the checks of `fit.ts` too. */
  fitsAt?: Size[];
}

/** Looks once at each size, while the game stands still. */
export function findScreenFaults(page: Page, name: string, options: CheckOptions = {}) {
  const own = page.viewportSize()!;
  const isTv = own.width > SIZES.desktop.width;
  const everySize = options.everySize || process.env.SCREENSHOTS;
  const others = isTv ? [SIZES.smallTv] : [SIZES.phone, SIZES.landscape, SIZES.desktop];
  const sizes: Size[] = options.fitsAt ?? [
    ...(everySize ? others : []).filter(({ width }) => width !== own.width),
    own,
  ];

  return holdingStill(async () => {
    const faults: string[] = [];
    // A big screen's controls must fit too, and they show only while its pointer moves.
    await page.evaluate(() =>
      document.querySelector('.frame-tv')?.dispatchEvent(new PointerEvent('pointermove')),
    );
    const entrances = await page.evaluateHandle(skipEntrances);
    for (const size of sizes) {
      const { width, height, fontPx } = size;
      const label = `${width}x${height}${fontPx ? '-large' : ''}`;
      if (size !== own || sizes.length > 1) await page.setViewportSize({ width, height });
      const undo = (fontPx || size.isTouch) && (await imitate(page, size));
      await entrances.evaluate(({ settle }) => settle());
      const found = await findLayoutFaults(page, options);
      faults.push(...found.map((fault) => `at ${label}, ${fault}`));
      if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: `test-results/screens/${name}-${label}.png` });
      }
      if (undo) await undo();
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
