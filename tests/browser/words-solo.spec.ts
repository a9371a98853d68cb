import {
  changeSettings,
  checkScreen,
  expect,
  expectPhase,
  setOffline,
  test,
  type Page,
} from './support';
import {
  addList,
  callNext,
  choose,
  countedAnswers,
  dictionary,
  expectWord,
  type Dictionary,
} from './support/words';

async function openMenu(page: Page, settings) {
  await page.goto('#/new/word-solo');
  await page.getByText('Parts of speech and timers').click();
  await changeSettings(page, { seconds: 60, ownerPaced: true, answers: 'pick', ...settings });
}

const begin = (page: Page, kind: string) =>
  page.getByRole('button', { name: new RegExp(`^${kind}`) }).click();

async function finish(page: Page, headline: string | RegExp) {
  await expect(page.getByRole('heading', { name: headline })).toBeVisible();
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await expectPhase(page, 'lobby');
}

test('Classic feeds Review and the charts, offline and across a reload', async ({ openDevice }) => {
  const page = await openDevice({ serviceWorker: true, at: '#/' });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await setOffline(page, true);
  await page.reload();
  await openMenu(page, { questions: 3 });
  await expect(page.getByRole('button', { name: /^Review/ })).toBeDisabled();
  await page.getByText('Where the words come from').click();
  await expect(page.getByText('CEFR-J Wordlist')).toBeVisible();

  await begin(page, 'Classic');
  await expectPhase(page, 'question');
  await checkScreen(page, 'word-solo-question');
  const missed = await choose(page, false);
  await checkScreen(page, 'word-solo-reveal');
  // The run is resumed as a new match, whose first answer must not count a second time.
  await expect.poll(() => countedAnswers(page)).toEqual([1]);
  await page.reload();
  await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeVisible();
  for (const number of [2, 3]) {
    await page.keyboard.press('Enter');
    await expectWord([page], number);
    await choose(page, true);
    await expectPhase(page, 'reveal');
  }
  await callNext(page);
  await expect(page.getByRole('term')).toHaveText([missed]);
  await expect(page.getByText('Your best: 2')).toBeVisible();
  await checkScreen(page, 'word-solo-results');
  await finish(page, '2 of 3 right');
  await expect(page.getByRole('button', { name: /^0 of \d+ known/ })).toBeVisible();

  await page.goto('#/');
  await page.locator('a[data-continue=word-solo]', { hasText: '1 word due' }).click();
  expect(await choose(page, true)).toBe(missed);
  await callNext(page);
  await finish(page, '1 of 1 right');
  await expect(page.getByRole('button', { name: /^Review/ })).toBeDisabled();
  await expect(page.getByRole('img', { name: /^Accuracy.*67%.*100%/ })).toBeVisible();
  expect(await countedAnswers(page)).toEqual([1, 1, 2]);
  await checkScreen(page, 'word-solo-menu');
});

test('Marathon and Timed end, and a run that is left feeds Review but no chart', async ({
  openDevice,
}) => {
  const page = await openDevice();
  await openMenu(page, { timedSeconds: 10 });
  await begin(page, 'Marathon');
  await expectPhase(page, 'question');
  await checkScreen(page, 'word-solo-marathon');
  const results = page.locator('.results');
  const open = page.locator('.words-choice:enabled').first();
  // Guessing runs out of lives.
  while (!(await results.isVisible())) {
    await open.click();
    await callNext(page);
    await expect(open.or(results)).toBeVisible();
  }
  await expect(page.getByRole('img', { name: 'Lives: 0' })).toBeVisible();
  await finish(page, /^\d+ of \d+ right$/);

  // Another direction, so that this miss cannot be one of the marathon's three.
  await changeSettings(page, { from: 'fr' });
  await begin(page, 'Classic');
  await choose(page, false, dictionary('fr', 'es'));
  await expectPhase(page, 'reveal');
  await page.getByRole('button', { name: /menu/i }).click();
  await expect(page.getByRole('button', { name: 'Review Words due: 4' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Accuracy[^%]*%[^%]*$/ })).toBeVisible();

  await begin(page, 'Timed');
  await page.getByRole('button', { name: 'Start anew' }).click();
  await page.getByRole('button', { name: 'End', exact: true }).click();
  await page.getByRole('button', { name: 'Play again' }).click();
  await expectPhase(page, 'question');
  await expect(page.getByText('Time is up!').or(results)).toBeVisible();
  await finish(page, '0 of 0 right');
});

test('enlarged text breaks no choice in mid-word', async ({ openDevice }) => {
  const list: Dictionary = [
    ['speed', 'Geschwindigkeit'],
    ['refrigerator', 'der Kühlschrank'],
    ['sight', 'die Sehenswürdigkeit'],
    ['sorry', 'Entschuldigung'],
  ];
  const page = await openDevice({ at: '#/lists' });
  await addList(page, 'Long words', list);
  await openMenu(page, {});
  await page.getByLabel('Words', { exact: true }).selectOption({ label: 'Long words' });
  await begin(page, 'Classic');
  await expect(page.locator('.words-choice')).toHaveCount(4);
  await page.setViewportSize({ width: 320, height: 568 });
  const broken = await page.evaluate(() => {
    document.documentElement.style.fontSize = '200%';
    return [...document.querySelectorAll('.words-spelled')].flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1 ? [word] : [];
      }),
    );
  });
  expect(broken).toEqual([]);
});
