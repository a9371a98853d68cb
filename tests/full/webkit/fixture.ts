import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test as appTest } from '../../browser/support';
import { findOverflow, findSqueezedLists } from '../../browser/support/layout';
import { launchWebKit, type WebKit } from './driver';

export const withWebKit = (base: typeof appTest) =>
  base.extend<{ webkit: WebKit }>({
    webkit: async ({ server }, use, info) => {
      base.skip(process.platform !== 'linux', 'WebKitGTK runs on Linux only');
      const webkit = await launchWebKit(server.url);
      try {
        await webkit.goto('./');
        await use(webkit);
        if (info.errors.length > 0)
          writeFileSync(info.outputPath('webkit.png'), await webkit.screenshot());
        expect(await webkit.errors(), 'console errors').toBe('');
      } finally {
        await webkit.close();
      }
    },
  });

export const test = withWebKit(appTest);

/** Runs in the page. */
async function drawn() {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  // A font is asked for only when the first frame needs it.
  await frame();
  await document.fonts.ready;
  await frame();
}

/** Runs in the page. */
function skipEntrances() {
  for (const animation of document.getAnimations()) {
    if (Number(animation.effect?.getComputedTiming().endTime) <= 4000) animation.finish();
  }
}

/** Fails the test for overflow. With SCREENSHOTS=1 it saves test-results/screens/webkit-NAME.png. */
export async function checkScreen(webkit: WebKit, name: string) {
  await webkit.evaluate(drawn);
  // In one go, so that the game cannot move on between the three.
  const look = `() => ((${skipEntrances})(), [...(${findOverflow})(), ...(${findSqueezedLists})()])`;
  expect.soft(await webkit.evaluate(look), `layout of ${name}`).toEqual([]);
  if (!process.env.SCREENSHOTS) return;
  await webkit.evaluate(drawn);
  mkdirSync('test-results/screens', { recursive: true });
  writeFileSync(`test-results/screens/webkit-${name}.png`, await webkit.screenshot());
}

export const phaseOf = (webkit: WebKit) =>
  webkit.until(() => document.querySelector('main')?.dataset.phase);

/** Opens a room, fills `players` seats with bots, and starts. */
export async function startWithBots(webkit: WebKit, mode: string, players: number) {
  await webkit.goto(`#/new/${mode}`);
  await webkit.until(() => document.querySelector('main[data-listing=listed]'));
  await webkit.evaluate(drawn);
  for (let seated = 2; seated <= players; seated++) {
    await webkit.tap('Add bot');
    await webkit.until((count) => document.querySelector(`main[data-players="${count}"]`), seated);
  }
  await webkit.tap('Start');
  await webkit.until(() => document.querySelector('main').dataset.phase !== 'lobby');
}

/** Makes the page's time run five times as fast. Call it before a room takes its clock. */
export const hurry = (webkit: WebKit) =>
  webkit.evaluate((speed) => {
    const [now, later, frame] = [
      performance.now.bind(performance),
      setTimeout,
      requestAnimationFrame,
    ];
    performance.now = () => now() * speed;
    window.setTimeout = (run, ms = 0, ...args) => later(run, ms / speed, ...args);
    window.requestAnimationFrame = (draw) => frame((time) => draw(time * speed));
  }, 5);
