import { readFileSync } from 'node:fs';
import { workbook } from '../unit/workbook';
import { checkScreen, expect, test } from './support';
import { button, pickFile, previewRows } from './support/lists';

const PAIRS = [
  ['key', 'Schlüssel'],
  ['foot', 'Fuß'],
  ['summer', 'Sommer'],
  ['girl', 'Mädchen'],
];

test('a list that was misread is put right in the preview', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists' });
  await page
    .getByLabel('Paste your words')
    .fill(
      'key is der\nSchlüssel\nfoot is der Fus\nsummer is der Sommer\ngirl is das Mädchen\nthis is enough',
    );
  await page.getByLabel('Separator', { exact: true }).selectOption('own');
  await page.getByLabel('Between term and translation').pressSequentially(' is ');
  await expect(page.getByText('Line 2: no separator')).toBeVisible();
  await checkScreen(page, 'import-own-separator');

  await button(page, 'Edit line 2').click();
  await checkScreen(page, 'import-row');
  await button(page, 'Join to the row above').click();
  await button(page, 'Edit line 3').click();
  await page.getByRole('dialog').getByLabel('Translation').fill('der Fuß');
  await page.keyboard.press('Enter');
  await button(page, 'Edit line 6').click();
  await button(page, 'Leave out').click();
  await button(page, 'Swap columns').click();
  await button(page, 'Undo').click();
  await expect
    .poll(() => previewRows(page))
    .toEqual([
      ['key', 'der Schlüssel'],
      ['foot', 'der Fuß'],
      ['summer', 'der Sommer'],
      ['girl', 'das Mädchen'],
    ]);
  await button(page, 'Save list').click();
  await expect(page.getByText('Saved “My words”')).toBeVisible();
});

test('a workbook is read, and read again updates its list', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists' });
  // Large enough that the unpacker would start a worker, which the security policy forbids.
  const filler = Array.from({ length: 8000 }, (_, n) => [`word ${n}`, `Wort ${n}`]);
  const file = (rows) =>
    Buffer.from(workbook({ 'Week 3': [['English', 'German'], ...rows], All: filler }));
  await pickFile(page, 'Week 3.xlsx', file(PAIRS));
  await expect.poll(() => previewRows(page)).toEqual(PAIRS);
  await expect(page.getByRole('cell', { name: 'Mädchen' })).toBeInViewport();
  await expect(button(page, 'Save list')).toBeDisabled();
  await checkScreen(page, 'import-sheets');
  await button(page, 'Looks right').click();
  await button(page, 'Save list').dblclick();
  await expect(page.getByText('Saved “Week 3”')).toBeVisible();

  await pickFile(page, 'Week 3 (1).xlsx', file([...PAIRS, ['boy', 'Junge']]));
  await button(page, 'Looks right').click();
  await expect(page.getByText('1 new, 0 changed, 0 removed')).toBeVisible();
  await checkScreen(page, 'import-update');
  await button(page, 'Update that list').click();
  await expect(page.getByRole('heading', { name: 'Preview' })).toBeHidden();
  await expect(page.getByText('5 words')).toBeVisible();
  await expect(page.getByRole('heading', { name: /Week 3/ })).toHaveCount(1);
});

test('Mac Roman, Markdown and a quiz that goes out and comes back', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists' });
  await pickFile(
    page,
    'mac.csv',
    Buffer.from('key,Schl\x9fssel\rfoot,Fu\xa7\rsummer,Sommer\rgirl,M\x8adchen', 'latin1'),
  );
  await expect(page.getByRole('alert').filter({ hasText: 'accents' })).toBeVisible();
  await page.getByLabel('Encoding').selectOption({ label: 'Western (Mac Roman)' });
  await expect.poll(() => previewRows(page)).toEqual(PAIRS);

  await pickFile(
    page,
    'cards.md',
    Buffer.from(PAIRS.map(([a, b]) => `## ${b}\n\n*${a}*\n`).join('\n')),
  );
  await expect.poll(() => previewRows(page)).toEqual(PAIRS.map((pair) => pair.toReversed()));

  const quiz =
    'Question,Answer 1,Answer 2,Answer 3,Correct answer\nWhat is the capital of Peru?,Quito,Lima,La Paz,2\nWhich one is a fish?,Trout,Whale,Carp,"1,3"';
  await pickFile(page, 'Quiz.csv', Buffer.from(quiz));
  await expect(page.getByText('Line 3: has several right answers')).toBeVisible();
  await checkScreen(page, 'import-quiz');
  await button(page, 'Save list').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export: Quiz').click();
  await pickFile(page, 'copy.csv', readFileSync(await (await downloading).path()));
  await expect(page.getByText('Its words are the same.')).toBeVisible();
});

test('a GIFT quiz keeps its order, and lines that slip are mended', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists' });
  const gift =
    'Der {=Hund ~Hahn} bellt.\n\nTranslate: owl {~Esel =Eule}\n\nOwls fly. {T}\n\nWhy? {}';
  await pickFile(page, 'Animals.gift', Buffer.from(gift));
  await expect
    .poll(() => previewRows(page))
    .toEqual([
      ['Der ___ bellt.', 'Hund'],
      ['Translate: owl', 'Eule'],
      ['Owls fly.', 'True'],
    ]);
  await page.getByLabel('Play in this order').click();
  await checkScreen(page, 'import-gift');
  await button(page, 'Save list').click();

  const written = PAIRS.flat().toSpliced(2, 0, 'ask on Monday').join('\n');
  await page.getByLabel('Paste your words').fill(written);
  await checkScreen(page, 'import-slipped');
  await button(page, 'Edit line 3').click();
  await checkScreen(page, 'import-slipped-row');
  await button(page, 'Leave out only “ask on Monday”').click();
  await expect.poll(() => previewRows(page)).toEqual(PAIRS);
  await button(page, 'Discard').click();

  await button(page, 'Edit: Animals').click();
  await expect(page.getByLabel('Play in this order')).toBeChecked();
});
