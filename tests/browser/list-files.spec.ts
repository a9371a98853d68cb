import { storedRecords } from '../fixtures';
import { button, checkScreen, expect, fileFrom, readRecords, test, writeRecords } from './support';
import { pickFile } from './support/lists';

const LONG_PAGE = { mayScroll: true };

/** Its words hardly compress. */
function listOf(name: string, words: number) {
  const word = (at: number) => ((at + 1) ** 3 * 7919).toString(36);
  const rows = Array.from({ length: words }, (_, at) => [word(at), word(at + 1000)]);
  const value = { id: name, name, languages: ['en', 'de'], rows, savedAt: words };
  return { shelf: 'lists', key: name, version: 2, value };
}

test('a colleague gets several lists in one file, and nothing about people', async ({
  openDevice,
}) => {
  const teacher = await openDevice({ at: '#/' });
  const people = storedRecords().filter(({ shelf }) =>
    ['classes', 'word-reports', 'hand-ins', 'word-cards'].includes(shelf),
  );
  const lists = [listOf('Kitchen', 4), listOf('Garden', 5), listOf('Private', 6)];
  await writeRecords(teacher, [...people, ...lists]);
  await teacher.goto('#/lists');
  await button(teacher, 'Lists for a colleague').click();
  await teacher.getByRole('dialog').getByLabel('Private').uncheck();
  await checkScreen(teacher, 'list-files-give', LONG_PAGE);
  const file = await fileFrom(teacher, 'Save 2 lists as one file');
  expect(file.toString()).not.toMatch(/Ada|7b|Private|strength/);

  const colleague = await openDevice({ at: '#/lists' });
  await pickFile(colleague, 'word-lists.json', file.subarray(0, -20));
  await expect(colleague.getByRole('alert')).toContainText('damaged or cut off');
  await button(colleague, 'Close').click();
  await pickFile(colleague, 'word-lists.json', file);
  await expect(button(colleague, 'Keep 2 lists')).toBeVisible();
  await checkScreen(colleague, 'list-files-take', LONG_PAGE);
  await button(colleague, 'Keep 2 lists').click();
  await expect(button(colleague, /^Edit: /)).toHaveCount(2);
  const kept = await readRecords(colleague, 'lists');
  expect(kept.map(({ value }) => [value.name, value.rows])).toEqual(
    [lists[1], lists[0]].map(({ value }) => [value.name, value.rows]),
  );

  await pickFile(colleague, 'word-lists.json', file);
  await expect(colleague.getByText('You have this list already.')).toHaveCount(2);
  await expect(button(colleague, 'Keep 0 lists')).toBeDisabled();
});

test('a link too long for Google Classroom comes after the file', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/' });
  await writeRecords(page, [listOf('Short', 4), listOf('Long', 200)]);
  await page.goto('#/lists');
  const ways = page.getByRole('dialog').getByRole('button', { name: /^(Copy the link|Save as)/ });
  await button(page, 'Share: Short').click();
  await expect(ways).toHaveText(['Copy the link', 'Save as a file']);
  await button(page, 'Close').click();
  await button(page, 'Share: Long').click();
  await expect(ways).toHaveText(['Save as a file', 'Copy the link']);
  await expect(page.getByText('Google Classroom')).toBeVisible();
  await checkScreen(page, 'share-long', LONG_PAGE);
});
