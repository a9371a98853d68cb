import { readFileSync } from 'node:fs';
import readWorkbook from 'read-excel-file/node';
import {
  addBots,
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  expectPlayers,
  inSettings,
  joinRoom,
  startMatch,
  test,
  type Page,
} from './support';
import {
  addList,
  answerField,
  callNext,
  choose,
  countedAnswers,
  expectWord,
  findChoice,
  prompt,
  write,
  type Dictionary,
} from './support/words';

/** Nothing moves on until the test says so. */
const UNHURRIED = { seconds: 60, ownerPaced: true };

async function openRoom(openDevice, mode: string, settings, owner?: Page) {
  const ada: Page = owner ?? (await openDevice({ name: 'Ada' }));
  const bo: Page = await openDevice({ name: 'Bo' });
  const code = await createRoom(ada, mode);
  await changeSettings(ada, {
    ...UNHURRIED,
    ...(!['word-coop', 'word-teams'].includes(mode) && { answers: 'pick' }),
    ...settings,
  });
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
  await owner.getByRole('button', { name: 'Go on', exact: true }).click();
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
  await addList(teacher, 'Week 12', list);

  const { ada, bo } = await openRoom(openDevice, 'race-to-top', { target: 4 }, teacher);
  await inSettings(ada, () =>
    ada.getByLabel('Words', { exact: true }).selectOption({ label: 'Week 12' }),
  );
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
  await expect(ada.getByRole('button', { name: 'Report' })).toBeVisible();
  await expect(bo.getByRole('button', { name: 'Report' })).toBeHidden();

  await ada.getByRole('button', { name: 'Report' }).click();
  await expect(ada.locator('.report-grid tbody tr')).toHaveText([/Ada100 %/, /Bo75 %/]);
  async function exported(name: string) {
    const downloading = ada.waitForEvent('download');
    await ada.getByRole('button', { name }).click();
    return readFileSync(await (await downloading).path());
  }
  expect(`${await exported('By player')}`).toMatch(new RegExp(`2,"Bo",3,3,1,0,\\d+,"${missed}"`));
  expect(`${await exported('By word')}`).toContain(`"sum","'=1+1"`);
  const [, byPlayer, byWord] = await readWorkbook(await exported('Export for Excel'));
  expect(byPlayer.data[2].slice(0, 6)).toEqual([2, 'Bo', 3, 3, 1, 0]);
  expect(byWord.data.map((row) => row[1])).toContain('=1+1');
  await ada.goBack();
  await expectPhase(ada, 'results');

  // The record comes a second time after a reload. The guest never had the list itself.
  await bo.reload();
  await expectPhase(bo, 'results');
  await backToLobby(ada, bo);
  await bo.goto('#/new/word-solo');
  await bo.getByRole('button', { name: '1 due: From other people’s lists' }).click();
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

const SCHOOL: Dictionary = [
  ['pupil', 'l’élève'],
  ['window', 'la fenêtre'],
  ['holidays', 'les congés'],
  ['breakfast', 'le déjeuner'],
];
const translate = async (page: Page) => new Map(SCHOOL).get(await prompt(page));

test('Play on a list opens a room with it, whose race is typed', async ({ openDevice }) => {
  const ada = await openDevice({ name: 'Ada', at: '#/lists' });
  await addList(ada, 'School', [...SCHOOL, ['taxi', 'Taxi']]);
  await ada.getByRole('button', { name: 'Play: School' }).click();
  await checkScreen(ada, 'list-play');
  await ada.getByRole('button', { name: /^Race to the Top/ }).click();
  await expect(ada.locator('.setting-summary')).toContainText('School');
  await inSettings(ada, async () => {
    await expect(ada.getByRole('table', { name: 'Spelled the same on both sides' })).toContainText(
      'taxi',
    );
    await expect(ada.locator('[data-setting=level]')).toBeHidden();
    await changeSettings(ada, { ...UNHURRIED, answers: 'type', target: 1 });
    await ada.getByRole('table').scrollIntoViewIfNeeded();
    await checkScreen(ada, 'typed-lobby');
  });
  const code = await ada.locator('main').getAttribute('data-room');
  const [bo, tv] = [await openDevice({ name: 'Bo' }), await openDevice({ size: 'tv' })];
  await joinRoom(bo, code);
  await joinRoom(tv, code, 'tv');
  await startMatch(ada);

  await expect(answerField(bo)).toBeFocused();
  await expect(answerField(tv)).toHaveCount(0);
  await checkScreen(bo, 'typed-race-question');
  await checkScreen(tv, 'typed-race-question');
  const answer = await translate(bo);
  const plain = answer.normalize('NFD').replace(/\p{M}/gu, '');
  await write(bo, plain);
  await write(ada, answer);
  await expect(bo.getByText('Nearly! Mind the accent')).toBeVisible();
  await checkScreen(bo, 'typed-race-nearly');
  await bo.getByRole('button', { name: 'Keep my answer' }).click();
  await expect(bo.locator('.words-foot')).toContainText('Not quite! 1 of 2 got it');
  await expect(bo.locator('.words-difference ins').first()).toHaveText(/^[éêè]$/);
  await expect(tv.locator('.words-answer')).toHaveText(answer);
  await expect(tv.locator('.words-typed-right')).toContainText('Ada');
  await checkScreen(bo, 'typed-race-reveal');
  await checkScreen(tv, 'typed-race-reveal');

  await endAt(ada, bo, 'Ada wins!', 'typed-race');
  await bo.getByRole('button', { name: 'Practise these' }).click();
  await bo.getByRole('button', { name: 'Turn the card over' }).click();
  await expect(bo.getByRole('dialog')).toContainText(answer);
  await checkScreen(bo, 'typed-race-practice');
  await bo.getByRole('button', { name: 'I knew it' }).click();
  await expect(bo.getByRole('dialog')).toBeHidden();
});

test('TV Quiz Show: the buzzer’s winner types, and what is typed at the bell counts', async ({
  openDevice,
}) => {
  const owner = await openDevice({ name: 'Ada', at: '#/lists' });
  await addList(owner, 'School', SCHOOL);
  const { ada, bo } = await openRoom(
    openDevice,
    'tv-quiz',
    { answers: 'type', answerSeconds: 4 },
    owner,
  );
  await inSettings(ada, () =>
    ada.getByLabel('Words', { exact: true }).selectOption({ label: 'School' }),
  );
  await expect(bo.getByText('School')).toBeVisible();
  await startMatch(ada);
  await expect(bo.getByRole('button', { name: 'Buzz!' })).toBeVisible();
  const answer = await translate(bo);
  await bo.keyboard.press('Space');
  await answerField(bo).fill(answer);
  await expect(answerField(ada)).toHaveCount(0);
  await expect(ada.locator('.words-foot')).toContainText('A point for Bo');
  await checkScreen(bo, 'typed-quiz-reveal');
});

test('Lesson: an anonymous word, and a latecomer at their own pace', async ({ openDevice }) => {
  const { ada, bo, code } = await openRoom(openDevice, 'word-lesson', {
    questions: 1,
    anonymous: true,
  });
  await startMatch(ada);
  await choose(ada, true);
  await choose(bo, false);
  await expect(
    ada.locator('[data-state=wrong]').getByRole('img', { name: 'Chosen by 1' }),
  ).toBeVisible();
  await expect(ada.locator('.words-play bdi')).toHaveCount(0);
  await endAt(ada, bo, 'You got 0 of 1 right', 'lesson');
  await expect(bo.locator('.podium')).not.toContainText('Bo');
  await backToLobby(ada, bo);

  await changeSettings(ada, { selfPaced: true });
  await inSettings(bo, () => expect(bo.locator('[data-setting=seconds]')).toBeHidden());
  await startMatch(ada);
  await choose(ada, true);
  await expect(ada.getByRole('heading', { name: 'You are done!' })).toBeVisible();
  const cy = await openDevice({ name: 'Cy' });
  await joinRoom(cy, code);
  await choose(cy, true);
  const missed = await choose(bo, false);
  await callNext(bo);
  await expect(bo.locator('.words-head')).toContainText('Once more');
  expect(await choose(bo, true)).toBe(missed);
  await expect(cy.getByRole('heading', { name: 'You got 1 of 1 right' })).toBeVisible();
});

test('Team Race: two who choose one team beat the bots', async ({ openDevice }) => {
  const { ada, bo } = await openRoom(openDevice, 'word-teams', { target: 1, teams: 'chosen' });
  await addBots(ada, 2);
  await startMatch(ada);
  for (const page of [ada, bo]) await page.getByRole('button', { name: 'Join: Team 2' }).click();
  await expect(bo.getByRole('heading', { name: 'You are in team 2' })).toBeVisible();
  await ada.getByRole('button', { name: 'Start the race' }).click();
  await choose((await findChoice(ada, true)) >= 0 ? ada : bo, true);
  await expect(bo.locator('.words-foot')).toContainText('found it!');
  await checkScreen(ada, 'teams-reveal');
  await endAt(ada, bo, 'Your team wins!', 'teams');
});
