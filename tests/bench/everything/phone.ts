// A browser with its data on the real disk, and a stopwatch for what is done in it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { chromiumOptions } from '../../browser/support/chromium';
import { takeErrors, watchErrors } from '../../browser/support/errors';
import { SIZES } from '../../browser/support/screen';
import { writeRecords, type StoredRecord } from '../../browser/support/storage';
import { percentile } from '../report';
import { addRow, isWanted, slowDown } from './table';

export const RUNS = Number(process.env.RUNS ?? 3);
/** The home screen, once it has looked for words that are due. */
export const WHOLE_HOME = '[data-continue]';

export function newFolder() {
  const folder = mkdtempSync(resolve('.cache/everything-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An ordinary context would be a private window, whose database lives in memory. */
export async function withPhone<T>(url: string, folder: string, use: (page: Page) => Promise<T>) {
  const context = await chromium.launchPersistentContext(folder, {
    ...chromiumOptions(),
    baseURL: url,
    locale: 'en-GB',
    viewport: SIZES.phone,
  });
  try {
    watchErrors(context);
    context.setDefaultTimeout(120_000);
    return await use(context.pages()[0]);
  } finally {
    for (const error of new Set(takeErrors(context))) {
      console.error(error);
      process.exitCode = 1;
    }
    await context.close();
  }
}

/** Sends them as text, since Playwright is slow to pass many objects. */
export async function store(page: Page, records: StoredRecord[]) {
  const parsed = await page.evaluateHandle((json) => JSON.parse(json), JSON.stringify(records));
  await writeRecords(page, parsed);
}

/** Leaves the page on the home screen, with the offline copy complete. */
export async function install(page: Page, records: StoredRecord[] = []) {
  await page.goto('./');
  await store(page, records);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Runs in the page. Gives the time just after the first frame that has all of these. */
export async function painted(selectors: string[]) {
  await new Promise<void>((resolve, reject) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!selectors.every((selector) => document.querySelector(selector))) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
    setTimeout(() => reject(new Error(`Never shown: ${selectors}`)), 120_000);
  });
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

export const shown = (page: Page, ...selectors: string[]) => page.evaluate(painted, selectors);

/** Finds the control now, so that the search is not timed. */
export async function tapOn(control: Locator) {
  const element = await control.first().elementHandle();
  return () => element!.evaluate((one: HTMLElement) => one.click());
}

/** Collects times by name, and makes a row of each name's median. */
export class Stopwatch {
  private readonly runs = new Map<string, { aimMs: number; ms: number; cpuMs: number }[]>();

  constructor(readonly size: string) {}

  wants = (...names: string[]) => names.some((name) => isWanted(name, this.size));

  /** Slows these pages for `work`, which may give its own `{ ms }`. Processor time is the first page's. */
  async time(name: string, aimMs: number, pages: Page[], work: () => Promise<unknown>) {
    if (!this.wants(name)) return void (await work());
    const devTools = await pages[0].context().newCDPSession(pages[0]);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const cpuMs = async () =>
      (await devTools.send('Performance.getMetrics')).metrics.find(
        (metric) => metric.name === 'TaskDuration',
      )!.value * 1000;
    const folder = process.env.PROFILES;
    if (folder) await devTools.send('Profiler.enable').then(() => devTools.send('Profiler.start'));
    const restorers = await Promise.all(pages.map(slowDown));
    const [cpuBefore, startedAt] = [await cpuMs(), performance.now()];
    const outcome = await work();
    const ms = (outcome as { ms?: number } | undefined)?.ms ?? performance.now() - startedAt;
    const run = { aimMs, ms, cpuMs: (await cpuMs()) - cpuBefore };
    this.runs.set(name, [...(this.runs.get(name) ?? []), run]);
    for (const restore of restorers) await restore();
    if (folder) {
      const { profile } = await devTools.send('Profiler.stop');
      writeFileSync(join(folder, `${name}, ${this.size}.cpuprofile`), JSON.stringify(profile));
    }
    await devTools.detach();
  }

  addRows() {
    for (const [name, runs] of this.runs) {
      const [ms, cpuMs, aimMs] = ['ms', 'cpuMs', 'aimMs'].map((figure) =>
        percentile(
          runs.map((run) => run[figure]),
          50,
        ),
      );
      addRow({ name, size: this.size, ms, cpuMs, aimMs });
    }
  }
}
