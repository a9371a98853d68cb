import { fileRecord, storedRecords } from '../fixtures';
import { button, checkScreen, expect, fileFrom, readRecords, test, writeRecords } from './support';
import { pickFile } from './support/lists';
import { confirmSync, enterSyncCode, showSyncCode, untilSynced } from './support/sync';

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

test('photos go by link if small, else by file or sync, and leave with their list', async ({
  openDevice,
}) => {
  const teacher = await openDevice({ at: '#/' });
  const [small, large] = await teacher.evaluate(() =>
    [24, 150].map((side) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
      const noise = Uint8ClampedArray.from({ length: 4 * side ** 2 }, (_, at) =>
        at % 4 === 3 ? 255 : (1e4 * Math.sin(at) ** 2) % 256,
      );
      canvas.getContext('2d').putImageData(new ImageData(noise, side), 0, 0);
      return canvas.toDataURL('image/png').split(',')[1];
    }),
  );
  const files = [small, large].map((data) => fileRecord('image/png', Buffer.from(data, 'base64')));
  const list = { ...listOf('Photos', 6), version: 3 };
  const showing = (text, { key }) => ({ text, picture: { kind: 'photo', file: key } });
  const rows = [
    [showing('snow', files[0]), 'Schnee'],
    [showing('', files[1]), 'Rauschen'],
  ];
  list.value.rows.unshift(...rows);
  await writeRecords(teacher, [list, ...files]);
  const fileCount = async (page) => (await readRecords(page, 'files')).length;

  await teacher.goto('#/lists');
  await button(teacher, 'Share: Photos').click();
  await expect(teacher.locator('[data-left-behind]')).toContainText(/1 of 2 .* and 1 row/);
  await checkScreen(teacher, 'share-photos', LONG_PAGE);
  const link = await teacher.locator('[data-share-link]').getAttribute('data-share-link');
  await teacher.getByLabel('Put photos and recordings in the link').uncheck();
  await expect(teacher.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await checkScreen(teacher, 'share-photos-short', LONG_PAGE);
  const file = await fileFrom(teacher, 'Save as a file');

  const pupil = await openDevice({ at: new URL(link).hash });
  await expect(pupil.locator('[data-left-behind]')).toContainText('1 row is left out');
  await expect(pupil.locator('.cell-picture img')).toHaveJSProperty('naturalWidth', 24);
  await checkScreen(pupil, 'shared-photos', LONG_PAGE);
  await button(pupil, 'Keep this list').click();
  await pupil.getByRole('link', { name: 'Word lists' }).click();
  await pickFile(pupil, 'Photos.json', file);
  await button(pupil, 'Keep 1 list').click();
  await expect(pupil.getByText('1 list is in your word lists.')).toBeVisible();
  expect((await readRecords(pupil, 'lists'))[0].value.rows).toEqual(list.value.rows);

  const tablet = await openDevice({ at: '#/sync' });
  await pupil.goto('#/sync');
  await enterSyncCode(tablet, await showSyncCode(pupil));
  await confirmSync([pupil, tablet]);
  await untilSynced([pupil, tablet]);
  expect(await readRecords(tablet, 'files')).toEqual(await readRecords(teacher, 'files'));

  await tablet.goto('#/lists');
  await button(tablet, 'Delete: Photos').click();
  await button(tablet.getByRole('dialog'), 'Delete').click();
  await expect(button(tablet, 'Edit: Photos')).toHaveCount(0);
  const otherTab = await tablet.context().newPage();
  await otherTab.goto('#/lists');
  await pickFile(otherTab, 'Photos.json', file);
  // Comparing waits until the page has tidied.
  await expect(button(otherTab, 'Keep 1 list')).toBeVisible();
  expect(await fileCount(otherTab)).toBe(2);
  await tablet.close();
  await otherTab.reload();
  await expect.poll(() => fileCount(otherTab)).toBe(0);
});
