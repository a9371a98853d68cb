// A class with one tablet for several pupils, and with none at all.
import {
  button,
  checkScreen,
  expect,
  expectPhase,
  joinRoom,
  main,
  readRecords,
  setOffline,
  SIZES,
  startMatch,
  test,
  writeRecords,
  type Page,
} from './support';
import { addList, choose, expectWord, prompt, type Dictionary } from './support/words';

const KITCHEN: Dictionary = [
  ['spoon', 'der Löffel'],
  ['fork', 'die Gabel'],
  ['bowl', 'die Schüssel'],
  ['plate', 'der Teller'],
];
const TABLET = { width: 768, height: 1024, isTouch: true };
const BOARDS = { fitsAt: [SIZES.tv, TABLET, SIZES.phone, SIZES.smallTv] };

async function makeClass(teacher: Page) {
  await addList(teacher, 'Kitchen', KITCHEN);
  await teacher.goto('#/classes');
  await teacher.getByLabel('Name of the class').fill('7b');
  await teacher.getByLabel('Pupils, one to a line').fill('Ada\nBo\nCy\nDi');
  await button(teacher, 'Save class').click();
  await teacher.getByLabel('Add a list').selectOption({ label: 'Kitchen' });
  await expect(button(teacher, 'Share: Kitchen')).toBeVisible();
}

test('a lesson on the projector alone, offline and by clicker', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists', size: 'smallTv', serviceWorker: true });
  const press = async (key: string, phase: string) => {
    await page.keyboard.press(key);
    await expectPhase(page, phase);
  };
  const scores = page.locator('.projector-team > b');
  await makeClass(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await setOffline(page, true);
  await button(page, 'Projector only').click();
  await expect(page.getByText('4 words to ask.')).toBeVisible();
  await page.getByLabel('Teams').fill('3');
  await checkScreen(page, 'projector-menu', { mayScroll: true });
  await button(page, 'Start').click();

  await expectWord([page], 1);
  await press('PageDown', 'reveal');
  await button(page, /^Team 2 has 0/).click();
  await page.keyboard.press('3');
  await page.keyboard.press('Shift+Digit3');
  await expect(scores).toHaveText(['0', '1+1', '0']);
  await checkScreen(page, 'projector-reveal', BOARDS);
  // Space goes on, although a team's button was clicked last.
  await press('Space', 'question');
  const unknown = await prompt(page);
  await press('ArrowRight', 'reveal');
  await press('PageUp', 'question');
  await checkScreen(page, 'projector-question', BOARDS);

  await page.reload();
  await expectWord([page], 2);
  await expectPhase(page, 'question');
  await expect(main(page)).not.toHaveAttribute('data-paused');
  expect(await prompt(page)).toBe(unknown);
  await press('Space', 'reveal');
  await button(page, 'Finish now').click();
  await expect(page.getByRole('heading', { name: 'Team 2 wins!' })).toBeVisible();
  await expect(page.locator('.words-missed dt')).toHaveText([unknown]);
  await press('PageDown', 'results');
  await checkScreen(page, 'projector-results', BOARDS);
  await button(page, 'Close the lesson').click();
  await expectPhase(page, 'lobby');
  const shelves = (await readRecords(page)).map(({ shelf }) => shelf);
  expect(shelves.filter((shelf) => /^word-|^results/.test(shelf))).toEqual([]);
});

test('a quiz with a picture and long choices leaves them and the teams in sight', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/classes' });
  const text =
    'Which of these statements about the animal in the picture is true, as we read last week?';
  const choices = ['sleeps', 'swims', 'climbs', 'hunts'].map(
    (verb) => `It ${verb} for up to twenty hours a day`,
  );
  const rows = [[{ text, picture: { kind: 'emoji', emoji: '🦥' } }, ...choices]];
  const value = { id: 'k', name: 'Sloths', languages: [null, null], rows, savedAt: 1 };
  await writeRecords(page, [{ shelf: 'lists', key: 'k', version: 2, value }]);
  await page.goto('#/new/word-projector/menu');
  await page.getByLabel('Words', { exact: true }).selectOption({ label: 'Sloths' });
  await button(page, 'Start').click();
  await expectWord([page], 1);
  await expect(page.locator('.words-choice').nth(3)).toBeInViewport({ ratio: 0.9 });
  await expect(button(page, /^Team 2 has 0/)).toBeInViewport();
});

test('pupils share a tablet, which keeps nothing of them', async ({ openDevice }) => {
  const teacher = await openDevice({ at: '#/lists', size: 'smallTv' });
  const tablet = await openDevice();
  await makeClass(teacher);
  const classPage = teacher.url();
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  await joinRoom(tablet, (await main(teacher).getAttribute('data-room'))!);
  await button(tablet, 'Ada').click();
  await checkScreen(tablet, 'shared-first-name');
  await button(tablet, 'Share this device').click();
  await button(tablet, 'Di').click();
  await checkScreen(tablet, 'shared-names');
  await button(tablet, 'We are Ada and Di').click();
  await button(tablet, 'Share this device').click();
  await button(tablet, 'Cy').click();
  await button(tablet, /^We are Ada, Di,? and Cy/).click();
  await checkScreen(tablet, 'shared-lobby');

  await button(teacher, 'Class: 3 of 4 here').click();
  await teacher.getByLabel('Di', { exact: true }).selectOption('Bo');
  await expect(teacher.getByText('Not here: Di')).toBeVisible();
  await checkScreen(teacher, 'shared-panel');
  await teacher.getByLabel('Cy', { exact: true }).selectOption('Nobody');
  await button(teacher, 'Close').click();
  await tablet.reload();
  await expect(tablet.locator('[data-member]', { hasText: 'Ada & Bo' })).toBeVisible();

  await startMatch(teacher);
  await choose(tablet, false, KITCHEN);
  await expectPhase(teacher, 'reveal');
  await button(teacher, 'Room menu').click();
  await button(teacher, 'Finish now').click();
  await teacher
    .getByRole('dialog', { name: /\?$/ })
    .getByRole('button', { name: 'Finish now' })
    .click();
  await expect(tablet.getByText('Words you missed')).toBeVisible();
  await expect(tablet.getByText('under Review')).toBeHidden();
  await teacher.goto(`${classPage}/report`);
  await expect(teacher.getByRole('row', { name: /^Bo / })).toContainText('shared with Ada');
  await checkScreen(teacher, 'shared-class-report', { mayScroll: true });
  await teacher.getByRole('group', { name: 'Games' }).getByRole('link').click();
  await expect(teacher.locator('.report-grid tbody th')).toHaveText([
    'Adashared with Bo',
    'Boshared with Ada',
  ]);
  await checkScreen(teacher, 'shared-game-report', { mayScroll: true });
  await teacher.goto(`${classPage}/report`);
  await teacher.getByRole('link', { name: 'Ada' }).click();
  await expect(teacher.getByRole('group', { name: 'Games' })).toContainText('shared with Bo');

  const kept = [await readRecords(tablet), await tablet.evaluate(() => ({ ...localStorage }))];
  expect(JSON.stringify(kept)).not.toMatch(/\b(Ada|Bo|Cy|Di)\b|word-cards/);
});
