// Playing alone, and finding a game again.
import { CATALOGUE } from '../../src/modes/catalogue';
import {
  addBots,
  button,
  changeSettings,
  checkScreen,
  createRoom,
  doubleTap,
  drawPicture,
  expect,
  expectPhase,
  main,
  playFromHome,
  SHORT_MODE,
  SHORT_SETTINGS,
  SMALL_PICTURE,
  startMatch,
  test,
  type Page,
} from './support';

const continueLink = (page: Page, mode: string) =>
  page.locator(`a[data-continue="${mode}"]`).first();

async function matchOn(page: Page) {
  await expect(main(page)).toHaveAttribute('data-match', /./);
  return (await main(page).getAttribute('data-match'))!;
}

/** Closes the app, and opens it again at its home screen. */
async function reopen(page: Page) {
  const next = await page.context().newPage();
  await page.close();
  await next.goto('#/');
  return next;
}

test('every game in the catalogue is found again after a reload, Back and closing the app @long', async ({
  openDevice,
}) => {
  let page = await openDevice({ at: '#/' });
  for (const { card } of CATALOGUE) {
    await test.step(card.id, async () => {
      await page.goto(`#/alone/${card.id}`);
      const match = await matchOn(page);
      await expect(main(page)).not.toHaveAttribute('data-room');
      const expectSameGame = async () => {
        await expect(main(page)).toHaveAttribute('data-match', match);
        await expect(main(page)).toHaveAttribute('data-mode', card.id);
      };
      await page.reload();
      await expectSameGame();
      await page.goBack();
      await continueLink(page, card.id).click();
      await expectSameGame();
      page = await reopen(page);
      await continueLink(page, card.id).click();
      await expectSameGame();
      await page.goto('#/');
    });
  }
  await expect(page.locator('a[data-continue]')).toHaveCount(CATALOGUE.length);
  await checkScreen(page, 'home-carry-on');
  await button(page, 'Give up Pixel Battle').click();
  await button(page, 'Give up').click();
  await expect(continueLink(page, 'pixel-battle')).toHaveCount(0);
});

test('a game alone keeps its drawing and its clock, which stops under the help', async ({
  openDevice,
}) => {
  let page = await openDevice({ at: '#/alone/pixel-battle' });
  await expectPhase(page, 'drawing');
  await expect(page.getByRole('complementary', { name: 'How to play' })).toBeVisible();
  await drawPicture(page);
  await checkScreen(page, 'alone-first-game');
  const secondsLeft = async () =>
    Number((await page.getByRole('timer').getAttribute('aria-label'))!.match(/\d+/)![0]);
  const before = await secondsLeft();
  await expect.poll(secondsLeft).toBeLessThan(before - 3);

  await button(page, 'How to play').click();
  await expect(main(page)).toHaveAttribute('data-paused');
  await page.goBack();
  await expect(main(page)).not.toHaveAttribute('data-paused');
  page = await reopen(page);
  await continueLink(page, 'pixel-battle').click();
  await expect(page.locator('.pixel-canvas')).toHaveAttribute('data-picture', SMALL_PICTURE);
  expect(await secondsLeft()).toBeLessThan(before);
});

test('a real-time game counts down over its board, however it goes on', async ({ openDevice }) => {
  const settings = { players: 2, countdownSeconds: 10, roundSeconds: 300 };
  const preferences = {
    'usual-settings': { 'zombie-pixel': settings },
    'played-modes': ['zombie-pixel'],
  };
  const page = await openDevice({ at: '#/alone/zombie-pixel', preferences });
  await expect(page.locator('.zombie-reveal .countdown-number')).not.toHaveText('10');
  const counting = page.locator('main[data-paused]:has([data-banner=resuming] [role=timer])');
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const ways = {
    pause: [() => button(page, 'Pause').click(), () => button(page, 'Resume').click()],
    help: [() => button(page, 'How to play').click(), () => button(page, 'Got it').click()],
    'another app': [() => setHidden(true), () => setHidden(false)],
    reload: [() => button(page, 'Pause').click(), () => page.reload()],
  };
  for (const [name, [stop, goOn]] of Object.entries(ways)) {
    await test.step(name, async () => {
      await stop();
      await expect(page.locator('.curtain-pause')).toBeVisible();
      await goOn();
      await counting.locator('.zombie-board').waitFor();
      if (name === 'pause') await checkScreen(page, 'alone-resuming');
      await expect(main(page)).not.toHaveAttribute('data-paused');
    });
  }
});

for (const mode of ['wheels', 'copy-cat-solo']) {
  test(`Back finds a game of ${mode} again, but starts none after it was given up`, async ({
    openDevice,
  }) => {
    const page = await openDevice({ at: `#/alone/${mode}` });
    const match = await matchOn(page);
    await page.goto('#/');
    await continueLink(page, mode).waitFor();
    await page.goBack();
    await expect(main(page)).toHaveAttribute('data-match', match);
    await page.goForward();
    await button(page, /^Give up ./).click();
    await button(page, 'Give up').click();
    await expect(continueLink(page, mode)).toHaveCount(0);

    const index = () => page.evaluate(() => history.state.index);
    await page.goBack();
    await expect.poll(index).toBe(0);
    // A game against bots has no menu.
    if (mode === 'wheels') await expect(page).toHaveURL(/#\/$/);
    else await page.locator('.solo .stage button').first().waitFor();
    await expect(main(page)).not.toHaveAttribute('data-match');

    await page.goto('#/gallery');
    await page.goto(`#/alone/${mode}`);
    expect(await matchOn(page)).not.toBe(match);
  });
}

test('results wait, with the best so far, and lead to another level', async ({ openDevice }) => {
  const preferences = {
    'usual-settings': { [SHORT_MODE]: { ...SHORT_SETTINGS, resultsSeconds: 3 } },
    'played-modes': [SHORT_MODE],
  };
  const page = await openDevice({
    at: `#/alone/${SHORT_MODE}`,
    preferences,
    context: { hasTouch: true },
  });
  await expect(page.locator('[data-best]')).toContainText(/Your best: place \d.*of 1$/);
  await checkScreen(page, 'alone-results');
  await page.reload();
  await expect(page.locator('[data-best]')).toContainText('of 1');
  await page.clock.install();
  await page.clock.runFor(5000);
  await expectPhase(page, 'results');

  await button(page, /^Easy/).click();
  await button(page, 'Hard').click();
  await checkScreen(page, 'alone-choices');
  await doubleTap(button(page, 'Start'));
  await expect(button(page, /^Hard/)).toBeVisible();
  await expect(page.locator('[data-best]')).toContainText('of 1');
});

test('a room with bots waits while its one player looks elsewhere, and is never discarded', async ({
  openDevice,
}) => {
  let page = await openDevice({ at: '#/' });
  const code = await createRoom(page, 'pixel-battle');
  await changeSettings(page, { drawSeconds: 200 });
  await addBots(page, 2);
  await startMatch(page);
  const match = await matchOn(page);
  await page.goBack();
  await playFromHome(page, 'pixel-battle', 'With friends: Pixel Battle');
  await expectPhase(page, 'lobby');
  await expect(page.locator('.setting-summary')).toContainText('Time to draw 200 s');

  page = await reopen(page);
  await page.locator('a[data-continue]', { hasText: code }).click();
  await expect(main(page)).toHaveAttribute('data-match', match);
});

test('the mark of a tab that was killed is swept away', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/alone/wheels' });
  await matchOn(page);
  const marks = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('-open:')).length);
  await page.evaluate(() => localStorage.setItem('pixel-parlor-open:solo/0.5', '1'));
  expect(await marks()).toBe(2);
  await (await page.context().newPage()).goto('#/');
  await expect.poll(marks).toBe(1);
  expect(await page.evaluate(() => localStorage.getItem('pixel-parlor-open:solo/0.5'))).toBeNull();
});
