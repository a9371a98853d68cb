import { mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { build } from 'vite';
import { launch } from '../../scripts/launch.js';
import { messages } from '../../scripts/vite-messages.js';
import { chromiumOptions } from '../browser/support/chromium';
import { openContext } from '../browser/support/device';
import { takeErrors } from '../browser/support/errors';
import { createRoom, expectPhase, expectPlayers, startMatch } from '../browser/support/room';
import type { Log } from './players';
import { percentile, report, reportMachine, sum } from './report';

const GUESTS = 99;
const PAGES = 3;
const MATCH_TIMEOUT_MS = 300_000;

// Benchmarks are bundled into .cache, from where `launch` cannot find the command by itself.
export const serve = (...args: string[]) =>
  launch(args, { command: [process.execPath, resolve('dist-server/main.js')] });

/** Runs `measure` with the built app served by the real command. */
export async function withApp(
  measure: (browser: Browser, server) => Promise<void>,
  ...flags: string[]
) {
  reportMachine();
  const server = await serve();
  const browser = await chromium.launch(chromiumOptions(...flags));
  try {
    await measure(browser, server);
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function serveCrowd(broker: string) {
  const outDir = mkdtempSync(resolve('.cache/crowd-'));
  process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
  await build({
    configFile: false,
    root: 'tests/bench/crowd',
    logLevel: 'error',
    plugins: [messages()],
    build: { outDir, emptyOutDir: true },
  });
  return serve('--root', outDir, '--broker', broker, '--no-socket-relay');
}

async function joinCrowd(browser: Browser, url: string, code: string, mode: string, first: number) {
  const page = await (await openContext(browser, url)).newPage();
  await page.goto('./');
  await page.waitForFunction(() => 'crowd' in window);
  for (let guest = first; guest < GUESTS; guest += PAGES) {
    await page.evaluate((args) => crowd.join(...args), [code, mode, `Guest ${guest}`]);
  }
  return page;
}

async function processesOf(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  return (await session.send('SystemInfo.getProcessInfo')).processInfo;
}

/** What all of the browser's processes have used so far. */
export const cpuSecondsOf = async (browser: Browser) =>
  sum((await processesOf(browser)).map(({ cpuTime }) => cpuTime));

/** The returned function reports the browser's CPU time since this call, which other load does not inflate. */
async function watchCpu(name: string, browser: Browser) {
  const [before, startedAt] = [await cpuSecondsOf(browser), performance.now()];
  return async () => {
    const cores =
      ((await cpuSecondsOf(browser)) - before) / ((performance.now() - startedAt) / 1000);
    report(`CPU that ${name} used`, cores, 'cores');
  };
}

/**
 * Plays one match with default settings. The host is the app itself on a phone's screen; the guests
 * are in a second browser, so that they do not share the host's network process.
 */
export async function playFullRoom(
  browser: Browser,
  server,
  mode: string,
  { prepare = null, cpuSlowdown = 1 } = {},
) {
  const crowdServer = await serveCrowd(server.lanUrl);
  const crowdBrowser = await chromium.launch(chromiumOptions());
  try {
    const host: Page = await (await openContext(browser, server.url)).newPage();
    if (prepare) await host.addInitScript(prepare);
    const code = await createRoom(host, mode);
    const joinedFrom = performance.now();
    const pages = await Promise.all(
      Array.from({ length: PAGES }, (_, first) =>
        joinCrowd(crowdBrowser, crowdServer.url, code, mode, first),
      ),
    );
    await expectPlayers(host, GUESTS + 1);
    report(
      `Time for ${GUESTS} guests to join, ${PAGES} at a time`,
      (performance.now() - joinedFrom) / 1000,
      's',
    );

    const devTools = await host.context().newCDPSession(host);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
    await startMatch(host);
    const cpuReports = [
      await watchCpu("the host's browser", browser),
      await watchCpu("the guests' browser", crowdBrowser),
    ];
    const hasResults = () =>
      crowd.guests.every(({ sawResults, wasDropped }) => sawResults || wasDropped);
    for (const page of pages)
      await page.waitForFunction(hasResults, null, { polling: 1000, timeout: MATCH_TIMEOUT_MS });
    await expectPhase(host, 'results', MATCH_TIMEOUT_MS);
    for (const reportCpu of cpuReports) await reportCpu();
    return { host, log: await reportCrowd(host, pages) };
  } finally {
    await crowdBrowser.close();
    await crowdServer.stop();
  }
}

async function reportCrowd(host: Page, pages: Page[]): Promise<Log> {
  const crowds = await Promise.all(
    pages.map((page) => page.evaluate(() => ({ log: crowd.log, guests: crowd.guests }))),
  );
  const guests = crowds.flatMap((crowd) => crowd.guests);
  const all = (name: keyof Log) => crowds.flatMap(({ log }) => log[name]);
  const errors = [host, ...pages].flatMap((page) => takeErrors(page.context()));
  for (const error of new Set(errors)) console.error(error);
  report('Guests dropped at any time', guests.filter(({ wasDropped }) => wasDropped).length, '', {
    atMost: 0,
  });
  report('Guests who saw the results', guests.filter(({ sawResults }) => sawResults).length, '', {
    atLeast: GUESTS,
  });
  report('Console errors', errors.length, '', { atMost: 0 });
  report('Actions answered', all('answerMs').length, '');
  for (const reason of new Set(all('refusals'))) {
    report(
      `  refused as ${reason}`,
      all('refusals').filter((other) => other === reason).length,
      '',
    );
  }
  report('Input to its acknowledgement, median', percentile(all('answerMs'), 50), 'ms');
  return { answerMs: all('answerMs'), shownMs: all('shownMs'), refusals: all('refusals') };
}
