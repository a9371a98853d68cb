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
  startMatch,
  test,
  type Page,
} from './support';
import {
  classesTick,
  confirmSync,
  enterSyncCode,
  showSyncCode,
  syncAgain,
  untilSynced,
} from './support/sync';
import { addList, choose, type Dictionary } from './support/words';

const KITCHEN: Dictionary = [
  ['spoon', 'der Löffel'],
  ['fork', 'die Gabel'],
  ['bowl', 'die Schüssel'],
  ['plate', 'der Teller'],
];
const GARDEN: Dictionary = [
  ['tree', 'der Baum'],
  ['leaf', 'das Blatt'],
  ['hedge', 'die Hecke'],
  ['pond', 'der Teich'],
];
const LONG_PAGE = { mayScroll: true };

const confirm = (page: Page, name: string) =>
  page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name }).click();
const valuesOn = async (page: Page, shelf: string) =>
  (await readRecords(page, shelf)).flatMap(({ value }) => value ?? []);
const pupilsOf = async (page: Page) =>
  (await valuesOn(page, 'classes')).flatMap(({ roster }) => roster.map(({ name }) => name)).sort();
const namesInReports = async (page: Page) =>
  (await valuesOn(page, 'word-reports'))
    .sort((a, b) => a.at - b.at)
    .map(({ lines }) => lines.map(({ name }) => name).sort());
const kitchenOf = async (page: Page) =>
  (await valuesOn(page, 'lists'))
    .find(({ name }) => name === 'Kitchen')
    .rows.map((row) => row.join(' = '));

async function editKitchen(page: Page, translations: Record<number, string>) {
  await page.goto('#/lists');
  await button(page, 'Edit: Kitchen').click();
  for (const [row, text] of Object.entries(translations))
    await page.getByLabel(`Translation ${row}`).fill(text);
  await button(page, 'Save list').click();
  await expect(button(page, 'Edit: Kitchen')).toBeVisible();
}

async function openClass(page: Page) {
  await page.goto('#/classes');
  await page.getByRole('link', { name: /^7b/ }).click();
}

async function addPupil(page: Page, name: string) {
  await openClass(page);
  await page.getByLabel('Pupils, one to a line').fill(name);
  await button(page, 'Add pupils').click();
  await expect(button(page, `Erase: ${name}`)).toBeVisible();
}

/** One word, and the room is closed. */
async function holdLesson(teacher: Page, pupils: Record<string, Page>) {
  await openClass(teacher);
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  const code = (await main(teacher).getAttribute('data-room'))!;
  for (const [name, page] of Object.entries(pupils)) {
    await joinRoom(page, code);
    await button(page, name).click();
    await button(page, `I am ${name}`).click();
  }
  await expectPlayers(teacher, Object.keys(pupils).length);
  await startMatch(teacher);
  for (const page of Object.values(pupils)) await choose(page, true, KITCHEN);
  await expectPhase(teacher, 'reveal');
  await button(teacher, 'Room menu').click();
  await button(teacher, /^Class: /).click();
  await button(teacher, 'Close the room').click();
  await confirm(teacher, 'Close the room');
  await expect(button(teacher, 'Start a lesson')).toBeVisible();
}

test('a teacher’s week on two devices that both change things', async ({ openDevice }) => {
  test.slow();
  const home = await openDevice({ at: '#/lists' });
  // Its clock is wrong, and its browser will not promise to keep anything.
  const school = await openDevice({ at: '#/classes', size: 'smallTv', clockOffsetMs: -600_000 });
  const both = [home, school];
  const openSync = () => Promise.all(both.map((page) => page.goto('#/sync')));
  let classFile: string;

  await test.step('Sunday: a list and a class go from home to school', async () => {
    await home.evaluate(() => void (navigator.storage.persisted = async () => true));
    await addList(home, 'Kitchen', KITCHEN);
    await home.goto('#/classes');
    await home.getByLabel('Name of the class').fill('7b');
    await home.getByLabel('Pupils, one to a line').fill('Ada\nBoris\nCy');
    await button(home, 'Save class').click();
    await home.getByLabel('Add a list').selectOption({ label: 'Kitchen' });
    await home.getByText('Usual settings').click();
    await home.getByLabel('I call the next word').click();
    await expect(home.getByLabel('I call the next word')).toBeChecked();
    await expect(home.locator('[data-last-copy]')).toHaveText('No copy has been made yet.');
    await expect(home.locator('[data-unpromised]')).toBeHidden();

    for (const page of both)
      await page.getByRole('link', { name: 'Sync with your other device' }).click();
    await enterSyncCode(school, await showSyncCode(home));
    await confirmSync([home], true);
    await confirmSync([school], false);
    await untilSynced(both);
    await expect(home.getByText('they are not ticked on the other device')).toBeVisible();
    expect(await kitchenOf(school)).toHaveLength(4);
    expect(JSON.stringify(await readRecords(school))).not.toMatch(/Ada|Boris/);

    for (const page of both) await button(page, 'Done').click();
    await classesTick(school).check();
    await syncAgain(both);
    expect(await pupilsOf(school)).toEqual(['Ada', 'Boris', 'Cy']);
    await openClass(home);
    await expect(home.locator('[data-last-copy]')).toHaveText(/to your other device\.$/);
  });

  await test.step('Monday: a lesson at school, which ends with the class in a file', async () => {
    const downloading = school.waitForEvent('download', { timeout: 0 });
    await holdLesson(school, { Ada: await openDevice(), Boris: await openDevice() });
    const download = await downloading;
    expect(download.suggestedFilename()).toMatch(/^pixel-parlor-7b-\d{4}-\d\d-\d\d\.json$/);
    classFile = await download.path();
    await expect(school.locator('[data-last-copy]')).toHaveText(/as a file\.$/);
    await expect(button(school, 'Install the app')).toBeVisible();
    await checkScreen(school, 'class-unpromised', LONG_PAGE);
    await editKitchen(school, { 1: 'der Teelöffel', 3: 'die Schale' });
    await addPupil(school, 'Dilan');
  });

  await test.step('Tuesday: other work at home, where no file is needed', async () => {
    const downloads = [];
    home.on('download', (download) => downloads.push(download));
    await holdLesson(home, { Cy: await openDevice() });
    await button(home, 'Erase: Boris').click();
    await confirm(home, 'Erase');
    await expect(button(home, 'Erase: Boris')).toBeHidden();
    await addPupil(home, 'Emma');
    await editKitchen(home, { 3: 'der Napf', 4: 'die Platte' });
    await addList(home, 'Garden', GARDEN);
    expect(downloads).toEqual([]);
  });

  await test.step('Wednesday: an erasure waits for the tick, like all about classes', async () => {
    await openSync();
    await classesTick(home).uncheck();
    await syncAgain(both);
    for (const page of both)
      await expect(
        page.getByText('In “Kitchen”, 1 row was also changed elsewhere (bowl)'),
      ).toBeVisible();
    await checkScreen(home, 'sync-conflict', LONG_PAGE);
    expect(await pupilsOf(school)).toEqual(['Ada', 'Boris', 'Cy', 'Dilan']);
    for (const page of both) await button(page, 'Done').click();
  });

  await test.step('Friday: one tap on each, and both have everything', async () => {
    await classesTick(home).check();
    await syncAgain(both);
    for (const page of both) {
      expect((await kitchenOf(page)).sort()).toEqual([
        'bowl = der Napf',
        'bowl = die Schale',
        'fork = die Gabel',
        'plate = die Platte',
        'spoon = der Teelöffel',
      ]);
      expect(await valuesOn(page, 'lists')).toHaveLength(2);
      expect(await pupilsOf(page)).toEqual(['Ada', 'Cy', 'Dilan', 'Emma']);
      expect(await namesInReports(page)).toEqual([['Ada'], ['Cy']]);
      expect(JSON.stringify(await readRecords(page))).not.toContain('Boris');
      await button(page, 'Done').click();
    }
    await syncAgain(both);
    await expect(home.getByText('There was nothing new on either.')).toBeVisible();
  });

  await test.step('Monday’s file restores the class on a browser that was cleared', async () => {
    expect(JSON.parse(readFileSync(classFile, 'utf8')).preferences).toEqual({});
    const cleared = await openDevice({ at: '#/settings' });
    await cleared.locator('input[type=file]').setInputFiles(classFile);
    await button(cleared.getByRole('dialog'), 'Import').click();
    await expect.poll(() => namesInReports(cleared)).toEqual([['Ada', 'Boris']]);
    expect(await pupilsOf(cleared)).toEqual(['Ada', 'Boris', 'Cy']);
    expect(await kitchenOf(cleared)).toHaveLength(4);
  });
});
