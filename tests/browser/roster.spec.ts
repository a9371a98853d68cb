import { pack } from '../../src/features/lists/sharing/packing';
import { askedWords } from '../../src/words/lists/list-words';
import { KNOWN } from '../../src/words/strength';
import { wordKey } from '../../src/words/word';
import { button, checkScreen, expect, expectPhase, joinRoom, main, readRecords } from './support';
import { startMatch, test, writeRecords, type Page } from './support';
import { pickFile } from './support/lists';
import { choose, type Dictionary } from './support/words';

const LONG_PAGE = { mayScroll: true };
const WORKED_AT = Date.UTC(2025, 2, 12, 12);
const ROWS: Dictionary = [
  ['spoon', 'der Löffel'],
  ['fork', 'die Gabel'],
  ['bowl', 'die Schüssel'],
  ['plate', 'der Teller'],
];
const LIST = { id: 'kitchen', name: 'Kitchen', languages: ['en', 'de'], rows: ROWS, savedAt: 1 };

const record = (shelf: string, key: string, version: number, value: unknown) => ({
  shelf,
  key,
  version,
  value,
});
/** As released, with ids "0", "1" and so on. */
const storedClass = (...names: string[]) =>
  record('classes', '7b', 1, {
    id: '7b',
    name: '7b',
    roster: names.map((name, at) => ({ id: String(at), name })),
    lists: ['kitchen'],
    settings: { anonymous: true },
    room: null,
  });
const preview = (page: Page) => page.getByRole('group', { name: 'Preview' }).locator('tbody tr');
const rosterOf = async (page: Page) => (await readRecords(page, 'classes'))[0].value.roster;
const homeworkOf = async (page: Page) =>
  (await readRecords(page, 'hand-ins')).flatMap(({ value }) =>
    value ? [[value.pupil, value.progress.known]] : [],
  );

async function startLesson(teacher: Page) {
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  return (await main(teacher).getAttribute('data-room'))!;
}

test('a school export becomes names, which the teacher can correct', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/classes' });
  await page.getByLabel('Name of the class').fill('7b');
  await pickFile(page, 'class.pdf', Buffer.from('%PDF-1.7'));
  await expect(page.getByText('This kind of file cannot be read.')).toBeVisible();
  await expect(button(page, 'Save class')).toBeDisabled();
  const csv = `Klassenliste 7b\nName;Vorname;Geburtsdatum;Bemerkung\nMüller;Ada;12.03.2014;Nüsse\nMöller;Ada;01.02.2014;\nKühn;Jörg;03.04.2014;größere Schrift`;
  await pickFile(page, '7b.csv', Buffer.from(csv, 'latin1'));
  await expect(preview(page)).toHaveText([
    /^Left out/,
    /^Left out/,
    'Ada MüllerAda Mü.',
    'Ada MöllerAda Mö.',
    'Jörg KühnJörg',
  ]);
  await checkScreen(page, 'roster-preview', LONG_PAGE);
  await page.getByLabel('First names').selectOption({ label: '1: Name' });
  await expect(preview(page).last()).toHaveText('Kühn JörgKühn');
  await page.getByLabel('First names').selectOption({ label: '2: Vorname' });
  await page.getByLabel('Keep: Ada Möller').uncheck();
  await button(page, 'Save class').click();
  await expect(button(page, /^Erase: /)).toHaveCount(2);
  expect(JSON.stringify(await readRecords(page))).not.toMatch(/2014|Nüsse|Möller|Vorname/);

  await page.getByLabel('Pupils, one to a line').fill('Kühn, Jörg; Ng, Ada');
  await button(page, 'Add pupils').dblclick();
  await expect(page.getByLabel('What pupils see of number 3')).toHaveValue('Ada N.');
  await page.getByLabel('What pupils see of number 3').fill('Addy');
  await page.getByLabel('Name of pupil 2').fill('Jürgen Kühn');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('What pupils see of number 2')).toHaveValue('Jürgen');
  await expect(page.getByLabel('What pupils see of number 1')).toHaveValue('Ada');
  expect(await rosterOf(page)).toMatchObject([
    { name: 'Ada Müller' },
    { name: 'Jürgen Kühn' },
    { name: 'Ada Ng', shortName: 'Addy' },
  ]);
  await checkScreen(page, 'roster', LONG_PAGE);
});

test('a stored roster’s junk reaches no phone, and is mended with its marks', async ({
  openDevice,
}) => {
  const teacher = await openDevice({ at: '#/classes', size: 'smallTv' });
  const names = [
    'Vorname,Nachname,E-Mail',
    'Wren,Adeyemi,wa@school.example',
    'Ivo,Aas,ia@school.example',
  ];
  await writeRecords(teacher, [
    storedClass(...names),
    record('word-reports', 'match', 1, {
      id: 'match',
      at: WORKED_AT,
      classId: '7b',
      mode: 'word-lesson',
      listName: null,
      words: [{ prompt: 'spoon', answer: 'Löffel', from: 'en', to: 'de' }],
      lines: [{ name: names[1], pupil: '1', marks: 'r', wrong: [] }],
    }),
  ]);
  await teacher.goto('#/classes/7b');
  const phone = await openDevice();
  await joinRoom(phone, await startLesson(teacher));
  await expect(phone.locator('.class-names button')).toHaveText(['Wren', 'Ivo']);

  await teacher.goto('#/classes/7b');
  await expect(preview(teacher)).toHaveText([/^Left out/, 'Wren AdeyemiWren', 'Ivo AasIvo']);
  await checkScreen(teacher, 'roster-mending', LONG_PAGE);
  await button(teacher, 'Keep these names').click();
  await expect(preview(teacher)).toHaveCount(0);
  expect(await rosterOf(teacher)).toMatchObject([
    { id: '1', name: 'Wren Adeyemi' },
    { id: '2', name: 'Ivo Aas' },
  ]);
  expect(JSON.stringify(await readRecords(teacher))).not.toContain('school.example');
  await teacher.goto('#/classes/7b/report');
  await expect(teacher.getByRole('row', { name: 'Wren Adeyemi' })).toContainText('100');
});

test('homework stays with the owner of a phone that is borrowed', async ({ openDevice }) => {
  test.slow();
  const teacher = await openDevice({ at: '#/classes', size: 'smallTv' });
  const phone = await openDevice({ at: '#/lists' });
  await writeRecords(teacher, [storedClass('Ada', 'Bo'), record('lists', 'kitchen', 2, LIST)]);
  const cards = ROWS.flatMap((row) => askedWords(LIST as never, row)).map((word) =>
    record('word-cards', wordKey(word), 2, {
      word: { ...word, decoys: [] },
      strength: KNOWN,
      due: WORKED_AT,
      reviewedAt: WORKED_AT,
      stability: 2,
      difficulty: 2,
      reps: 3,
      lapses: 0,
      counted: { matchId: 'home', index: 0 },
    }),
  );
  await writeRecords(phone, [record('lists', 'kitchen', 2, { ...LIST, edition: 1 }), ...cards]);
  const studied = await readRecords(phone, 'word-cards');
  async function assign(from: string, to: string) {
    await button(teacher, /^Class: /).click();
    await teacher.getByRole('dialog').getByLabel(from, { exact: true }).selectOption({ label: to });
    await button(teacher, 'Close').click();
  }

  await teacher.goto('#/classes/7b');
  await joinRoom(phone, await startLesson(teacher));
  await button(phone, 'Ada').click();
  await checkScreen(phone, 'class-confirm-name');
  await button(phone, 'I am Ada').click();
  await expect.poll(() => homeworkOf(teacher)).toEqual([['0', 4]]);
  expect((await readRecords(teacher, 'hand-ins'))[0].value.at).toBe(WORKED_AT);

  await test.step('the borrower hands in nothing, and spoils nothing', async () => {
    await assign('Ada', 'Bo');
    await expect(phone.getByText('Is this your own phone, Bo?')).toBeInViewport();
    await checkScreen(phone, 'class-whose-phone');
    await button(phone, 'It is borrowed').click();
    await startMatch(teacher);
    await choose(phone, false, ROWS);
    await expectPhase(teacher, 'reveal');
    await button(teacher, 'Room menu').click();
    await button(teacher, 'Finish now').click();
    await teacher
      .getByRole('dialog', { name: /\?$/ })
      .getByRole('button', { name: 'Finish now' })
      .click();
    await expectPhase(phone, 'results');
    await button(teacher, 'Go on').click();
    await expectPhase(phone, 'lobby');
    expect(await homeworkOf(teacher)).toEqual([['0', 4]]);
    expect(await readRecords(phone, 'word-cards')).toEqual(studied);
  });

  await test.step('a name that was picked by mistake gives the work back', async () => {
    await phone.reload();
    await button(phone, 'It is mine').click();
    await expect.poll(() => homeworkOf(teacher)).toEqual([['1', 4]]);
  });

  await test.step('a phone that says it is borrowed is not claimed', async () => {
    const spare = await openDevice({ at: '#/lists' });
    await writeRecords(spare, [record('lists', 'kitchen', 2, { ...LIST, edition: 1 }), ...cards]);
    await joinRoom(spare, (await main(teacher).getAttribute('data-room'))!);
    await button(spare, 'Ada').click();
    await spare.getByLabel('This phone is borrowed').check();
    await button(spare, 'I am Ada').click();
    await expect(button(teacher, /^Class: 2 of 2/)).toBeVisible();
    await spare.reload();
    await expect(button(spare, 'It is borrowed')).toBeVisible();
    expect(await homeworkOf(teacher)).toEqual([['1', 4]]);
  });

  await test.step('an older link, or one without a date, replaces nothing', async () => {
    const sent = {
      list: 'kitchen',
      listName: 'Kitchen',
      name: 'Bo',
      total: 4,
      known: 1,
      learning: 0,
      hard: [],
    };
    for (const progress of [sent, { ...sent, workedAt: WORKED_AT - 1 }]) {
      await teacher.goto(`#/progress/${pack(progress)}`);
      await expect(teacher.getByText('keeps the newer work that it has: 4 of 4')).toBeVisible();
      await checkScreen(teacher, 'class-older-link');
      await button(teacher, 'Add to the report').click();
      await expect(teacher).toHaveURL(/classes\/7b\/1$/);
      expect(await homeworkOf(teacher)).toEqual([['1', 4]]);
    }
  });
});

test('a lesson uses the settings that its class shows', async ({ openDevice }) => {
  const teacher = await openDevice({ at: '#/classes', size: 'smallTv' });
  await writeRecords(teacher, [storedClass('Ada'), record('lists', 'kitchen', 2, LIST)]);
  await teacher.evaluate(() =>
    localStorage.setItem('pixel-parlor:usual-settings', '{"word-lesson":{"answers":"type"}}'),
  );
  await teacher.goto('#/classes/7b');
  await teacher.reload();
  await teacher.getByText('Usual settings').click();
  await expect(teacher.getByLabel('Answer by').locator(':checked')).not.toHaveText('Typing');
  const code = await startLesson(teacher);
  await button(teacher, 'Settings').click();
  await expect(teacher.getByLabel('Answer by').locator(':checked')).not.toHaveText('Typing');

  await teacher.goto('#/classes/7b');
  await teacher.getByText('Usual settings').click();
  await teacher.getByLabel('Answer by').selectOption({ label: 'Picking only' });
  expect(await startLesson(teacher)).toBe(code);
  await button(teacher, 'Settings').click();
  await expect(teacher.getByLabel('Answer by').locator(':checked')).toHaveText('Picking only');
});
