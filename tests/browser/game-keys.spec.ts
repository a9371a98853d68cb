// Space and Enter are keys of some games, and also press whichever button has the focus.
import { button, expect, expectPhase, main, test } from './support';

const muteButton = (page) => button(page, /^(Mute|Turn sound on)$/);
const isFocused = (control) => control.evaluate((element) => element === document.activeElement);

test('the dash key works after any top-bar button, and the keyboard still works those', async ({
  openDevice,
}) => {
  const settings = { lanternNight: true, players: 2, countdownSeconds: 10, roundSeconds: 300 };
  const page = await openDevice({
    at: '#/alone/zombie-pixel',
    preferences: {
      'usual-settings': { 'zombie-pixel': settings },
      'played-modes': ['zombie-pixel'],
    },
  });
  await page.locator('.zombie-board').waitFor();
  // The game takes a key by keeping it from the browser. A real dash needs seconds to come back.
  await page.evaluate(() =>
    addEventListener('keydown', (event) => (window.lastKey = event), { capture: true }),
  );
  async function dashes() {
    await page.keyboard.press('Space');
    return page.evaluate(() => window.lastKey.defaultPrevented);
  }
  await expect.poll(dashes).toBe(true);
  const mute = muteButton(page);

  await mute.click();
  const label = await mute.getAttribute('aria-label');
  expect(await dashes()).toBe(true);
  await expect(mute).toHaveAttribute('aria-label', label);

  await button(page, 'How to play').click();
  await button(page, 'Got it').click();
  await expect(main(page)).not.toHaveAttribute('data-paused');
  expect(await dashes()).toBe(true);
  await expect(page.locator('dialog')).toHaveCount(0);

  while (!(await isFocused(mute))) await page.keyboard.press('Tab');
  expect(await dashes()).toBe(false);
  await expect(mute).not.toHaveAttribute('aria-label', label);
  await page.keyboard.press('ArrowLeft');
  expect(await dashes()).toBe(true);
});

test('Space buzzes after a top-bar button was clicked', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/alone/tv-quiz' });
  await expectPhase(page, 'buzzer');
  const mute = muteButton(page);
  await mute.click();
  const label = await mute.getAttribute('aria-label');
  await expect(async () => {
    await page.keyboard.press('Space');
    await expect(page.locator('.words-choices button:enabled').first()).toBeVisible({
      timeout: 1000,
    });
  }).toPass({ timeout: 30_000 });
  await expect(mute).toHaveAttribute('aria-label', label);
});
