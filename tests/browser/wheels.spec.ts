import {
  addBots,
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  expectPlayers,
  joinRoom,
  main,
  setOffline,
  startMatch,
  test,
  writeRecords,
  type Page,
} from './support';

const LONG_TIMERS = { spinSeconds: 300, pickSeconds: 300 };
const button = (page: Page, name: RegExp) => page.getByRole('button', { name });
const spinKey = (page: Page) => button(page, /^(Spin|Drehen)/);
const confirmKey = (page: Page) => button(page, /^(Confirm|Fertig)$/);
const drums = (page: Page) => button(page, /^(Wheel|Walze) \d/);
const hiddenDrums = (page: Page) => page.getByRole('img', { name: /: (hidden|verdeckt)$/ });

async function pickHeroes(page: Page, ...names: string[]) {
  for (const name of names) await button(page, new RegExp(`^${name}`, 'i')).click();
  await button(page, /^(Ready|Bereit)$/).click();
}

async function spinOnce(page: Page) {
  await spinKey(page).click();
  await confirmKey(page).click();
}

/** In pixels of the screen, after the stage's scaling. */
const smallestText = (page: Page) =>
  page.locator('.wheels-stage').evaluate((stage: HTMLElement) => {
    const sizes = [...stage.querySelectorAll('*')]
      .filter((element) => element.textContent.trim())
      .map((element) => parseFloat(getComputedStyle(element).fontSize));
    return (Math.min(...sizes) * stage.getBoundingClientRect().width) / stage.offsetWidth;
  });

/** A short playback may be over before the press. */
async function skipPlayback(page: Page) {
  await expectPhase(page, /resolving|spinning|results/);
  await page.evaluate(() => {
    if (document.querySelector('main')!.dataset.phase !== 'resolving') return;
    document.querySelector<HTMLElement>('.wheels-key')!.click();
  });
}

test('two players play to the end while a third watches', async ({ openDevice }) => {
  const host = await openDevice({ name: 'Wilhelmina von Walzenburg-Wagner' });
  const guest = await openDevice({
    name: 'Maximilian der Mauerbauer zu Ulm',
    language: 'de',
    size: 'landscape',
  });
  const watcher = await openDevice({ size: 'tv' });
  const all = [host, guest, watcher];
  const code = await createRoom(host, 'wheels');
  await changeSettings(host, { ...LONG_TIMERS, rounds: 2 });
  await joinRoom(guest, code);
  await expectPlayers(host, 2);
  await joinRoom(watcher, code, 'tv');
  await startMatch(host);

  await expectPhase(all, 'picking');
  await pickHeroes(host, 'Warrior', 'Assassin');
  await checkScreen(guest, 'wheels-picking');
  await pickHeroes(guest, 'Priesterin', 'Magier');

  await expectPhase(all, 'spinning');
  await spinKey(host).click();
  await expect(confirmKey(host)).toBeEnabled();
  await host.keyboard.press('1');
  await drums(host).nth(1).click();
  await expect(host.locator('[aria-pressed=true].wheels-drum')).toHaveCount(2);
  const kept = await drums(host).first().getAttribute('aria-label');
  await host.keyboard.press('s');
  await expect(spinKey(host)).toContainText('1 left');
  await expect(host.getByRole('list', { name: 'These panels give' })).toBeVisible();
  await checkScreen(host, 'wheels-spinning');
  await confirmKey(host).click();
  await expect(watcher.getByText('Ready')).toBeVisible();
  await expect(watcher.getByText('Chance to win')).toBeVisible();
  await expect(watcher.locator('.wheels-stakes li')).toHaveText(Array(4).fill(/Needs \d/));
  await expect(hiddenDrums(guest)).toHaveCount(5);
  await expect(hiddenDrums(watcher)).toHaveCount(10);
  await checkScreen(watcher, 'wheels-watching');

  // The page notes what is revealed, since the moment may be over before the test looks.
  const revealed = watcher.waitForFunction(
    () => document.querySelector('main[data-phase^=re] .wheels-drum')?.ariaLabel,
  );
  await spinOnce(guest);
  expect(await (await revealed).jsonValue()).toBe(kept);
  await checkScreen(guest, 'wheels-reveal');
  await expectPhase(host, /resolving|spinning/);
  await checkScreen(host, 'wheels-resolving');
  await Promise.all([host, guest].map(skipPlayback));

  await expect(host.getByRole('heading', { name: 'Round 2/2' })).toBeVisible();
  await Promise.all([host, guest].map(spinOnce));
  await expectPhase(all, 'results');
  await button(host, /^Log$/).click();
  await expect(host.getByRole('log').getByText('The crowns stand at')).toHaveCount(2);
  await checkScreen(host, 'wheels-log');
  await host.keyboard.press('Escape');
  // A tie has no podium.
  const crowns = async (page: Page) =>
    (await page.locator('.podium-step > :last-child, .ranking-score').allInnerTexts())
      .join()
      .match(/\d+/g);
  expect(await crowns(host)).toHaveLength(2);
  expect(await crowns(guest)).toEqual(await crowns(host));
  await button(host, /^Rematch$/).click();
  await expect(guest.getByText('will eine Revanche')).toBeVisible();
  await button(guest, /^Revanche$/).click();
  await expectPhase(all, 'picking');
});

test('offline, the first game against the easy bot teaches', async ({ openDevice }) => {
  const page = await openDevice();
  await createRoom(page, 'wheels');
  await changeSettings(page, { ...LONG_TIMERS, rounds: 1, order: 'classic' });
  await setOffline(page, true);
  await page.getByLabel('Bot level').selectOption('easy');
  await addBots(page, 1);
  await page.setViewportSize({ width: 320, height: 568 });
  await startMatch(page);
  await expect(page.getByText('a good first team')).toBeVisible();
  await expect(page.getByText('By rank: Bronze Silver Gold')).toBeVisible();
  expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
  await pickHeroes(page, 'Warrior', 'Archer');
  await expect(page.getByText('Squares charge your Warrior')).toBeVisible();
  await button(page, /^Archer \(You\)/).click();
  await expect(page.getByRole('dialog')).toContainText('Shoots over a bulwark');
  await checkScreen(page, 'wheels-card');
  await page.keyboard.press('Escape');
  await spinKey(page).click();
  await expect(page.getByText('Press a drum to lock it')).toBeVisible();
  await checkScreen(page, 'wheels-lesson');
  expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
  await spinKey(page).click();
  await spinKey(page).click();
  const foot = await page.locator('.wheels-keys').boundingBox();
  await skipPlayback(page);
  await expectPhase(page, 'results');
  const keys = await page.locator('.results-buttons').boundingBox();
  expect(keys.y + keys.height, 'no key is where Skip was').toBeLessThanOrEqual(foot.y);
  await checkScreen(page, 'wheels-results');
  await button(page, /^To the lobby$/).click();
  await expect(main(page)).toHaveAttribute('data-phase', 'lobby');
  await expect(page.getByText('New to Wheels?')).toBeHidden();
});

test('the ladder opens at the highest rung reached, whose rival plays without a clock', async ({
  openDevice,
}) => {
  const page = await openDevice();
  await createRoom(page, 'wheels');
  const won = [{ opponent: 'pip', result: 'won', crown: 6 }];
  await writeRecords(page, [{ shelf: 'wheels-ladder', key: 'earlier', version: 1, value: won }]);
  await button(page, 'Settings').click();
  await page.getByRole('link', { name: 'Climb the ladder' }).click();
  await expect(page.getByText('2 of 24 stars')).toBeVisible();
  await expect(button(page, /Locked/)).toHaveCount(6);
  await checkScreen(page, 'wheels-ladder', { mayScroll: true });
  await button(page, /^Challenge$/).click();
  await expect(page.getByText('Assassin, Engineer')).toBeVisible();
  await pickHeroes(page, 'Warrior', 'Archer');
  await expect(page.getByText('Two spins and I am done')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
  await spinOnce(page);
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  await checkScreen(page, 'wheels-rival');
});
