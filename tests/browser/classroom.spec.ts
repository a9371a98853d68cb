import { readFileSync } from 'node:fs';
import {
  button,
  checkScreen,
  expect,
  expectPhase,
  expectPlayers,
  joinRoom,
  main,
  readRecords,
  setOffline,
  startMatch,
  test,
  type Page,
} from './support';
import { pickFile } from './support/lists';
import {
  addList,
  callNext,
  choose,
  countedAnswers,
  expectWord,
  write,
  type Dictionary,
} from './support/words';

const KITCHEN: Dictionary = [
  ['spoon', 'der Löffel'],
  ['fork', 'die Gabel'],
  ['bowl', 'die Schüssel'],
  ['plate', 'der Teller'],
];
const LONG_PAGE = { mayScroll: true };

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const confirm = (page: Page, name: string) =>
  page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name }).click();
/** The link leads to the LAN's address, and these devices keep their data under localhost. */
const sharedLink = async (page: Page) =>
  new URL(await page.locator('[data-share-link]').innerText()).hash;

async function startLesson(teacher: Page) {
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  return (await main(teacher).getAttribute('data-room'))!;
}

test('two weeks of a class', async ({ openDevice }) => {
  test.slow();
  const teacher = await openDevice({ at: '#/lists', size: 'smallTv' });
  const ada = await openDevice({ at: '#/', serviceWorker: true });
  const bo = await openDevice();
  let missed: string;

  await test.step('a roster and a list', async () => {
    await addList(teacher, 'Kitchen', KITCHEN);
    await teacher.goto('#/classes');
    await teacher.getByLabel('Name of the class').fill('7b');
    await teacher.getByLabel('Pupils, one to a line').fill('1. Ada\n2. =Bo\n3. Cy');
    await button(teacher, 'Save class').click();
    await teacher.getByLabel('Add a list').selectOption({ label: 'Kitchen' });
    await teacher.getByText('Usual settings').click();
    await teacher.getByLabel('I call the next word').click();
    await expect(teacher.getByLabel('I call the next word')).toBeChecked();
    await checkScreen(teacher, 'class', LONG_PAGE);
  });

  await test.step('a lesson with a dropped phone and an early finish', async () => {
    const code = await startLesson(teacher);
    for (const [page, name] of [
      [ada, 'Ada'],
      [bo, '=Bo'],
    ] as const) {
      await joinRoom(page, code);
      await expect(button(page, name)).toBeVisible();
      if (page === bo) await checkScreen(bo, 'class-names');
      await button(page, name).click();
      await button(page, `I am ${name}`).click();
    }
    await expectPlayers(teacher, 2);
    await startMatch(teacher);
    await choose(ada, true, KITCHEN);
    missed = await choose(bo, false, KITCHEN);
    await expectPhase(teacher, 'reveal');
    await expect.poll(() => readRecords(teacher, 'word-reports')).toHaveLength(1);
    await bo.goto('about:blank');
    await callNext(teacher);
    await expectWord([ada], 2);
    await choose(ada, true, KITCHEN);
    await expectPhase(teacher, 'reveal');
    await button(teacher, 'Room menu').click();
    await button(teacher, 'Finish now').click();
    await confirm(teacher, 'Finish now');
    await expectPhase(ada, 'results');
    await button(teacher, 'Go on').click();
    await button(teacher, /^Class: 1 of 3 here/).click();
    await expect(button(teacher, 'Send to everyone in the room')).toBeVisible();
    await checkScreen(teacher, 'class-desk');
    await button(teacher, 'Close the room').click();
    await confirm(teacher, 'Close the room');
    await expect(ada.getByRole('heading', { name: 'The lesson is over' })).toBeVisible();
    await expect(button(teacher, 'Start a lesson')).toBeVisible();
  });
  const classPage = teacher.url();

  await test.step('its report', async () => {
    await link(teacher, 'Report').click();
    await teacher.getByRole('group', { name: 'Games' }).getByRole('link').click();
    await expect(teacher.locator('.report-grid tbody tr')).toHaveText([
      '=Bo0 %0 of 1✗–',
      'Ada100 %✓✓',
    ]);
    await expect(teacher.getByText('Did not play: Cy')).toBeVisible();
    await checkScreen(teacher, 'class-game-report', LONG_PAGE);
    const downloading = teacher.waitForEvent('download');
    await button(teacher, 'Export as CSV').click();
    const csv = readFileSync(await (await downloading).path(), 'utf8');
    expect(csv).toContain(`"'=Bo","${missed}","${new Map(KITCHEN).get(missed)}","Wrong",1,"d`);
    await button(teacher, 'Teach these again').click();
    await expect(button(teacher, 'Share: Again: Kitchen')).toBeVisible();
    expect(await readRecords(ada, 'word-reports')).toEqual([]);
  });

  await test.step('homework, offline', async () => {
    await button(teacher, 'Share: Kitchen').click();
    const homework = await sharedLink(teacher);
    await expect(teacher.getByText('the link will not work from home')).toBeVisible();
    await checkScreen(teacher, 'class-share');
    await teacher.getByLabel('Published address').fill('school.example/parlor');
    await expect(teacher.locator('[data-share-link]')).toHaveText(
      `https://school.example/parlor/${homework}`,
    );
    await button(teacher, 'Close').click();
    await ada.waitForFunction(() => navigator.serviceWorker.controller);
    await setOffline(ada, true);
    await ada.goto(homework.slice(0, -9));
    await expect(ada.getByText('This link is damaged or cut off')).toBeVisible();
    await ada.goto(homework);
    await ada.reload();
    await expect(button(ada, 'Keep this list')).toBeVisible();
    await checkScreen(ada, 'class-shared-list', LONG_PAGE);
    await button(ada, 'Keep this list').click();
    await button(ada, 'Study').click();
    for (const [term] of KITCHEN) {
      await expect(ada.locator('.words-prompt')).toHaveText(term);
      await button(ada, 'Turn the card over').click();
      await button(ada, 'Not yet').click();
    }
    for (const [term] of KITCHEN) {
      await expect(ada.locator('.words-prompt')).toHaveText(term);
      await choose(ada, true, KITCHEN);
      await callNext(ada);
    }
    await write(ada, 'der Löffel');
    await expect.poll(() => countedAnswers(ada)).toEqual([1, 1, 1, 2]);
    await setOffline(ada, false);
  });

  await test.step('a correction, sent as a file, keeps the progress', async () => {
    await teacher.goto('#/lists');
    await button(teacher, 'Edit: Kitchen').click();
    await teacher.getByLabel('Translation 3').fill('die Schale');
    await button(teacher, 'Save list').click();
    await button(teacher, 'Share: Kitchen').click();
    const downloading = teacher.waitForEvent('download');
    await button(teacher, 'Save as a file').click();
    const file = readFileSync(await (await downloading).path());
    await button(teacher, 'Close').click();
    await teacher.goto(classPage);

    await ada.goto('#/lists');
    await ada.reload();
    await pickFile(ada, 'Kitchen.txt', file);
    await expect(ada.getByText('This updates the list that you have.')).toBeVisible();
    await button(ada, 'Keep this list').click();
    await expect(button(ada, 'Study')).toBeVisible();
    const [kept, ...others] = await readRecords(ada, 'lists');
    expect([kept.value.rows[2], others]).toEqual([['bowl', 'die Schale'], []]);
    // The corrected row is another word.
    expect(await countedAnswers(ada)).toEqual([1, 1, 2]);
  });

  await test.step('handed in at the next lesson', async () => {
    await joinRoom(ada, await startLesson(teacher));
    await expect(teacher.locator('[data-member]', { hasText: 'Ada' })).toBeVisible();
    await expect.poll(() => readRecords(teacher, 'hand-ins')).toHaveLength(1);
    await button(teacher, /^Class: 1 of 3 here/).click();
    await button(teacher, 'Send to everyone in the room').click();
    await expect(ada.getByText('“Again: Kitchen” is in your word lists.')).toBeVisible();
    await link(teacher, 'Report').click();
    const homework = teacher.getByRole('group', { name: 'Homework (Self-reported)' });
    await expect(homework.getByRole('row', { name: 'Ada' })).toContainText('1 of 4 known');
    await checkScreen(teacher, 'class-report', LONG_PAGE);
  });

  await test.step('a link does the same, and a pupil can be erased', async () => {
    await ada.goto('#/lists');
    await button(ada, 'Send my progress: Again: Kitchen').click();
    await teacher.goto(await sharedLink(ada));
    await button(teacher, 'Add to the report').click();
    await expect(teacher.getByText('Self-reported')).toHaveCount(2);
    await teacher.goto(classPage);
    await button(teacher, 'Erase: Ada').click();
    await confirm(teacher, 'Erase');
    await expect(button(teacher, 'Erase: Ada')).toBeHidden();
    const kept = (await readRecords(teacher)).filter(({ shelf }) => shelf !== 'rooms');
    expect(JSON.stringify(kept)).not.toMatch(/"Ada"|hand-ins/);
  });

  await test.step('and so can the class, whose lists stay', async () => {
    await button(teacher, 'Erase this class').click();
    await confirm(teacher, 'Erase');
    await expect(teacher).toHaveURL(/#\/classes$/);
    const kept = (await readRecords(teacher)).filter(({ shelf }) => shelf !== 'rooms');
    expect(kept.map(({ shelf }) => shelf)).toEqual([
      'erased',
      'erased',
      'last-copies',
      'lists',
      'lists',
    ]);
  });
});
