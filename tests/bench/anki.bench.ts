// From picking an Anki package to the saved list, in a browser with empty caches.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openContext } from '../browser/support/device';
import { button } from '../browser/support/lists';
import { ankiPackage, SHARED } from '../unit/anki-package';
import { cpuSecondsOf, withApp } from './browser';
import { mean, report } from './report';

const [NOTES, PICTURES] = [5000, 500];
const PATIENCE = { timeout: 120_000 };

/** Runs in a page. Soft shapes, hard edges and grain, so that it is as hard to compress as a photo. */
function drawPhoto(seed: number) {
  const random = () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;
  const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 600 });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  for (let shape = 0; shape < 250; shape++) {
    pen.fillStyle = `hsl(${random() * 360} 45% ${20 + random() * 60}% / ${shape ? 0.4 : 1})`;
    pen.beginPath();
    pen.arc(random() * 800, random() * 600, 1000 / (1 + shape / 3), 0, 7);
    pen.fill();
  }
  const image = pen.getImageData(0, 0, 800, 600);
  for (let at = 0; at < image.data.length; at += 4) {
    const grain = 24 * (random() - 0.5);
    for (let colour = 0; colour < 3; colour++) image.data[at + colour] += grain;
  }
  pen.putImageData(image, 0, 0);
  return canvas.toDataURL('image/jpeg', 0.85).split(',')[1];
}

async function makePackage(browser) {
  const page = await browser.newPage();
  const media = {};
  for (let n = 0; n < PICTURES; n++)
    media[`${n}.jpg`] = Buffer.from(await page.evaluate(drawPhoto, n + 1), 'base64');
  await page.close();
  const sizes = Object.values(media).map(({ length }) => length / 1000);
  report('A picture of 800 × 600 pixels, mean', mean(sizes), 'kB');
  const every = NOTES / PICTURES;
  const notes = Array.from({ length: NOTES }, (_, n) => ({
    type: SHARED,
    deck: `Words::Unit ${Math.floor(n / 250) + 1}`,
    fields: [
      String(n),
      `<div>Das ist das <b>Wort</b>&nbsp;${n} in einem Satz.</div>`,
      '',
      `<div>word ${n}</div>`,
      `/vɔʁt ${n}/`,
      `das <b>Wort</b> ${n}`,
      '',
      n % every ? '' : `<img src="${n / every}.jpg">`,
    ],
  }));
  return ankiPackage(notes, { media });
}

/** Runs in the page. */
function watchTasks() {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries())
      window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });
}

await withApp(async (browser, server) => {
  const folder = mkdtempSync(join(tmpdir(), 'anki-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const file = join(folder, 'words.apkg');
  writeFileSync(file, await makePackage(browser));

  const page = await (await openContext(browser, server.url)).newPage();
  await page.goto('./#/lists');
  await page.getByText('Choose a file').waitFor();
  await page.evaluate(watchTasks);
  const [startedAt, cpuBefore] = [performance.now(), await cpuSecondsOf(browser)];
  const seconds = () => (performance.now() - startedAt) / 1000;
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('progressbar', { name: /^Reading pictures/ }).waitFor(PATIENCE);
  report('Until the decks and fields show', seconds(), 's');
  await page.getByText('5,000 words').waitFor(PATIENCE);
  report('Until the preview shows', seconds(), 's');
  const remarks = await page.locator('.import-remarks li').count();
  await button(page, 'Save list').click(PATIENCE);
  await page.getByText('Saved “Words”').waitFor(PATIENCE);
  report('5,000 notes and 500 pictures, until saved', seconds(), 's', { under: 15 });
  report('Processor time of the browser', (await cpuSecondsOf(browser)) - cpuBefore, 's');
  report('Longest task on the page', await page.evaluate(() => window.longestTask), 'ms');
  report('Notes that were not taken whole', remarks, '', { atMost: 0 });
});
