import { backupOfWords, storedRecords } from '../fixtures';
import {
  button,
  checkScreen,
  createRoom,
  expect,
  fakeCamera,
  fileFrom,
  holdUp,
  paste,
  readRecords,
  SHORT_MODE,
  shownCode,
  test,
  writeRecords,
  type Page,
} from './support';
import {
  checkWords,
  confirmSync,
  enterSyncCode,
  showSyncCode,
  syncAgain,
  untilSynced,
} from './support/sync';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1';
const LONG_PAGE = { mayScroll: true };
const list = storedRecords().findLast(({ shelf }) => shelf === 'lists');

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const problem = (page: Page) => page.locator('[data-sync-problem]');
const listNames = async (page: Page) =>
  (await readRecords(page, 'lists')).map(({ value }) => value.name);

test('a code, the same words, and one tap on each from then on', async ({ openDevice }) => {
  const phone = await openDevice({ at: '#/settings', context: { userAgent: IPHONE } });
  const laptop = await openDevice({ at: '#/sync' });
  await writeRecords(laptop, [list]);
  await phone.getByRole('link', { name: 'Sync with your other device' }).click();
  await expect(button(phone, 'Show a code')).toBeVisible();
  await checkScreen(phone, 'sync-start', LONG_PAGE);

  await test.step('a mistyped code, and words that are not confirmed', async () => {
    await enterSyncCode(phone, 'CDFH');
    await expect(phone.getByRole('alert')).toHaveText('A sync code has six letters and digits.');
    const code = await showSyncCode(laptop);
    await checkScreen(laptop, 'sync-code', LONG_PAGE);
    await phone.goto(`#/sync/${code}`);
    await button(laptop, 'Yes, sync').click();
    await expect(laptop.getByText('Now confirm on your other device.')).toBeVisible();
    await checkScreen(phone, 'sync-words', LONG_PAGE);
    await button(phone, 'No, stop').click();
    await expect(problem(laptop)).toHaveAttribute('data-sync-problem', 'declined');
    await checkScreen(laptop, 'sync-failed', LONG_PAGE);
    expect(await listNames(phone)).toEqual([]);
    await button(laptop, 'Back').click();
    await phone.reload();
  });

  await test.step('a scanned code', async () => {
    await phone.evaluate(fakeCamera);
    await showSyncCode(laptop);
    await button(phone, 'Scan a QR code').click();
    await holdUp(laptop, phone, '[data-sync-code] svg');
    expect(await checkWords(phone)).toMatch(/^\w+ \w+ \w+ \w+$/);
    expect(await checkWords(laptop)).toBe(await checkWords(phone));
    await confirmSync([phone, laptop]);
    await expect(heading(laptop, 'In sync with iPhone (Safari)')).toBeVisible();
    await expect(phone.getByText('1 change here, 0 changes there.')).toBeVisible();
    await checkScreen(phone, 'sync-done', LONG_PAGE);
    expect(await listNames(phone)).toEqual([list.value.name]);
  });

  await test.step('next time', async () => {
    await Promise.all([phone.reload(), laptop.reload()]);
    await expect(phone.getByText(/^Last synced/)).toBeVisible();
    await checkScreen(phone, 'sync-known', LONG_PAGE);
    await button(phone, /^Sync: /).click();
    await expect(heading(phone, /^Waiting for/)).toBeVisible();
    await phone.goBack();
    await syncAgain([phone, laptop]);
    await expect(phone.getByText('There was nothing new on either.')).toBeVisible();
  });

  await test.step('no backup has the secret, and a device can be forgotten', async () => {
    const [{ secret }] = (await readRecords(laptop, 'sync-devices'))[0].value.others;
    await laptop.goto('#/settings');
    const backup = (await fileFrom(laptop, 'Export')).toString();
    expect([backup.includes(list.key), backup.includes(secret)]).toEqual([true, false]);
    await laptop.goto('#/sync');
    await button(laptop, 'Forget: iPhone (Safari)').click();
    await button(laptop, 'Forget').click();
    await expect(heading(laptop, 'The first time')).toBeVisible();
    expect(JSON.stringify(await readRecords(laptop))).not.toContain(secret);
  });
});

/** Runs in the page: its link breaks once it has sent so much. */
function cutAfter(bytes: number) {
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (data) {
    send.call(this, data);
    if ((bytes -= data.byteLength) > 0) return;
    RTCDataChannel.prototype.send = send;
    this.close();
  };
}

test('a link that breaks loses nothing, and the next try goes on', async ({ openDevice }) => {
  const [home, school] = [await openDevice({ at: '#/sync' }), await openDevice({ at: '#/sync' })];
  await writeRecords(home, JSON.parse(backupOfWords(6000)).records);
  await home.evaluate(cutAfter, 35_000);
  await enterSyncCode(school, await showSyncCode(home));
  await confirmSync([home, school]);
  for (const page of [home, school])
    await expect(problem(page)).toHaveText('Nothing is lost, and the next try goes on from here.');
  const arrived = (await readRecords(school, 'word-cards')).length;
  expect(arrived).toBeGreaterThan(0);
  expect(arrived).toBeLessThan(6000);

  for (const page of [home, school]) await button(page, 'Try again').click();
  await untilSynced([home, school]);
  const rest = (6000 - arrived).toLocaleString('en');
  await expect(school.getByText(`${rest} changes here, 0 changes there.`)).toBeVisible();
  expect(await readRecords(school, 'word-cards')).toHaveLength(6000);
});

test('without a server, two devices pair and sync', async ({ openDevice, server }) => {
  const [home, school, host] = await Promise.all(
    [1, 2, 3].map(async () => {
      const page = await openDevice({ at: '#/', serviceWorker: true });
      await page.evaluate(() => navigator.serviceWorker.ready);
      return page;
    }),
  );
  await server.stop();
  for (const page of [home, school, host]) await page.reload();
  await writeRecords(home, [list]);
  await Promise.all([home.goto('#/sync'), school.goto('#/sync')]);
  await button(home, 'Show a code').click();
  await expect(problem(home)).toHaveAttribute('data-sync-problem', 'broker-down');
  await button(home, 'Pair by QR code').click();
  await button(home, 'Start on this device').click();
  await button(school, 'Without internet').click();
  await button(school, 'Answer the other device').click();

  await test.step('a room’s code and a sync’s are not taken for each other', async () => {
    await createRoom(host, SHORT_MODE);
    await button(host, 'Pair a device').click();
    await paste(school, await shownCode(host));
    await expect(school.getByRole('alert')).toContainText('That code is for a game');
    await host.goto('#/pair');
    await paste(host, await shownCode(home));
    await expect(host.getByRole('alert')).toContainText('That code is for syncing');
  });

  await checkScreen(home, 'sync-pairing', LONG_PAGE);
  await paste(school, await shownCode(home));
  await paste(home, await shownCode(school));
  expect(await checkWords(home)).toBe(await checkWords(school));
  await confirmSync([home, school]);
  await untilSynced([home, school]);
  expect(await listNames(school)).toEqual([list.value.name]);
});

test('from Safari into the installed app, with one in front at a time', async ({ openDevice }) => {
  const safari = await openDevice({ at: '#/settings', context: { userAgent: IPHONE } });
  await writeRecords(safari, [list]);
  await button(safari, 'Install the app').click();
  await safari.getByRole('link', { name: 'Bring your things along' }).click();
  await expect(heading(safari, 'From Safari into the app')).toBeVisible();
  await checkScreen(safari, 'sync-install', LONG_PAGE);
  const downloading = safari.waitForEvent('download');
  await button(safari, 'Export').click();
  const file = await (await downloading).path();

  const app = await openDevice({ at: '#/sync', context: { userAgent: IPHONE } });
  await app.getByRole('link', { name: 'Bring them along' }).click();
  await app.locator('input[type=file]').setInputFiles(file);
  await button(app.getByRole('dialog'), 'Import').click();
  await expect.poll(() => listNames(app)).toEqual([list.value.name]);
});
