import { button, checkScreen, expect, expectPhase, expectPlayers, joinRoom, main } from './support';
import { changeSettings, readRecords, startMatch, test } from './support';
import { addList, callNext, expectWord, prompt, write, type Dictionary } from './support/words';

const ROOM: Dictionary = [
  ['sofa', 'die Couch'],
  ['cupboard', 'der Schrank'],
  ['lamp', 'die Lampe'],
  ['shelf', 'das Regal'],
];

test('a teacher has the last word, at the reveal and in the report', async ({ openDevice }) => {
  const teacher = await openDevice({ at: '#/lists', size: 'smallTv' });
  const [ada, bo] = [await openDevice(), await openDevice()];
  await addList(teacher, 'Room', ROOM);
  await teacher.goto('#/classes');
  await teacher.getByLabel('Name of the class').fill('7b');
  await teacher.getByLabel('Pupils, one to a line').fill('Ada\nBo');
  await button(teacher, 'Save class').click();
  await teacher.getByLabel('Add a list').selectOption({ label: 'Room' });
  await teacher.getByText('Usual settings').click();
  await changeSettings(teacher, { answers: 'type', seconds: 60, revealSeconds: 15 });
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  const code = await main(teacher).getAttribute('data-room');
  for (const [page, name] of [
    [ada, 'Ada'],
    [bo, 'Bo'],
  ] as const) {
    await joinRoom(page, code);
    await button(page, name).click();
    await button(page, `I am ${name}`).click();
  }
  await expectPlayers(teacher, 2);
  await startMatch(teacher);

  await expectPhase(ada, 'question');
  const right = new Map(ROOM).get(await prompt(ada));
  const bare = right.slice(4);
  await write(ada, bare);
  await expect(ada.getByText('Nearly! Mind the article')).toBeVisible();
  await write(ada, right);
  await write(bo, 'das Möbel');
  await expect(ada.locator('.words-foot')).toContainText('Right at the second try!');
  await expect(button(bo, 'I was right')).toBeHidden();
  await expect(main(teacher)).not.toContainText('Möbel');
  await checkScreen(teacher, 'marking-reveal');

  await button(teacher, 'Check answers').click();
  await button(teacher, 'Accept: das Möbel').dblclick();
  await expect(bo.locator('.words-foot')).toContainText('Right!');
  await checkScreen(teacher, 'marking-review');
  await button(teacher, 'Add to the list: das Möbel').click();
  await expect(button(teacher, 'Add to the list: das Möbel')).toBeHidden();
  expect(JSON.stringify(await readRecords(teacher, 'lists'))).toContain(`${right} / das Möbel`);
  await teacher.keyboard.press('Escape');
  await callNext(teacher);
  await expectWord([ada], 2);
  await button(teacher, 'Room menu').click();
  await button(teacher, 'Finish now').click();
  await teacher
    .getByRole('dialog', { name: /\?$/ })
    .getByRole('button', { name: 'Finish now' })
    .click();
  await expect(teacher.getByRole('heading', { name: 'The class got 50% right' })).toBeVisible();

  await teacher.getByRole('button', { name: 'Report' }).click();
  const grid = teacher.locator('.report-grid tbody tr');
  await expect(grid).toHaveText(['Ada0 %✗✓', 'Bo100 %✓']);
  await expect(teacher.getByText('50 % right')).toBeVisible();
  await checkScreen(teacher, 'marking-report', { mayScroll: true });
  await button(teacher, `Accept: ${bare}`).click();
  await button(teacher, 'Reject: das Möbel').click();
  await expect(grid).toHaveText(['Ada100 %✓', 'Bo0 %✗']);

  // The next game has the longer row, and the teacher sees who is stuck in it.
  const report = teacher.url();
  await teacher.goBack();
  await button(teacher, 'Go on').click();
  await button(teacher, 'Settings').click();
  await changeSettings(teacher, { selfPaced: true });
  await teacher.keyboard.press('Escape');
  await startMatch(teacher);
  for (let left = ROOM.length; left > 0; left--) {
    await expect(bo.locator('.words-field[data-open=true]')).toBeVisible();
    const isAdded = new Map(ROOM).get(await prompt(bo)) === right;
    await write(bo, 'das Möbel');
    await expect(bo.locator('.words-foot')).toContainText(isAdded ? 'Right!' : 'Wrong!');
    if (isAdded) await expect(bo.locator('.words-field[data-open=true]')).toBeVisible();
    else await callNext(bo);
  }
  await ada.goto('about:blank');
  await button(teacher, /^Who is stuck/).click();
  await expect(
    teacher.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Ada' }),
  ).toContainText('Not connected');
  await checkScreen(teacher, 'marking-stuck');

  await teacher.goto(report);
  await teacher.reload();
  await expect(grid).toHaveText(['Ada100 %✓', 'Bo0 %✗']);
});
