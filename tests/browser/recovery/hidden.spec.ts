import puppeteer from 'puppeteer-core';
import { expect, expectPhase, joinRoom, SHORT_MODE, SHORT_SETTINGS, test } from '../support';
import { chromiumOptions } from '../support/chromium';
import { shows, timed } from './battle';

const NO_THROTTLING = /^--disable-(background-timer|backgrounding-occluded|renderer-backgrounding)/;

/** Playwright keeps every tab visible and its timers quick, so Puppeteer drives the host. */
function ordinaryBrowser() {
  const options = chromiumOptions(...(process.getuid?.() === 0 ? ['--no-sandbox'] : []));
  const ignoreDefaultArgs = puppeteer.defaultArgs().filter((flag) => NO_THROTTLING.test(flag));
  return puppeteer.launch({ ...options, ignoreDefaultArgs });
}

function countWakeLocks() {
  delete Navigator.prototype.serviceWorker;
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  window.wakeLocks = 0;
  navigator.wakeLock.request = (type) => (window.wakeLocks++, request(type));
}

test('a real-time match goes on in a hidden tab, which takes its wake lock again', async ({
  openDevice,
  server,
}) => {
  const browser = await ordinaryBrowser();
  try {
    const host = await browser.newPage();
    await host.evaluateOnNewDocument(countWakeLocks);
    await host.goto(`${server.url}#/new/${SHORT_MODE}`);
    const room = await host.waitForSelector('main[data-listing=listed]');
    const guest = await openDevice();
    await joinRoom(guest, await room.evaluate(({ dataset }) => dataset.room));
    await host.locator('button::-p-text(Settings)').click();
    for (const [key, value] of Object.entries({
      ...SHORT_SETTINGS,
      players: 30,
      countdownSeconds: 3,
    })) {
      await host.locator(`[data-setting="${key}"] input`).fill(String(value));
      await host.keyboard.press('Tab');
    }
    await host.keyboard.press('Escape');
    await host.locator('::-p-aria([name="Start"][role="button"])').click();
    const wakeLocks = () => host.evaluate(() => window.wakeLocks);
    expect(await wakeLocks()).toBe(1);

    await (await browser.newPage()).bringToFront();
    await expect.poll(() => host.evaluate(() => document.visibilityState)).toBe('hidden');
    await shows(guest, '[data-phase=active], [data-phase=results]');
    await timed('a 5 s real-time round under a hidden host', () =>
      shows(guest, '[data-phase=results]'),
    );

    await host.bringToFront();
    await expect.poll(wakeLocks).toBe(2);
    await expectPhase(guest, 'results');
  } finally {
    await browser.close();
  }
});
