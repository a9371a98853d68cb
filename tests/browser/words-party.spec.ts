import { readFileSync } from 'node:fs';
import {
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  expectPlayers,
  joinRoom,
  startMatch,
  test,
  type Page,
} from './support';
import {
  callNext,
  choose,
  countedAnswers,
  expectWord,
  findChoice,
  type Dictionary,
} from './support/words';

/** Nothing moves on until the test says so. */
const UNHURRIED = { seconds: 60, ownerPaced: true };

async function openRoom(openDevice, mode: string, settings, owner?: Page) {
  const ada: Page = owner ?? (await openDevice({ name: 'Ada' }));
  const bo: Page = await openDevice({ name: 'Bo' });
  const code = await createRoom(ada, mode);
  await changeSettings(ada, { ...UNHURRIED, ...settings });
  await joinRoom(bo, code);
  await expectPlayers(ada, 2);
  return { ada, bo, code };
}

async function start(owner: Page, name: string) {
  await startMatch(owner);
  await checkScreen(owner, `${name}-countdown`);
}

async function endAt(owner: Page, page: Page, headline: string, name: string) {
  await callNext(owner);
  await expect(page.getByRole('heading', { name: headline })).toBeVisible();
  await checkScreen(page, `${name}-results`);
}

async function backToLobby(owner: Page, guest: Page) {
  await owner.getByRole('button', { name: 'Back to the lobby' }).click();
  await expectPhase([owner, guest], 'lobby');
}

test('TV Quiz Show: a wrong answer reopens the buzzer', async ({ openDevice }) => {
  const settings = { rounds: 1, answerSeconds: 60 };
  const { ada, bo, code } = await openRoom(openDevice, 'tv-quiz', settings);
  const tv = await openDevice({ size: 'tv', language: 'de' });
  await joinRoom(tv, code, 'tv');
  await start(ada, 'tv-quiz');
  const buzzer = (page: Page) => page.getByRole('button', { name: 'Buzz!' });

  await expect(buzzer(ada)).toBeVisible();
  await expect(tv.locator('.words-choice')).toHaveCount(0);
  await checkScreen(ada, 'tv-quiz-buzzer');
  // The buzzer throbs, so it never stands still for an ordinary click.
  await buzzer(ada).click({ force: true });
  await expectPhase([ada, bo, tv], 'answering');
  await expect(bo.locator('.words-choice:enabled')).toHaveCount(0);
  await checkScreen(tv, 'tv-quiz-answering');
  await choose(ada, false);

  await expect(ada.getByRole('button', { name: 'Locked out' })).toBeDisabled();
  await expect(buzzer(bo)).toBeVisible();
  await bo.keyboard.press('Space');
  await bo.keyboard.press(String(1 + (await findChoice(bo, true))));
  await expect(ada.locator('.words-foot')).toContainText('A point for Bo');
  await checkScreen(ada, 'tv-quiz-reveal');
  await endAt(ada, bo, 'You win!', 'tv-quiz');
  await expect(ada.locator('.podium .place-2')).toContainText('-1');
  await backToLobby(ada, bo);
});

test('Race to the Top on an imported list, with export and review', async ({ openDevice }) => {
  const list: Dictionary = [
    ['key', 'der Schlüssel'],
    ['foot', 'der Fuß'],
    ['sum', '=1+1'],
    ['picture', '<img src=x>'],
  ];
  const teacher = await openDevice({ name: 'Ada', at: '#/lists' });
  const lines = ['Week 12', ...list.map((pair) => pair.join(' - '))];
  await teacher.getByLabel('Paste your words').fill(lines.join('\n'));
  await teacher.getByRole('button', { name: 'Save list' }).click();
  await expect(teacher.getByText('Saved “Week 12”')).toBeVisible();

  const { ada, bo } = await openRoom(openDevice, 'race-to-top', { target: 4 }, teacher);
  await ada.getByLabel('Words', { exact: true }).selectOption({ label: 'Week 12' });
  await expect(bo.getByText('Week 12')).toBeVisible();
  await checkScreen(ada, 'race-lobby');
  await start(ada, 'race');
  await expectPhase(bo, 'question');
  await checkScreen(bo, 'race-question');
  const missed = await choose(bo, false, list);
  await choose(ada, true, list);
  await expect(bo.locator('[data-state=wrong]')).toContainText('Bo');
  await expect(bo.locator('[data-state=right]')).toContainText('Ada');
  await checkScreen(bo, 'race-reveal');
  for (const number of [2, 3, 4]) {
    await callNext(ada);
    await expectWord([ada, bo], number);
    for (const page of [ada, bo]) await choose(page, true, list);
  }
  await endAt(ada, bo, 'Ada wins!', 'race');
  await expect(bo.getByRole('term')).toHaveText([missed]);
  await expect(bo.getByRole('button', { name: 'Export' })).toBeHidden();

  await ada.getByRole('button', { name: 'Export' }).click();
  async function exported(name: string) {
    const downloading = ada.waitForEvent('download');
    await ada.getByRole('button', { name }).click();
    return readFileSync(await (await downloading).path(), 'utf8');
  }
  expect(await exported('By player')).toMatch(new RegExp(`2,"Bo#1234",3,3,1,0,\\d+,"${missed}"`));
  expect(await exported('By word')).toContain(`"sum","'=1+1"`);
  await ada.keyboard.press('Escape');

  // The record comes a second time after a reload. The guest never had the list itself.
  await bo.reload();
  await expectPhase(bo, 'results');
  await backToLobby(ada, bo);
  await bo.goto('#/new/word-solo');
  const review = bo.getByRole('button', { name: 'Review Words due: 1' });
  await expect(review).toBeVisible();
  expect(await countedAnswers(bo)).toEqual([1]);
  await review.click();
  expect(await choose(bo, true, list)).toBe(missed);
  await expect(bo.getByRole('heading', { name: '1 of 1 right' })).toBeVisible();
});

test('Chain Link: the chain goes round until it breaks', async ({ openDevice }) => {
  const { ada, bo } = await openRoom(openDevice, 'chain-link', {});
  await start(ada, 'chain');
  await expectPhase([ada, bo], 'question');
  const [first, second] = (await ada.getByText('Your turn!').isVisible()) ? [ada, bo] : [bo, ada];
  await expect(second.locator('.words-choice:enabled')).toHaveCount(0);
  await checkScreen(second, 'chain-question');
  for (const page of [first, second]) {
    await choose(page, true);
    await callNext(ada);
  }
  await expect(first.locator('.words-head')).toContainText('Lap 2');
  await choose(first, false);
  await expect(first.getByText('You broke the chain')).toBeVisible();
  await checkScreen(first, 'chain-reveal');
  await endAt(ada, second, 'You win!', 'chain');
  await backToLobby(ada, bo);
});

test('Elimination Round: nobody leaves while all are wrong', async ({ openDevice }) => {
  const { ada, bo } = await openRoom(openDevice, 'elimination', { to: 'en' });
  await ada.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(ada.getByText('Choose two different ones')).toBeVisible();
  await changeSettings(ada, { to: 'es' });
  await start(ada, 'elimination');
  await expectPhase(bo, 'question');
  await checkScreen(bo, 'elimination-question');
  for (const page of [ada, bo]) await choose(page, false);
  await expect(bo.getByText('All wrong, so all stay (1/3)')).toBeVisible();
  await callNext(ada);
  await expectWord([ada, bo], 2);
  await choose(ada, false);
  await choose(bo, true);
  await expect(ada.getByText('You are out!')).toBeVisible();
  await checkScreen(ada, 'elimination-reveal');
  await endAt(ada, ada, 'Bo wins!', 'elimination');
  await backToLobby(ada, bo);
});

test('Cooperative Challenge: one of the team holds the answer', async ({ openDevice }) => {
  const { ada, bo } = await openRoom(openDevice, 'word-coop', { target: 1 });
  await start(ada, 'coop');
  await expectPhase([ada, bo], 'question');
  for (const page of [ada, bo]) await expect(page.locator('.words-choice')).toHaveCount(2);
  await checkScreen(bo, 'coop-question');
  await choose(bo, false);
  await expect(ada.getByRole('img', { name: 'Lives: 2' })).toBeVisible();
  await checkScreen(ada, 'coop-reveal');
  await callNext(ada);

  await expectWord([ada, bo], 2);
  const [holder, other] = (await findChoice(ada, true)) >= 0 ? [ada, bo] : [bo, ada];
  expect(await findChoice(other, true)).toBe(-1);
  await other.getByRole('button', { name: 'Not mine' }).click();
  await expect(holder.getByRole('img', { name: 'Not mine' })).toBeVisible();
  await choose(holder, true);
  await endAt(ada, bo, 'The team wins!', 'coop');
  await backToLobby(ada, bo);
});
