import { Match, Random } from '../../src/engine';
import { mode } from '../../src/modes/pixel-survivor/mode';
import { DAILY_LEGACY } from '../../src/modes/pixel-survivor/past-runs/next-run';
import { art } from '../../src/pixels/art';
import { storedRecords } from '../fixtures';
import {
  checkScreen,
  doubleTap,
  drawPicture,
  expect,
  expectPhase,
  main,
  readRecords,
  setOffline,
  test,
  writeRecords,
} from './support';

const MENU = '#/new/pixel-survivor';
const FAST = { 'survivor-pace': 4, 'played-modes': ['pixel-survivor'] };
const BRIDGE = art('........ ........ ........ N......N NNNNNNNN ........ ........ ........');

const button = (page, name) => page.getByRole('button', { name });
const choices = (page) => page.locator('.sv-panel button:not(.sv-unnumbered)');
const savedRuns = (page) => readRecords(page, 'survivor-runs');
const savedScene = async (page) => (await savedRuns(page))[0]?.value.snapshot.state.scene;

/** A save from a run that the sensible bot has played up to the first moment that `fits`. */
function saveWhere(fits) {
  for (let seed = 1; seed < 500; seed++) {
    const seats = [{ id: 0, bot: 'normal' }];
    const match = Match.start(mode, {
      seats,
      seed: Random.from(seed).save(),
      settings: { pace: '4' },
    });
    while (!fits(match.state) && match.nextAt() !== null) match.advance(match.nextAt());
    if (!fits(match.state)) continue;
    const snapshot = { ...match.snapshot(), seats: [{ id: 0, bot: null }], bots: [] };
    return {
      shelf: 'survivor-runs',
      key: 'run',
      version: 2,
      value: { daily: null, writer: '', snapshot },
    };
  }
  throw new Error(`No run gets to ${fits}`);
}

async function openSave(page, save) {
  await page.goto('#/');
  await page
    .getByRole('link', { name: /Pixel Survivor/ })
    .or(button(page, /Pixel Survivor/))
    .first()
    .waitFor();
  await writeRecords(page, [save]);
  await page.goto(MENU);
  await button(page, /^(Continue|Fortsetzen) /).click();
  await expectPhase(page, save.value.snapshot.state.scene.phase);
}

/** Presses the first button of each screen: the first path, a plain attack, the first offer. */
async function playUntil(page, last, onPhase = async (phase) => phase) {
  for (;;) {
    const ready = page
      .locator('.sv-ending, .sv-panel button:not([aria-disabled=true], .sv-unnumbered)')
      .first();
    await ready.waitFor();
    const phase = await main(page).getAttribute('data-phase');
    await onPhase(phase);
    if (phase === last) return;
    const step = await page.locator('.sv').getAttribute('data-step');
    await page.keyboard.press('1');
    await expect(page.locator('.sv')).not.toHaveAttribute('data-step', step);
  }
}

test('draws a hero offline, continues mid-fight after the page closes, and falls', async ({
  openDevice,
  server,
}) => {
  const first = await openDevice({ at: '#/', serviceWorker: true });
  const context = first.context();
  await first.evaluate(() => navigator.serviceWorker.ready);
  await server.stop();
  await setOffline(first, true);
  await first.goto(MENU);
  await first.reload();
  await button(first, 'New run').waitFor();
  await checkScreen(first, 'survivor-menu');

  await button(first, 'New run').click();
  await expect(button(first, 'Paint 5 more')).toBeDisabled();
  await drawPicture(
    first,
    art('........ ..BBB... ..BBB... .BBBBB.. ..BBB... ..B.B... ........ ........'),
  );
  await expect(first.locator('[data-stat=maxHp]')).toContainText('16 cells');
  await expect(first.locator('[data-stat=element]')).toContainText('Water 100% blue');
  await checkScreen(first, 'survivor-character');
  await button(first, 'Set out').click();
  await button(first, 'Animation speed 1×').click();
  await button(first, 'Animation speed 2×').click();
  await button(first, 'Animation speed 4×').waitFor();
  await expect(first.getByRole('note')).toContainText('One path a day');
  await choices(first).first().click();
  await expectPhase(first, 'player_turn');
  await button(first, /^Attack/).click();
  await expect(first.locator('.sv-log')).toContainText(/You [a-z ,]+: \d+ damage\./);
  await expectPhase(first, 'player_turn');
  await button(first, 'The log with its numbers').click();
  await expect(first.getByRole('dialog')).toContainText(/5\sbase × .+ = \d+/);
  await checkScreen(first, 'survivor-sums');
  await first.keyboard.press('Escape');
  await expect
    .poll(() => savedScene(first))
    .toMatchObject({ phase: 'player_turn', round: expect.any(Number) });
  const shown = await first.locator('.sv-stage').innerText();
  const [before] = await savedRuns(first);
  await first.close();

  const page = await context.newPage();
  await page.goto('#/');
  await page.locator('a[data-continue=pixel-survivor]', { hasText: 'Day 1' }).click();
  await expectPhase(page, 'player_turn');
  expect(await page.locator('.sv-stage').innerText()).toBe(shown);
  const [after] = await savedRuns(page);
  expect(after.value.snapshot.state).toEqual(before.value.snapshot.state);
  expect(after.value.snapshot.random).toEqual(before.value.snapshot.random);

  await page.reload();
  await expectPhase(page, 'player_turn');
  const unchecked = new Set(['player_turn', 'victory', 'path', 'defeat', 'summary']);
  await playUntil(page, 'summary', async (phase) => {
    if (unchecked.delete(phase)) await checkScreen(page, `survivor-${phase}`);
    if (phase === 'victory') await expect(page.locator('.sv-log')).toContainText(/ falls\.\s*$/);
  });
  await expect(page.getByRole('heading', { name: /Fell on day/ })).toBeVisible();
  await expect(page.locator('.sv-summary')).toContainText(/Your best.*First Steps/);
  await button(page, 'Play again').click();
  await expectPhase(page, 'character');
  await expect.poll(() => savedScene(page)).toMatchObject({ phase: 'character' });
  await page.reload();
  await expectPhase(page, 'character');
  await button(page, 'To the menu').click();
  await button(page, 'Statistics').click();
  await expect(page.locator('.figures')).toContainText('Runs1Wins0');
  await expect(button(page, /Fell on day/)).toBeVisible();
  await checkScreen(page, 'survivor-statistics');
  await expect.poll(() => savedRuns(page)).toEqual([]);
  await page.goBack();
  await expect(button(page, 'New run')).toBeVisible();
});

test('trades, rests, draws a bridge, levels up and beats the last boss, in German', async ({
  openDevice,
}) => {
  const page = await openDevice({ language: 'de', preferences: FAST, context: { hasTouch: true } });
  const visit = async (name, fits) => {
    await openSave(page, saveWhere(fits));
    await checkScreen(page, `survivor-${name}`);
  };

  await visit(
    'trader',
    ({ scene, hero, day }) =>
      scene.phase === 'trader' && hero.gold > 160 && scene.sold.length === 0 && day > 10,
  );
  await doubleTap(choices(page).first());
  await expect(page.locator('.sv-stock button', { hasText: 'Verkauft' })).toHaveCount(1);
  await expect(page.locator('.sv-stock button')).toHaveCount(5);
  await button(page, 'Deine Figur').click();
  await checkScreen(page, 'survivor-sheet');
  await page.keyboard.press('Escape');

  await visit('rest', ({ scene }) => scene.phase === 'rest');
  await visit('spoils', ({ scene }) => scene.phase === 'spoils' && scene.offers.length === 3);
  await visit('level-up', ({ scene, hero }) => scene.phase === 'level-up' && hero.xp < 10);
  await doubleTap(choices(page).last());
  await expectPhase(page, 'path');

  await visit('event', ({ scene }) => scene.phase === 'event' && scene.event === 'chasm');
  await button(page, /Zeichne eine Brücke/).click();
  await drawPicture(page, BRIDGE);
  await expect(page.locator('.sv-qualities b')).toHaveText(['+3/3', '+3/3', '+3/3']);
  await checkScreen(page, 'survivor-event-drawing');
  await button(page, /^Würfeln/).click();
  await expect(page.getByText(/\+ 9 = /)).toBeVisible();
  await checkScreen(page, 'survivor-event-result');

  await visit(
    'boss',
    ({ scene, hero, day }) =>
      day === 30 &&
      scene.phase === 'player_turn' &&
      scene.monster.hp < 6 &&
      !scene.monster.effects.some(({ id }) => id === 'shrouded') &&
      hero.hp > 60 &&
      hero.abilities.length > 3,
  );
  await playUntil(page, 'summary');
  await expect(page.getByRole('heading', { name: 'Du hast 30 Tage überlebt!' })).toBeVisible();
  await checkScreen(page, 'survivor-won');
  await button(page, /^Gefahr 1 ist offen/).click();
  await button(page, 'Zufällige Figur').click();
  await button(page, 'Aufbrechen').click();
  await expectPhase(page, 'boon');
  await expect(page.locator('.sv-hud')).toContainText('Gefahr 1');
});

const released = () =>
  storedRecords().filter(({ shelf, version }) => shelf.startsWith('survivor') && version === 1);

test('grants a stored hero its feats and its ghost, and gives a run up only for a new hero', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/', preferences: FAST });
  const [fallen, running] = released();
  await writeRecords(page, [fallen, running]);
  await page.goto(MENU);
  await button(page, 'Feats 5/21').click();
  await expect(page.locator('.sv-earned')).toHaveCount(5);
  await checkScreen(page, 'survivor-feats');
  await button(page, 'Back').click();
  await button(page, 'Rules and peril').click();
  await checkScreen(page, 'survivor-options');
  await page.keyboard.press('Escape');

  const giveUp = async () => {
    await button(page, 'New run').click();
    await expect(page.getByRole('dialog')).toContainText('Day 4 · Level 2 · Classic');
    await button(page, 'Give up and start anew').click();
    await expectPhase(page, 'character');
  };
  await giveUp();
  await button(page, 'To the menu').click();
  await expect.poll(() => savedRuns(page)).toEqual([running]);
  await giveUp();
  await button(page, 'Random hero').click();
  await button(page, 'Set out').click();
  await expectPhase(page, 'boon');
  await checkScreen(page, 'survivor-boon');
  await expect
    .poll(async () =>
      (await savedRuns(page)).map(({ value }) => value.snapshot.state.legacy?.ghost.picture),
    )
    .toEqual([fallen.value.picture]);
  expect(await readRecords(page, 'survivor-heroes')).toHaveLength(2);
});

test('notices midnight, and shares the card of a daily run', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/', preferences: FAST });
  await writeRecords(page, [released()[0]]);
  await page.goto(MENU);
  const setDate = (date) =>
    page.evaluate((date) => {
      window.RealDate ??= Date;
      window.Date = class extends window.RealDate {
        constructor(...time) {
          super(...(time.length > 0 ? time : [date]));
        }
      };
    }, date);
  await setDate('2026-12-24T23:59');
  await button(page, /^Daily run Played today: 2,620 points · 1 day in a row/).click();
  await expect(button(page, /Fell on day 30/)).toBeVisible();
  await checkScreen(page, 'survivor-calendar');
  const downloading = page.waitForEvent('download');
  await button(page, 'Share').click();
  expect((await downloading).suggestedFilename()).toBe('pixel-parlor-survivor-2026-12-24.png');
  await button(page, 'Back').click();

  await setDate('2026-12-25T00:00');
  await button(page, /^Daily run Dec 25, 2026/).click();
  await expect(page.getByRole('heading', { name: /^Daily run/ })).toBeVisible();
  await button(page, 'Random hero').click();
  await button(page, 'Set out').click();
  await expect(page.locator('.sv-hud')).toContainText('Daily run');
  await expect
    .poll(() => savedRuns(page))
    .toMatchObject([
      { key: 'daily-2026-12-25', value: { snapshot: { state: { legacy: DAILY_LEGACY } } } },
    ]);
});

const inFight = () => saveWhere(({ scene }) => scene.phase === 'player_turn');

test('keeps and explains a damaged and a newer save, and plays a daily run beside them', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/', preferences: FAST });
  const damaged = { ...inFight(), key: 'a' };
  damaged.value.snapshot.state.hero.hp = 'many';
  const unreadable = [damaged, { ...inFight(), key: 'b', version: 99 }];
  await writeRecords(page, unreadable);
  await page.goto(MENU);
  await expect(page.getByRole('note')).toHaveText([/is damaged/, /newer version/]);
  await checkScreen(page, 'survivor-unreadable');

  const other = await openDevice({ at: MENU, preferences: FAST });
  for (const device of [page, other]) {
    await button(device, /^Daily run/).click();
    await button(device, 'Random hero').click();
    await button(device, 'Set out').click();
    await expect
      .poll(async () => (await savedRuns(device)).at(-1)?.value.snapshot.state.scene.phase)
      .toBe('boon');
  }
  const [a, b, daily] = await savedRuns(page);
  expect([a, b]).toEqual(unreadable);
  expect(daily.value.snapshot.random).toEqual((await savedRuns(other))[0].value.snapshot.random);
});

test('a tab whose run another tab has claimed cannot write to it', async ({ openDevice }) => {
  const page = await openDevice({ preferences: FAST });
  await openSave(page, inFight());
  const claimed = inFight();
  claimed.value.writer = 'another tab';
  await writeRecords(page, [claimed]);
  await page.keyboard.press('1');
  await expect(page.getByRole('dialog', { name: 'Open in another tab' })).toBeVisible();
  expect(await savedRuns(page)).toEqual([claimed]);

  await button(page.getByRole('dialog'), 'To the menu').click();
  await button(page, /^Continue /).click();
  await expectPhase(page, 'player_turn');
  const second = await page.context().newPage();
  await second.goto(MENU);
  await button(second, /^Continue /).click();
  await expectPhase(second, 'player_turn');
  await page.keyboard.press('2');
  await expect(page.getByRole('dialog', { name: 'Open in another tab' })).toBeVisible();
});

test('reopens a dead database handle, and plays on when storage is full', async ({
  openDevice,
}) => {
  const page = await openDevice({ preferences: FAST });
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      (window.handles ??= new Set()).add(this);
      return transaction.apply(this, args);
    };
  });
  await openSave(page, inFight());
  const banner = page.locator('[data-banner=saving]');
  const defend = async (round) => {
    await button(page, /^Defend/).click();
    await expect(page.locator('.sv-log p', { hasText: 'You are on guard' })).toHaveCount(round);
    await expectPhase(page, 'player_turn');
  };
  const savedGuards = async () =>
    (await savedRuns(page))[0].value.snapshot.state.log.filter(
      ({ effect }) => effect === 'guarding',
    ).length;

  await page.evaluate(() => window.handles.forEach((handle) => handle.close()));
  await defend(1);
  await expect.poll(savedGuards).toBe(1);
  await expect(banner).toBeHidden();

  // Chromium checks the quota only now and then, so the error that it would give is thrown here.
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await defend(2);
  await expect(banner).toBeVisible();
  expect(await savedGuards()).toBe(1);

  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await defend(3);
  await expect(banner).toBeHidden();
  await expect.poll(savedGuards).toBe(3);
});
