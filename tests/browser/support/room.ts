import { expect, type Locator, type Page } from '@playwright/test';
import { requireMode } from '../../../src/modes/catalogue';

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

async function inDialog(page: Page, opener: RegExp, steps: (dialog: Locator) => Promise<unknown>) {
  await page.getByRole('button', { name: opener }).click();
  const dialog = page.getByRole('dialog').first();
  await steps(dialog);
  // A dialog on top stays until the room has answered it.
  await dialog.locator('> .modal-head button').click();
}

/** Takes these steps in the lobby's settings, and closes them again. */
export const inSettings = (page: Page, steps: (dialog: Locator) => Promise<unknown>) =>
  inDialog(page, /^(Settings|Einstellungen)$/, steps);

export const inRoomMenu = (page: Page, steps: (dialog: Locator) => Promise<unknown>) =>
  inDialog(page, /^(Room menu|Raummenü)$/, steps);

/** Picks a mode in the open list of games, through its family's tile if it shares one. */
export async function pickGame(page: Page, mode: string) {
  const list = page.locator('.family-list');
  await list.waitFor();
  const family = list.locator(`[data-family="${requireMode(mode).card.family ?? mode}"]`);
  if ((await family.count()) > 0) await family.click();
  await list.locator(`[data-game="${mode}"]`).first().click();
}

export async function changeGame(page: Page, mode: string) {
  await page.getByRole('button', { name: /^(Change game|Spiel wechseln)$/ }).click();
  await pickGame(page, mode);
  await expect(main(page)).toHaveAttribute('data-mode', mode);
}

/** Opens a poster of the home screen, and follows a link such as "With friends: Wheels Cup". */
export async function playFromHome(page: Page, family: string, link: string) {
  await page.locator(`.posters [data-family="${family}"]`).click();
  await page.getByRole('link', { name: link, exact: true }).click();
}

type Settings = Record<string, number | boolean | string>;

/** Sets a form by the keys of the mode's settings. In a lobby, it opens the form if that is closed. */
export async function changeSettings(page: Page, values: Settings) {
  const isClosed = (await page.locator('main[data-room]:not(:has(.game-settings))').count()) > 0;
  await (isClosed ? inSettings(page, () => fillIn(page, values)) : fillIn(page, values));
}

async function fillIn(page: Page, values: Settings) {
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
