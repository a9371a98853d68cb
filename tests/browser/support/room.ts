import { expect, type Locator, type Page } from '@playwright/test';

export const main = (page: Page) => page.locator('main');

export async function expectPhase(pages: Page | Page[], phase: string | RegExp, timeout?: number) {
  for (const page of [pages].flat()) {
    await expect(main(page)).toHaveAttribute('data-phase', phase, { timeout });
  }
}

/** Waits until this many seats are taken. */
export async function expectPlayers(page: Page, count: number) {
  await expect(main(page)).toHaveAttribute('data-players', String(count));
}

/** Opens a private room and gives its code. */
export async function createRoom(page: Page, mode: string) {
  await page.goto(`#/new/${mode}`);
  await expectPhase(page, 'lobby');
  // A code that turns out to be taken is drawn again.
  await expect(main(page)).not.toHaveAttribute('data-listing', 'pending');
  return (await main(page).getAttribute('data-room'))!;
}

export async function joinRoom(page: Page, code: string, as: 'join' | 'tv' = 'join') {
  await page.goto(`#/${as}/${code}`);
  await expect(main(page)).toHaveAttribute('data-room', code);
  await expectPhase(page, /./);
}

/** Sets the lobby's form, by the keys of the mode's settings. */
export async function changeSettings(
  page: Page,
  values: Record<string, number | boolean | string>,
) {
  for (const [key, value] of Object.entries(values)) {
    const field = page.locator(`[data-setting="${key}"]`).locator('input, select');
    // A dialog stays until the room has answered it, and `fill` does not notice that it types behind one.
    await field.click({ trial: true });
    if (typeof value === 'string') {
      await field.selectOption(value);
      await expect(field).toHaveValue(value);
    } else if (typeof value === 'boolean') {
      if ((await field.isChecked()) !== value) await field.click();
      await expect(field).toBeChecked({ checked: value });
    } else {
      await field.fill(String(value));
      await field.blur();
      await expect(field).toHaveValue(String(value));
    }
  }
}

export async function addBots(page: Page, count: number) {
  for (let added = 0; added < count; added++) {
    const players = Number(await main(page).getAttribute('data-players'));
    await page.getByRole('button', { name: /^(Add bot|Bot hinzufügen)$/ }).click();
    await expectPlayers(page, players + 1);
  }
}

export async function startMatch(page: Page) {
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(main(page)).not.toHaveAttribute('data-phase', 'lobby');
}

/** Once a page with an installed `clock` has lost its host, jumps ahead until `awaited` shows. */
export async function skipTimeUntil(page: Page, stepMs: number, awaited: Locator) {
  await expect(page.locator('[data-banner=reconnecting]')).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(stepMs);
    await expect(awaited).toBeVisible({ timeout: 3000 });
  }).toPass();
}
