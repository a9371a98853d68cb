import { storedRecords } from '../fixtures';
import { button, checkScreen, expect, fileFrom, test, writeRecords } from './support';

const LONG_PAGE = { mayScroll: true };
const first = (name: string) => storedRecords().find(({ shelf }) => shelf === name);

test('lists say when they were last copied, and lead to installing', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/' });
  await writeRecords(page, [first('lists')]);
  await page.goto('#/lists');
  await expect(page.locator('[data-last-copy]')).toHaveText('No copy has been made yet.');
  await expect(page.locator('[data-unpromised]')).toBeVisible();
  await expect(button(page, 'Install the app')).toBeVisible();
  await checkScreen(page, 'lists-unpromised', LONG_PAGE);
  await page.getByRole('link', { name: 'Make a backup' }).click();
  await expect(button(page, 'Export')).toBeInViewport();
  await fileFrom(page, 'Export');
  await page.goBack();
  await expect(page.locator('[data-last-copy]')).toHaveText(/^Last copy: .*, as a file\.$/);

  // The browser makes its promise when it is asked after the next save.
  await page.evaluate(() => {
    navigator.storage.persist = async () => !!(navigator.storage.persisted = async () => true);
  });
  await button(page, /^Edit: /).click();
  await button(page, 'Save list').click();
  await expect(page.locator('[data-last-copy]')).toBeVisible();
  await expect(page.locator('[data-unpromised]')).toBeHidden();
});

test('a class’s file holds that class and no other', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/' });
  const list = { ...first('lists'), key: '5-6', value: { ...first('lists').value, id: '5-6' } };
  const own = [first('classes'), first('word-reports'), first('hand-ins'), list];
  const other = JSON.parse(JSON.stringify(own).replace(/1-2|3-4|5-6|match-1|7b/g, 'other$&'));
  await writeRecords(page, [...own, ...other, first('word-cards')]);
  await page.goto('#/classes/1-2');
  const { records } = JSON.parse((await fileFrom(page, 'Save the class as a file')).toString());
  const addresses = (all) => all.map(({ shelf, key }) => `${shelf} ${key}`).sort();
  expect(addresses(records)).toEqual(addresses(own));
  await expect(page.locator('[data-last-copy]')).toHaveText(/as a file\.$/);
  await page.goto('#/classes');
  await expect(page.locator('[data-last-copy]')).toHaveText('Not every class has a copy yet.');
});
