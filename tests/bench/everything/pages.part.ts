// Opens each page from a home screen that has just loaded, and goes on to what the page leads to.
import type { Locator, Page } from '@playwright/test';
import { button } from '../../browser/support/shell';
import { report } from '../report';
import { install, newFolder, RUNS, shown, Stopwatch, tapOn, WHOLE_HOME, withPhone } from './phone';
import { recordsOf, SIZES } from './profile';

const AIM_MS = 1000;
/** For what a page does with that which it has already. */
const QUICK_AIM_MS = 300;

/** A step without a name is not timed. It is done once the page has all of `shows`. */
type Step = [name: string, control: (page: Page) => Locator, shows: Shows, aimMs?: number];
type Shows = string[] | ((page: Page) => Promise<string[]>);

const css = (selector: string) => (page: Page) => page.locator(selector);
const link = (address: string) => css(`a[href="${address}"]`);
const named = (name: string | RegExp) => (page: Page) => button(page, name);
const BACK = css('.page-head a');
const CLOSE: Step = ['', css('dialog .modal-head button'), ['body:not(:has(dialog[open]))']];
const LAST_COPY = '[data-last-copy]:not(:empty)';
const LISTS = ['.stack:not([hidden]) .known-words', LAST_COPY];
const CLASS_REPORT = ['a[href^="#/classes/class-0/"]', 'a[href^="#/classes/game/"]'];

async function listsWithOneRowFewer(page: Page) {
  const rows = await page
    .locator('.known-words [aria-valuemax]')
    .first()
    .getAttribute('aria-valuemax');
  return [...LISTS, `.known-words [aria-valuemax="${Number(rows) - 1}"]`];
}

const switchTo = (name: string, code: string): Step[] => [
  ['', css('.language-button'), ['.languages']],
  [name, css(`.languages [lang=${code}]`), [`html[lang=${code}]`]],
];

const JOURNEYS: Step[][] = [
  [
    ['Classes', link('#/classes'), ['a[href="#/classes/class-0"]', '.report-table', LAST_COPY]],
    ['A class', link('#/classes/class-0'), ['.class-page', LAST_COPY]],
    ['A class’s report', link('#/classes/class-0/report'), CLASS_REPORT],
    [
      'A pupil’s report',
      css('.report-table tbody a'),
      ['.page-head a[href$="/report"]', '.report-table'],
    ],
    ['A lesson’s report', css('a[href^="#/classes/game/"]'), ['.report-grid', '.report-answers']],
    ['Back to a class’s report', BACK, CLASS_REPORT],
  ],
  [
    ['Word lists', link('#/lists'), LISTS],
    ['A list’s known words', css('.known-words button'), ['dialog[open]'], QUICK_AIM_MS],
    CLOSE,
    ['Sharing a list', named('Share: Textbook'), ['[data-share-link]']],
    CLOSE,
    ['A list’s editor', named('Edit: Textbook'), ['.list-editor-rows'], QUICK_AIM_MS],
    ['', named('Remove row 1'), ['.list-editor-rows']],
    ['Saving a list', named('Save list'), listsWithOneRowFewer],
    ['A list’s flashcards', named('Print: Textbook'), ['.print-options']],
  ],
  [
    ['Gallery', link('#/gallery'), ['.gallery-tile']],
    ['A picture', css('.gallery-tile'), ['.gallery-dialog[open]'], QUICK_AIM_MS],
    CLOSE,
    [
      'The gallery’s podiums',
      css('.gallery-filters :nth-child(4)'),
      ['.gallery-steps'],
      QUICK_AIM_MS,
    ],
    [
      'The gallery’s chains',
      css('.gallery-filters :nth-child(5)'),
      ['.gallery-chain'],
      QUICK_AIM_MS,
    ],
  ],
  [['Learning words', link('#/alone/word-solo'), ['.known-words']]],
  [
    ['Settings', link('#/settings'), ['[data-backup-report]']],
    ['Sync’s page', link('#/sync'), ['[data-sync-step]']],
    ['Back to the home screen', BACK, [WHOLE_HOME]],
  ],
  [
    ['Games to play alone', link('#/alone'), ['.page .mode-tile']],
    ['', BACK, [WHOLE_HOME]],
    ['Games for one phone', link('#/together'), ['.page .mode-tile']],
    ['', BACK, [WHOLE_HOME]],
    ['Pairing', link('#/pair'), ['.page h1']],
  ],
  [['A party night', link('#/party'), ['main[data-phase=lobby]']]],
  [
    ...switchTo('Switching to a new language', 'ar'),
    ...switchTo('Switching back to a kept language', 'en'),
  ],
];

async function travel(page: Page, steps: Step[], watch: Stopwatch) {
  await page.goto('about:blank');
  await page.goto('./');
  await shown(page, WHOLE_HOME);
  for (const [name, control, shows, aimMs = AIM_MS] of steps) {
    const tap = await tapOn(control(page));
    const selectors = Array.isArray(shows) ? shows : await shows(page);
    const step = () => tap().then(() => shown(page, ...selectors));
    await (name ? watch.time(name, aimMs, [page], step) : step());
    if (name === 'Classes' && watch.wants(name)) await noteHeap(page, watch.size);
  }
}

const heaps = new Map<string, number>();

async function noteHeap(page: Page, size: string) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  heaps.set(size, (await devTools.send('Runtime.getHeapUsage')).usedSize / 1e6);
}

export default async function (_, server) {
  for (const { size, scale } of SIZES) {
    const watch = new Stopwatch(size);
    const journeys = JOURNEYS.filter((steps) => steps.some(([name]) => name && watch.wants(name)));
    if (journeys.length === 0) continue;
    await withPhone(server.url, newFolder(), async (page) => {
      await install(page, recordsOf(scale));
      for (const steps of journeys)
        for (let run = 0; run < RUNS; run++) await travel(page, steps, watch);
    }).finally(() => watch.addRows());
  }
  for (const [size, heap] of heaps)
    report(`Heap on the Classes page, ${size}`, heap, 'MB', { under: 30 });
}
