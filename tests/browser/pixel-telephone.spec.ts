import { addBots, changeSettings, checkScreen, createRoom, drawPicture, expect } from './support';
import { expectPhase, expectPlayers, joinRoom, startMatch, submitPicture, test } from './support';
import type { Page } from './support';
import { button } from './support/shell';

const LINE = '<b>Grandma</b> rides a shark through the car wash while the whole family watches';
const PICTURE = ('0'.repeat(7 * 16) + '0000555555550000').padEnd(256, '0');

async function write(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

/** A tap that comes too soon after the last is ignored. */
async function nextUntil(owner: Page, selector: string) {
  await expect(async () => {
    if ((await owner.locator(selector).count()) === 0)
      await button(owner, 'Next').click({ timeout: 1000 });
    await expect(owner.locator(selector)).toBeVisible({ timeout: 750 });
  }).toPass({ intervals: [0] });
}

test('two people and a bot pass three chains on, reveal them and keep one', async ({
  openDevice,
}) => {
  const [host, guest, tv] = await Promise.all([
    openDevice({ name: 'Mia' }),
    openDevice({ name: 'Jonas', language: 'de' }),
    openDevice({ size: 'tv' }),
  ]);
  const code = await createRoom(host, 'pixel-telephone');
  await Promise.all([joinRoom(guest, code), joinRoom(tv, code, 'tv')]);
  await expectPlayers(host, 2);
  await addBots(host, 1);
  await changeSettings(host, { pace: 'owner', writeSeconds: 200, drawSeconds: 200 });
  await startMatch(host);

  await expectPhase([host, guest], 'writing');
  await button(guest, 'Vorschlag').click();
  const suggested = await guest.getByRole('textbox').inputValue();
  await guest.reload();
  await expect(guest.getByRole('textbox')).toHaveValue(suggested);
  await button(guest, 'Senden').click();
  await write(host, LINE);

  await expectPhase([host, guest], 'drawing');
  await test.step('the zoom hits single cells, and the thick brush covers four', async () => {
    await host.setViewportSize({ width: 320, height: 568 });
    const box = (await host.locator('.editor-sheet').boundingBox())!;
    const tap = (across: number, down: number) =>
      host.mouse.click(box.x + across * box.width, box.y + down * box.height);
    await button(host, 'Zoom').click();
    await tap(0.95, 0.95);
    await expect(host.locator('.editor-zoomed')).toBeVisible();
    await tap(0.06, 0.06);
    await button(host, 'Thick brush').click();
    await tap(0.95, 0.95);
    const painted = Array.from({ length: 256 }, (_, cell) =>
      [136, 238, 239, 254, 255].includes(cell) ? 5 : 0,
    );
    await expect(host.locator('.pixel-canvas')).toHaveAttribute('data-picture', painted.join(''));
    await checkScreen(host, 'telephone-zoom');
  });
  await drawPicture(guest, PICTURE);
  await Promise.all([submitPicture(host), submitPicture(guest)]);

  await expectPhase([host, guest], 'describing');
  await expect(tv.getByText('Grandma')).toHaveCount(0);
  await write(host, 'a red plank');
  await write(guest, 'zwei Krümel');

  await expectPhase([host, guest, tv], 'reveal');
  await nextUntil(host, '.telephone-summary');
  await expect(tv.locator('.telephone-summary')).toBeInViewport({ ratio: 0.95 });
  const heart = guest.getByRole('button', { name: 'Herz für Mia' });
  await heart.dblclick();
  await expect(heart).toHaveAttribute('aria-pressed', 'true');
  await button(host, 'Hide for everyone').first().click();
  await expect(tv.locator('.telephone-step').first()).toContainText('Hidden');
  await checkScreen(tv, 'telephone-summary');
  await button(host, 'Show to everyone').click();
  await expect(tv.getByText('Hidden')).toHaveCount(0);
  await nextUntil(host, '.results');

  await expectPhase([guest, tv], 'results');
  await expect(tv.locator('.podium-slot', { hasText: 'Mia' })).toContainText(/[1-9] heart/);
  await host.getByRole('button', { name: LINE }).click();
  await checkScreen(host, 'telephone-chain');
  await expect(button(host, 'Kept')).toBeVisible();
  await host.goto('#/gallery');
  await expect(host.locator('.gallery-tile')).toHaveCount(1);
  await button(host, 'Chains').click();
  // Each of the three chains has a step by the host, who was never asked to keep it.
  await expect(host.locator('.gallery-chain li')).toHaveCount(9);
  await checkScreen(host, 'gallery-chains');
  const download = host.waitForEvent('download');
  await button(host.locator('.card', { hasText: LINE }), 'Save PNG').click();
  expect((await download).suggestedFilename()).toMatch(/^pixel-parlor-chain-b-grandma.*\.png$/);
  if (process.env.SCREENSHOTS) await (await download).saveAs('test-results/screens/strip.png');
});
