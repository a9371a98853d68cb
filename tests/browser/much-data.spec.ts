import readWorkbook from 'read-excel-file/node';
import { store } from '../bench/everything/phone';
import { recordsOf } from '../bench/everything/profile';
import { button, checkScreen, expect, fileFrom, test } from './support';

test('a term’s reports go into one workbook, and many lists show in two steps', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/' });
  await store(page, recordsOf(2));
  await page.goto('#/classes/class-0/report');
  const [{ data }] = await readWorkbook(await fileFrom(page, 'Export for Excel'));
  // A heading, and 40 lessons and 5 lists of homework for each of 35 pupils.
  expect(data).toHaveLength(1 + 45 * 35);

  await page.goto('#/lists');
  await expect(page.locator('.known-words')).toHaveCount(20);
  await button(page, 'Show all 32').scrollIntoViewIfNeeded();
  await checkScreen(page, 'lists-many');
  await button(page, 'Show all 32').click();
  await expect(page.locator('.known-words')).toHaveCount(32);
  await expect(page.getByRole('button', { name: '1,000 of 1,000 known' })).toBeVisible();
});
