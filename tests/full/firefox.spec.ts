// Playwright drives only its own build of Firefox, so the system's one is driven by Puppeteer.
import puppeteer, { type Page as FirefoxPage } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browsers.js';
import {
  changeSettings,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  expectPlayers,
  inSettings,
  joinRoom,
  main,
  paste,
  shownCode,
  SIZES,
  startMatch,
  submitPicture,
  test as base,
  type Page,
} from '../browser/support';

const UNHURRIED = { drawSeconds: 120, finaleSeconds: 60, resultsSeconds: 60 };

const test = base.extend<{ firefox: FirefoxPage }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  firefox: async ({}, use) => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      defaultViewport: SIZES.desktop,
      timeout: 120_000,
    });
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const errors: unknown[] = [];
    // Firefox reports a stopped broker as if the page had thrown.
    page.on('pageerror', (error) => /ws:\/\//.test(String(error)) || errors.push(error));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

const press = (firefox: FirefoxPage, name: string) =>
  firefox.locator(`button::-p-text(${name})`).click();

async function playBattle(firefox: FirefoxPage, chromiums: Page[]) {
  await firefox.waitForSelector('main[data-phase=drawing] .pixel-canvas');
  const box = await (await firefox.$('.pixel-canvas')).boundingBox();
  await firefox.mouse.move(box.x + 10, box.y + 10);
  await firefox.mouse.down();
  await firefox.mouse.move(box.x + box.width - 10, box.y + 10, { steps: 4 });
  await firefox.mouse.up();
  await firefox.waitForSelector(`[data-picture="${'5'.repeat(8).padEnd(64, '0')}"]`);
  await press(firefox, 'Submit');
  for (const page of chromiums) {
    await drawPicture(page);
    await submitPicture(page);
  }

  await firefox.locator('.battle-exhibit:enabled').click();
  for (const page of chromiums) await page.locator('.battle-exhibit:enabled').first().click();
  await firefox.waitForSelector('main[data-phase=results] .podium');
  await expectPhase(chromiums, 'results');
  const podium = await firefox.$$eval('.podium path', shapes);
  expect(podium.length).toBeGreaterThan(0);
  for (const page of chromiums) expect(await page.$$eval('.podium path', shapes)).toEqual(podium);
}

const shapes = (paths: Element[]) => paths.map((path) => path.getAttribute('d'));

test('Firefox plays as a guest, and inherits the room', async ({ firefox, openDevice, server }) => {
  const [host, guest] = await Promise.all([openDevice(), openDevice()]);
  const code = await createRoom(host, 'pixel-battle');
  await firefox.goto(`${server.lanUrl}#/join/${code}`);
  await expectPlayers(host, 2);
  await joinRoom(guest, code);
  await changeSettings(host, { ...UNHURRIED, countdownSeconds: 1 });
  await startMatch(host);
  await playBattle(firefox, [host, guest]);

  // Only a direct link between the two browsers can carry the handover now.
  await server.stop();
  await host.close();
  const state = (element: HTMLElement) => `${element.dataset.role} ${element.dataset.status}`;
  const states = () => Promise.all([firefox.$eval('main', state), main(guest).evaluate(state)]);
  await expect.poll(states).toEqual(['host in', 'guest in']);
});

test('Firefox hosts a guest by code and another by pairing', async ({
  firefox,
  openDevice,
  server,
}) => {
  await firefox.goto(`${server.url}#/new/pixel-battle`);
  const lobby = await firefox.waitForSelector('main[data-listing=listed]');
  const [brokered, paired] = await Promise.all([openDevice(), openDevice({ at: '#/pair' })]);
  await joinRoom(brokered, await lobby.evaluate(({ dataset }) => dataset.room));

  await press(firefox, 'Pair a device');
  const offer = await firefox.waitForSelector('[data-pair-code]');
  await paste(paired, await offer.evaluate(({ dataset }) => dataset.pairCode));
  await firefox.type('.pair-paste input', `${await shownCode(paired)}\n`);
  await expectPlayers(paired, 3);
  await firefox.keyboard.press('Escape');

  await press(firefox, 'Settings');
  await inSettings(paired, async () => {
    for (const [key, value] of Object.entries(UNHURRIED)) {
      await firefox.locator(`[data-setting=${key}] input`).fill(String(value));
      await expect(paired.locator(`[data-setting=${key}]`)).toContainText(String(value));
    }
  });
  await firefox.keyboard.press('Escape');
  await press(firefox, 'Start');
  await playBattle(firefox, [brokered, paired]);
});
