// A host and a guest play twelve different games with two bots, in the built app. That first night
// loads each game's code, so they play the same night twice more. Some tables are made only when
// first needed, in whichever night. A leak shows in both, so the smaller growth counts.
//   PLAY_SECONDS=60  plays each game for that long at most, before it is finished from the room's menu
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { loadRules } from '../../src/modes/catalogue';
import { openContext } from '../browser/support/device';
import { takeErrors } from '../browser/support/errors';
import {
  addBots,
  changeGame,
  createRoom,
  expectPhase,
  joinRoom,
  startMatch,
} from '../browser/support/room';
import { withApp } from './browser';
import { liveKbIn, STEADY_HEAP } from './heap';
import { report } from './report';

// prettier-ignore
const GAMES = [
  'pixel-battle', 'tv-quiz', 'pixel-guesser', 'zombie-pixel', 'pixel-telephone', 'race-to-top',
  'pixel-bluff', 'wheels-cup', 'punchline', 'word-teams', 'pixel-impostor', 'copycat-royale',
];
const PLAY_MS = 1000 * Number(process.env.PLAY_SECONDS ?? 10);
const NIGHTS = 3;
const TURN_MS = 400;
/** A night adds its results and pictures, and Zombie Pixel a small canvas for each new pose. */
const NOISE = { kB: 100, nodes: 50, listeners: 5 };

/** Every clock as short as it may be, so that a game gets far. */
async function briskSettings(id: string) {
  const clocks = Object.entries((await loadRules(id)).settings).filter(([, { unit }]) => unit);
  return [id, Object.fromEntries(clocks.map(([key, { min }]) => [key, min]))];
}

/** Runs in the page. It types or taps something, and gives the place to draw on if there is one. */
function useScreen() {
  const any = (selector: string) => {
    const all = document.querySelectorAll<HTMLInputElement>(selector);
    return all[Math.floor(Math.random() * all.length)];
  };
  const field = any('.stage :is(input[type=text], input:not([type]), textarea):enabled');
  if (field) {
    field.value = Math.random().toString(36).slice(2);
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }
  const main = Math.random() < 0.3 && any('.stage .btn-primary:enabled');
  (any('dialog[open] .modal-head button') || main || any('.stage button:enabled'))?.click();
  return any('.stage canvas')?.getBoundingClientRect().toJSON();
}

async function takeTurn(page: Page) {
  const box = await page.evaluate(useScreen);
  if (!box) return;
  for (const press of ['down', 'up'] as const) {
    await page.mouse.move(box.x + Math.random() * box.width, box.y + Math.random() * box.height);
    await page.mouse[press]();
  }
}

/** Runs in the page. It takes one step through the results to the lobby, and is true once there. */
function headForLobby() {
  if (document.querySelector('main[data-phase=lobby]:not(:has(.ending-bar))')) return true;
  const buttons = [...document.querySelectorAll('button')].reverse();
  const named = (name: string) =>
    buttons.find((one) => (one.ariaLabel ?? one.textContent!.trim()) === name);
  const close = document.querySelector<HTMLElement>('dialog[open] .modal-head button');
  const onwards = document.querySelector('.ending-bar') && named('Go on');
  (named('Finish now') || close || onwards || named('Skip') || named('Room menu'))?.click();
  return false;
}

async function play(pages: Page[], game: string) {
  const [host] = pages;
  await changeGame(host, game);
  await startMatch(host);
  const isOver = host.locator('main[data-phase=lobby], .ending-bar');
  for (const until = Date.now() + PLAY_MS; Date.now() < until && (await isOver.count()) === 0;)
    await Promise.all([...pages.map(takeTurn), host.waitForTimeout(TURN_MS)]);
  await host.waitForFunction(headForLobby, null, { polling: TURN_MS });
  await expectPhase(pages, 'lobby', 30_000);
}

async function weigh(page: Page, name: string) {
  const devTools = await page.context().newCDPSession(page);
  let json = '';
  devTools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (json += chunk));
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  await devTools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await devTools.send('Memory.getDOMCounters');
  await devTools.detach();
  if (process.env.PROFILES) writeFileSync(join(process.env.PROFILES, `${name}.heapsnapshot`), json);
  // The browser's own objects include its caches, so those are judged by the two counts.
  const weight = { kB: liveKbIn(JSON.parse(json), 'native'), nodes, listeners };
  console.log(`${name}: ${Math.round(weight.kB)} kB, ${nodes} nodes, ${listeners} listeners`);
  return weight;
}

await withApp(async (browser, server) => {
  const usual = Object.fromEntries(await Promise.all(GAMES.map(briskSettings)));
  const preferences = { 'usual-settings': usual, music: true };
  const roles = ['Host', 'Guest'];
  const pages: Page[] = [];
  for (const name of roles)
    pages.push(await (await openContext(browser, server.url, { name, preferences })).newPage());
  await joinRoom(pages[1], await createRoom(pages[0], GAMES.at(-1)!));
  await addBots(pages[0], 2);

  const weights = [];
  for (let night = 1; night <= NIGHTS; night++) {
    for (const game of GAMES) await play(pages, game);
    // Until toasts and confetti have gone.
    await pages[0].waitForTimeout(6000);
    weights.push(
      await Promise.all(pages.map((page, at) => weigh(page, `${roles[at]} after night ${night}`))),
    );
  }
  for (const [at, role] of roles.entries()) {
    for (const [unit, atMost] of Object.entries(NOISE)) {
      const [first, second, third] = weights.map((both) => both[at][unit]);
      const growth = Math.min(second - first, third - second);
      report(`${role}: growth over twelve games`, growth, unit, { atMost });
    }
  }
  const errors = pages.flatMap((page) => takeErrors(page.context()));
  for (const error of new Set(errors)) console.error(error);
  report('Console errors', errors.length, '', { atMost: 0 });
}, `--js-flags=${STEADY_HEAP}`);
