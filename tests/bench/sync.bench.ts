// Syncs two browsers, each with its database on the real disk, through the page and a data channel.
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../browser/support/chromium';
import { button } from '../browser/support/shell';
import { readRecords, writeRecords } from '../browser/support/storage';
import {
  confirmSync,
  enterSyncCode,
  showSyncCode,
  syncAgain,
  untilSynced,
} from '../browser/support/sync';
import { storedRecords } from '../fixtures';
import { cpuSecondsOf, serve } from './browser';
import { percentile, report, reportMachine, sum } from './report';

const RECORDS = 25_000;
const CHANGED = 50;
const ROUNDS = 5;

const sample = storedRecords().findLast(({ shelf }) => shelf === 'word-cards');

/** Word number `at`, after `reviews` reviews. */
function card(at: number, reviews = 1) {
  const [prompt, answer] = [7919, 104_729].map((step) => ((at * step) % 1e9).toString(36));
  const { value } = sample;
  const reviewedAt = value.reviewedAt + at * 997 + reviews * 86_400_000;
  return {
    ...sample,
    key: JSON.stringify([prompt, answer]),
    value: { ...value, word: { ...value.word, prompt, answer }, reps: reviews, reviewedAt },
  };
}

/** Runs in the page. */
function countBytes() {
  window.bytesSent = 0;
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (data) {
    window.bytesSent += data.byteLength;
    send.call(this, data);
  };
}

async function measure(pages: Page[], work: () => Promise<unknown>) {
  const cpu = async () =>
    sum(await Promise.all(pages.map((page) => cpuSecondsOf(page.context().browser()))));
  const [cpuBefore, start] = [await cpu(), performance.now()];
  await work();
  const seconds = (performance.now() - start) / 1000;
  const bytes = await Promise.all(pages.map((page) => page.evaluate(() => window.bytesSent)));
  return { seconds, cpu: (await cpu()) - cpuBefore, kB: sum(bytes) / 1000 };
}

async function compare(pages: Page[]) {
  const [home, school] = pages;
  await writeRecords(
    home,
    Array.from({ length: RECORDS }, (_, at) => card(at)),
  );
  await enterSyncCode(school, await showSyncCode(home));
  const first = await measure(pages, () => confirmSync(pages).then(() => untilSynced(pages)));
  report(`First sync of ${RECORDS} records to an empty device`, first.seconds, 's');
  report('  Sent, both ways together', first.kB, 'kB');

  const rounds = [];
  for (let round = 1; round <= ROUNDS; round++) {
    for (const [side, page] of pages.entries()) {
      const changed = Array.from(
        { length: CHANGED / 2 },
        (_, at) => at * 1000 + side * 500 + round,
      );
      await writeRecords(
        page,
        changed.map((at) => card(at, 2)),
      );
      // Nothing is left in memory from the round before.
      await page.reload();
      await button(page, /^Sync: /).waitFor();
    }
    rounds.push(await measure(pages, () => syncAgain(pages)));
  }
  const of = (figure: string, percent: number) =>
    percentile(
      rounds.map((round) => round[figure]),
      percent,
    );
  report(`Sync with ${CHANGED} changed, median of ${ROUNDS}`, of('seconds', 50), 's', { under: 3 });
  report('  The slowest', of('seconds', 100), 's');
  report('  Processor time of both browsers', of('cpu', 50), 's');
  report('  Sent, both ways together', of('kB', 50), 'kB');
  report('  Load on the machine', loadavg()[0], '');

  const reviewed = [];
  for (const page of pages) {
    const cards = await readRecords(page, 'word-cards');
    report('Records on a device', cards.length, '', { between: [RECORDS, RECORDS] });
    reviewed.push(cards.filter(({ value }) => value.reps === 2).length);
  }
  report('Changes on the device with fewer', Math.min(...reviewed), '', {
    atLeast: CHANGED * ROUNDS,
  });
}

reportMachine();
const server = await serve();
const folder = mkdtempSync(resolve('.cache/sync-'));
// An ordinary context is a private window, whose database lives in memory.
const contexts = await Promise.all(
  ['home', 'school'].map((name) =>
    chromium.launchPersistentContext(join(folder, name), {
      ...chromiumOptions(),
      locale: 'en-GB',
      serviceWorkers: 'block',
    }),
  ),
);
try {
  const pages = await Promise.all(contexts.map((context) => context.newPage()));
  for (const page of pages) {
    page.setDefaultTimeout(300_000);
    await page.addInitScript(countBytes);
    await page.goto(`${server.url}#/sync`);
  }
  await compare(pages);
} finally {
  await Promise.all(contexts.map((context) => context.close()));
  await server.stop();
  rmSync(folder, { recursive: true });
}
