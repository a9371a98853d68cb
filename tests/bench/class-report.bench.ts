// Opens the report of a class of 35 with 200 lessons of 40 words, from the real disk.
import { mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { Random } from '../../src/engine';
import { chromiumOptions } from '../browser/support/chromium';
import { writeRecords } from '../browser/support/storage';
import { withApp } from './browser';
import { percentile, report } from './report';

const [PUPILS, LESSONS, WORDS, RUNS] = [35, 200, 40, 5];
const random = Random.from('class report');
const times = (length: number, make) => Array.from({ length }, (_, at) => make(at));

const roster = times(PUPILS, (at) => ({ id: `pupil-${at}`, name: `Pupil ${at}` }));

/** Three answers in ten are wrong, and each list is played twice. */
function lesson(number: number) {
  const unit = number >> 1;
  const words = times(WORDS, (at) => ({
    prompt: `term ${unit}.${at}`,
    answer: `answer ${unit}.${at}`,
    from: 'en',
    to: 'de',
    typed: true,
  }));
  const lines = roster.map(({ id, name }) => {
    const marks = times(WORDS, () => (random.int(0, 9) < 3 ? 'w' : 'r'));
    const given = marks.map(
      (mark, at) => words[mark === 'w' ? random.int(0, WORDS - 1) : at].answer,
    );
    return { name, pupil: id, marks: marks.join(), given, standing: null };
  });
  const facts = { classId: '7b', mode: 'word-lesson', listName: `Unit ${unit}` };
  return {
    id: `match-${number}`,
    at: 1.79e12 + number * 86_400_000,
    ...facts,
    words,
    lines,
    rulings: [],
  };
}

const record = (shelf: string, value) => ({ shelf, key: value.id, version: 2, value });

/** Runs in the page: from the tap to the frame after the one that has the report. */
async function open() {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector<HTMLElement>('a[href$="/report"]')!.click();
  while (!document.querySelector('.report-table')) await frame();
  await frame();
  return performance.now() - start;
}

await withApp(async (_, server) => {
  const folder = mkdtempSync(resolve('.cache/class-report-'));
  // An ordinary context is a private window, whose database lives in memory.
  const context = await chromium.launchPersistentContext(folder, chromiumOptions());
  try {
    const page = await context.newPage();
    await page.goto(`${server.url}#/classes`);
    await writeRecords(page, [
      record('classes', { id: '7b', name: '7b', roster, lists: [], settings: {}, room: null }),
      ...times(LESSONS, (at) => record('word-reports', lesson(at))),
    ]);
    const spans: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto('about:blank');
      await page.goto(`${server.url}#/classes/7b`);
      await page.locator('a[href$="/report"]').waitFor();
      spans.push(await page.evaluate(open));
    }
    await page.getByRole('button', { name: `Show all ${LESSONS}`, exact: true }).waitFor();
    report('Opening the class’s report, median', percentile(spans, 50), 'ms', { under: 1000 });
    report('  Slowest', Math.max(...spans), 'ms');
  } finally {
    await context.close();
    rmSync(folder, { recursive: true });
  }
});
