import {
  button,
  changeSettings,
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
} from './support';
import { basicDictionary, callNext, choose, dictionary } from './support/words';

const PUPILS = [
  { name: 'Elif', language: 'tr', words: basicDictionary('tr', 'de') },
  { name: 'Olha', language: 'uk', words: basicDictionary('uk', 'de') },
  { name: 'Sami', language: 'ar', words: basicDictionary('ar', 'de') },
  { name: 'Ana', language: 'es', words: dictionary('es', 'de') },
];

test('a lesson in four languages at once', async ({ openDevice }) => {
  test.slow();
  const teacher = await openDevice({ at: '#/classes', size: 'smallTv' });
  await teacher.getByLabel('Name of the class').fill('5a');
  await teacher.getByLabel('Pupils, one to a line').fill(PUPILS.map(({ name }) => name).join('\n'));
  await button(teacher, 'Save class').click();
  await teacher.getByText('Usual settings').click();
  const words = { to: 'de', level: 'all', topic: 'animals', answers: 'pick', questions: 1 };
  await changeSettings(teacher, { ...words, seconds: 60, ownerPaced: true });
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  const code = (await main(teacher).getAttribute('data-room'))!;

  const pupils = [];
  for (const pupil of PUPILS) {
    const page = await openDevice({ preferences: { language: pupil.language } });
    await joinRoom(page, code);
    await button(page, pupil.name).click();
    await button(page, new RegExp(`.${pupil.name}|${pupil.name}.`)).click();
    pupils.push({ ...pupil, page });
  }
  const [elif, olha] = pupils;
  await expectPlayers(teacher, 4);
  await button(teacher, 'Learn English instead').click();
  await expect(teacher.getByText('Everyone learns English')).toBeVisible();
  await button(teacher, 'Learn German instead').click();
  await expect(teacher.getByText('Everyone learns German')).toBeVisible();
  await checkScreen(teacher, 'languages-lobby');

  await startMatch(teacher);
  await expectPhase(teacher, 'question');
  const shown = teacher.locator('.words-choice .words-spelled');
  await expect(shown).toHaveText(Array(4).fill(/\S/));
  const asked = await teacher.locator('.words-prompt').innerText();
  const choices = await shown.allTextContents();
  for (const { page, language, words } of pupils) {
    await expect(page.locator(`.words-prompt [lang=${language}]`)).toBeVisible();
    await expect(page.locator('.words-choice .words-spelled')).toHaveText(choices);
    if (language === 'ar') await checkScreen(page, 'languages-question');
    await choose(page, language !== 'uk', words);
  }
  await expect(teacher.locator('.words-foot')).toContainText('3 of 4 got it');
  await callNext(teacher);
  await expectPhase(olha.page, 'results');
  await checkScreen(olha.page, 'languages-results');

  await expect
    .poll(() => readRecords(olha.page, 'word-cards'))
    .toMatchObject([{ value: { word: { from: 'uk', to: 'de' } } }]);
  expect(await readRecords(elif.page, 'word-cards')).toEqual([]);
  const reports = await readRecords(teacher, 'word-reports');
  expect(reports).toMatchObject([{ value: { words: [{ prompt: asked, from: 'en' }] } }]);

  await olha.page.goto('about:blank');
  await olha.page.goto('#/new/word-solo');
  await expect(olha.page.locator('[data-setting=to] select')).toHaveValue('de');
});

test('alone, a Ukrainian learns from Ukrainian, offline too, and keeps no other such file', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/', preferences: { language: 'uk' }, serviceWorker: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const files = (await Promise.all(stores.map((store) => store.keys()))).flat();
    return files.flatMap(({ url }) => /vocabulary\.(\w+)/.exec(url)?.[1] ?? []);
  });
  expect(kept).toEqual(['uk']);
  await setOffline(page, true);
  await page.goto('#/alone/word-solo');
  await expect(page.locator('.words-prompt [lang=uk]')).toBeVisible();
  await checkScreen(page, 'languages-alone');
});
