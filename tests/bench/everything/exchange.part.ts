// Imports a backup and a list, exports them and a class, and syncs with a second phone.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Random } from '../../../src/engine';
import { button, fileFrom } from '../../browser/support/shell';
import { classesTick, enterSyncCode, showSyncCode } from '../../browser/support/sync';
import { install, newFolder, shown, Stopwatch, store, tapOn, withPhone } from './phone';
import { backupOf, recordsOf, rowsFrom, SIZES } from './profile';

const AIM_MS = 1000;
const SYNCS = ['The first sync', 'A sync of a day’s changes'];

type Records = ReturnType<typeof recordsOf>;

async function open(page: Page, address: string) {
  await page.goto('about:blank');
  await page.goto(address);
}

async function pick(page: Page, name: string, content: string) {
  const file = join(newFolder(), name);
  writeFileSync(file, content);
  const input = await page.locator('input[type=file]').elementHandle();
  return () => input!.setInputFiles(file);
}

function stepsOn(page: Page, watch: Stopwatch) {
  return {
    async show(name: string, aimMs: number, start: () => Promise<unknown>, selector: string) {
      await watch.time(name, aimMs, [page], async () => {
        await start();
        await shown(page, selector);
      });
    },
    async download(name: string, aimMs: number, address: string, label: string | RegExp) {
      if (!watch.wants(name)) return;
      await open(page, address);
      const tap = await tapOn(button(page, label));
      await watch.time(name, aimMs, [page], async () => {
        await Promise.all([page.waitForEvent('download'), tap()]);
      });
    },
  };
}

async function importAndExport(page: Page, watch: Stopwatch, records: Records, scale, jobMs) {
  const { show, download } = stepsOn(page, watch);
  if (watch.wants('Checking a backup', 'Importing a backup')) {
    await open(page, '#/settings');
    const picking = await pick(page, 'backup.json', backupOf(records));
    await show('Checking a backup', jobMs, picking, 'dialog[open]');
    const confirm = await tapOn(button(page.getByRole('dialog'), 'Import'));
    await show('Importing a backup', jobMs, confirm, '[data-backup-report].small:not(:empty)');
  } else await store(page, records);

  await download('Exporting a backup', jobMs, '#/settings', 'Export');
  await download('Exporting a class', jobMs, '#/classes/class-0', 'Save the class as a file');
  await download(
    'Exporting a report for Excel',
    jobMs,
    '#/classes/class-0/report',
    'Export for Excel',
  );
  await download('Exporting a list', AIM_MS, '#/lists', 'Export: Textbook');

  if (!watch.wants('Previewing a list’s file', 'Importing a list')) return;
  await open(page, '#/lists');
  await shown(page, '.known-words');
  const rows = rowsFrom(Random.from('import'), 200 * scale);
  const picking = await pick(page, 'New.csv', rows.map((row) => row.join(';')).join('\n'));
  await show(
    'Previewing a list’s file',
    AIM_MS,
    picking,
    '.lists-actions .btn-primary:not([aria-label])',
  );
  const save = await tapOn(button(page, 'Save list'));
  await show('Importing a list', AIM_MS, save, 'li:has([aria-label="Edit: New"]) .known-words');
}

async function sync(pages: Page[], watch: Stopwatch, records: Records, jobMs: number) {
  const [home, school] = pages;
  async function timed(name: string, aimMs: number, label: string | RegExp) {
    const taps = await Promise.all(pages.map((page) => tapOn(button(page, label))));
    await watch.time(name, aimMs, pages, async () => {
      await Promise.all(taps.map((tap) => tap()));
      await Promise.all(pages.map((page) => shown(page, '[data-sync-step=done]')));
    });
  }
  for (const page of pages) await open(page, '#/sync');
  await enterSyncCode(school, await showSyncCode(home));
  for (const page of pages) await classesTick(page).check();
  // It exports on one phone and imports on the other.
  await timed(SYNCS[0], 2 * jobMs, 'Yes, sync');

  const cards = records.filter(({ shelf }) => shelf === 'word-cards').slice(0, 50);
  const reviewed = cards.map((card) => ({
    ...card,
    value: { ...card.value, reviewedAt: Date.now() },
  }));
  await store(school, reviewed);
  await open(home, '#/lists');
  await button(home, 'Edit: Textbook').click();
  await home.locator('.list-editor-rows').getByRole('textbox').first().fill('corrected');
  await button(home, 'Save list').click();
  await shown(home, '.toast');
  for (const page of pages) await open(page, '#/sync');
  await timed(SYNCS[1], jobMs, /^Sync: /);
  await open(school, '#/lists');
  const list = await fileFrom(school, 'Export: Textbook');
  if (!list.includes('corrected')) throw new Error('The sync did not carry the change');
}

export default async function (_, server) {
  for (const { size, scale } of SIZES) {
    const watch = new Stopwatch(size);
    const records = recordsOf(scale);
    // What has a progress bar may take longer, but must not lose its user's attention.
    const jobMs = scale === 1 ? 3000 : 10_000;
    await withPhone(server.url, newFolder(), async (home) => {
      await install(home);
      await importAndExport(home, watch, records, scale, jobMs);
      if (!watch.wants(...SYNCS)) return;
      await withPhone(server.url, newFolder(), async (school) => {
        await install(school);
        await sync([home, school], watch, records, jobMs);
      });
    }).finally(() => watch.addRows());
  }
}
