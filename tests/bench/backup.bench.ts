// Imports ever larger backups through the settings page, each into a new profile on the real disk.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button } from '../browser/support/shell';
import { backupOfWords } from '../fixtures';
import { cpuSecondsOf, withApp } from './browser';
import { newFolder, withPhone } from './everything/phone';
import { report } from './report';

const COUNTS = [25_000, 62_500, 125_000, 250_000];

async function secondsFor(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function measure(url: string, count: number, folder: string) {
  const file = join(folder, 'backup.json');
  writeFileSync(file, backupOfWords(count));
  return withPhone(url, join(folder, 'profile'), async (page) => {
    const context = page.context();
    context.setDefaultTimeout(900_000);
    await page.goto(`${url}#/settings`);
    const outcome = page.locator('[data-backup-report]:not(:empty)');
    await button(page, 'Import').waitFor();
    const cpuBefore = await cpuSecondsOf(context.browser());
    const importing = await secondsFor(async () => {
      await page.locator('input[type=file]').setInputFiles(file);
      await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
      await outcome.waitFor();
    });
    const cpu = (await cpuSecondsOf(context.browser())) - cpuBefore;
    const megabytes = Math.round(statSync(file).size / 1e6);
    report(`Import of ${count} records (${megabytes} MB)`, importing, 's');
    report('  Processor time, which other load inflates less', cpu, 's');
    console.log(`  "${await outcome.innerText()}"`);

    await page.reload();
    const downloading = page.waitForEvent('download');
    const exporting = await secondsFor(() =>
      button(page, 'Export')
        .click()
        .then(() => downloading),
    );
    report('  Export after a reload', exporting, 's');
    const { records } = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
    report('  Records in that export', records.length, '', { atLeast: count });
    return cpu / count;
  });
}

await withApp(async (_, server) => {
  const perRecord: number[] = [];
  for (const count of COUNTS) {
    const folder = newFolder();
    const seconds = measure(server.url, count, folder);
    perRecord.push(await seconds.finally(() => rmSync(folder, { recursive: true })));
  }
  report(
    'Processor time per record, largest ÷ smallest backup',
    perRecord.at(-1) / perRecord[0],
    '',
    {
      atMost: 1.5,
    },
  );
});
