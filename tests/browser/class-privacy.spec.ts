// What a class leaves on a pupil's phone, what happens while the laptop is away, and who gets a report.
import { packDelivery } from '../../src/features/classroom/room/delivery';
import { readRoomFixture } from '../fixtures';
import {
  addBots,
  button,
  changeGame,
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
} from './support';
import { expect, expectPhase, expectPlayers, joinRoom, main, readRecords } from './support';
import { startMatch, submitPicture, test, writeRecords, type Page } from './support';
import { callNext, choose, write } from './support/words';

const ROSTER = ['Adaline', 'Borislav', 'Cyprian'];
const CLASSMATES = /Borislav|Cyprian|Boris|Cyrus|bo-id|cy-id|zzyzx|quokka|Bos slip/i;
const OWN_PICTURE = ('0'.repeat(7 * 16) + '0000555555550000').padEnd(256, '0');
const BOS_PICTURE = ('0'.repeat(3 * 16) + '0000cccccccc0000').padEnd(256, '0');

/** Everything that the page has stored, but for the app's own files, as text. */
const dump = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
    const all = [{ ...localStorage }, { ...sessionStorage }, document.cookie, history.state];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        const open = () => database.transaction(store).objectStore(store);
        all.push(await done(open().getAllKeys()), await done(open().getAll()));
      }
      database.close();
    }
    return JSON.stringify(all, (_, value) => (ArrayBuffer.isView(value) ? 'SEALED' : value));
  });

const slotsOf = async (page: Page) => (await readRecords(page, 'rooms')).map(({ key }) => key);

async function expectOnlyOwn(page: Page, slots: string[]) {
  const stored = await dump(page);
  expect(stored).toContain('Adaline');
  expect(stored).not.toMatch(CLASSMATES);
  expect(stored).not.toMatch(new RegExp(`SEALED|${BOS_PICTURE}|mutes|"podiums"|"chains"`));
  expect(await slotsOf(page)).toEqual(slots);
}

async function openLesson(openDevice) {
  const teacher = await openDevice({ at: '#/', size: 'smallTv' });
  const roster = ROSTER.map((name) => ({ id: `${name.slice(0, 2).toLowerCase()}-id`, name }));
  const settings = { answers: 'type', ownerPaced: true, seconds: 60 };
  const value = { id: '7b', name: '7b', roster, lists: [], settings, room: null };
  await writeRecords(teacher, [{ shelf: 'classes', key: '7b', version: 1, value }]);
  await teacher.goto('#/classes/7b');
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  const code = (await main(teacher).getAttribute('data-room'))!;
  const [ada, bo] = [await openDevice(), await openDevice()];
  for (const [at, page] of [ada, bo].entries()) {
    await joinRoom(page, code);
    await button(page, ROSTER[at]).click();
    await button(page, `I am ${ROSTER[at]}`).click();
  }
  await expectPlayers(teacher, 2);
  return { teacher, ada, bo, code };
}

async function confirmed(page: Page, name: string) {
  await button(page, name).click();
  await page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name }).click();
}

async function finishNow(owner: Page) {
  await button(owner, 'Room menu').click();
  await confirmed(owner, 'Finish now');
}

async function visitReport(page: Page, phase: string) {
  await button(page, 'Report').click();
  await expect(page).toHaveURL(/#\/classes\/game\/\w+$/);
  await expect(page.locator('.report-grid')).toBeVisible();
  if (phase === 'lobby') await page.goBack();
  else await page.getByRole('link', { name: 'Back', exact: true }).click();
  await expectPhase(page, phase);
}

async function say(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

test('a pupil’s phone stores nothing about anyone else', async ({ openDevice }) => {
  test.slow();
  const { teacher, ada, bo, code } = await openLesson(openDevice);
  const ticket = [`join/${code}/ticket`];

  await test.step('in a word game', async () => {
    await expectOnlyOwn(ada, ticket);
    await startMatch(teacher);
    await write(bo, 'zzyzx');
    await write(ada, 'my own slip');
    await expectPhase([teacher, ada], 'reveal');
    await expectOnlyOwn(ada, ticket);
    await finishNow(teacher);
    await expectPhase(ada, 'results');
    await expect.poll(() => dump(teacher)).toContain('zzyzx');
    await expectOnlyOwn(ada, ticket);
  });

  await test.step('whose report the teacher alone is offered', async () => {
    await expect(button(teacher, 'Report')).toBeVisible();
    await checkScreen(teacher, 'class-results');
    await visitReport(teacher, 'results');
    await expect(button(ada, 'Report')).toBeHidden();
    await button(teacher, 'Go on').click();
    await expectPhase(teacher, 'lobby');
    await visitReport(teacher, 'lobby');
    await checkScreen(teacher, 'class-last-results');
    await expect(button(ada, 'See the results')).toBeVisible();
    await expect(button(ada, 'Report')).toBeHidden();
  });

  await test.step('and yet finds its seat again, from the home screen', async () => {
    await ada.goto('about:blank');
    await ada.goto('#/');
    await ada.locator('a[data-continue=word-lesson]').click();
    await expect(ada.locator('[data-member]', { hasText: 'Adaline' })).toHaveCount(1);
    await expectPlayers(ada, 2);
  });

  await test.step('in a drawing game', async () => {
    await changeGame(teacher, 'pixel-telephone');
    await addBots(teacher, 1);
    await changeSettings(teacher, { pace: 'owner', writeSeconds: 200, drawSeconds: 200 });
    await startMatch(teacher);
    await expectPhase([ada, bo], 'writing');
    await say(bo, 'a quokka on skates');
    await say(ada, 'my own line');
    await expectPhase([ada, bo], 'drawing');
    await drawPicture(ada, OWN_PICTURE);
    await drawPicture(bo, BOS_PICTURE);
    await Promise.all([submitPicture(ada), submitPicture(bo)]);
    await expectPhase([ada, bo], 'describing');
    await say(bo, 'another quokka');
    await say(ada, 'my own guess');
    await expectPhase(teacher, 'reveal');
    await expect(async () => {
      if (!(await button(ada, 'Keep').isVisible())) await callNext(teacher);
      await expect(button(ada, 'Keep')).toBeVisible({ timeout: 750 });
    }).toPass({ intervals: [0] });
    await expectOnlyOwn(ada, ticket);
    await finishNow(teacher);
    await expectPhase(ada, 'results');
    await button(teacher, 'Go on').click();
    await expectPhase(ada, 'lobby');
    // One of the two has drawn the other's line.
    for (const [page, line] of [
      [ada, 'quokka'],
      [bo, 'my own'],
    ]) {
      const kept = JSON.stringify(await readRecords(page, 'gallery'));
      expect(kept).toContain(page === ada ? OWN_PICTURE : BOS_PICTURE);
      expect(kept).not.toContain(line);
    }
    await expectOnlyOwn(ada, ticket);
  });

  await test.step('or after the lesson', async () => {
    await button(teacher, /^Class: /).click();
    await confirmed(teacher, 'Close the room');
    await expect(ada.getByRole('heading', { name: 'The lesson is over' })).toBeVisible();
    await expect.poll(() => slotsOf(ada)).toEqual([]);
    await expectOnlyOwn(ada, []);
    await expect(button(teacher, 'Start a lesson')).toBeVisible();
  });
});

test('a lesson pauses while the laptop is away, and goes on with one phone', async ({
  openDevice,
}) => {
  const { teacher, ada, bo, code } = await openLesson(openDevice);
  const waiting = (page: Page) =>
    page.getByRole('heading', { name: 'Waiting for your teacher’s device' });
  await startMatch(teacher);
  await write(bo, 'zzyzx');
  await expect.poll(() => dump(teacher)).toContain('zzyzx');

  await button(teacher, 'Leave the room').click();
  await expect(teacher.getByText('The lesson pauses on every phone')).toBeVisible();
  await button(teacher, 'Leave').click();
  await expect(waiting(ada)).toBeVisible();
  await checkScreen(ada, 'class-teacher-away');
  await bo.goto('about:blank');
  await ada.reload();
  await expect(waiting(ada)).toBeVisible({ timeout: 20_000 });
  await checkScreen(ada, 'class-teacher-away-door');
  await ada.goto('about:blank');

  await teacher.goto('#/classes/7b');
  await teacher.reload();
  await teacher.getByRole('link', { name: 'Back to the lesson' }).click();
  await expect(teacher.locator('[data-banner=gathering]')).toBeVisible();
  await checkScreen(teacher, 'class-gathering');
  await joinRoom(ada, code);
  await expect(main(ada)).not.toHaveAttribute('data-paused', { timeout: 20_000 });
  await expect(main(ada)).toHaveAttribute('data-role', 'guest');
  await write(ada, 'my own slip');
  await expect
    .poll(async () => JSON.stringify(await readRecords(teacher, 'word-reports')))
    .toMatch(/my own slip.*zzyzx|zzyzx.*my own slip/);
});

/** A device's disk from a room fixture, as the last release kept it in a browser. */
function storedBy(fixture: string, device: number, role: string, savedAt = Date.now()) {
  return readRoomFixture(fixture).disks[device].map(([name, data]) => ({
    shelf: 'rooms',
    key: `${role}/${name.replace(' ', '/')}`,
    version: 1,
    value: { savedAt, data },
  }));
}

const podium = (matchId: string, names: string[]) => ({
  shelf: 'podiums',
  key: matchId,
  version: 1,
  value: {
    matchId,
    title: { en: 'Cat', de: 'Katze' },
    steps: names.map((name, at) => ({ place: at + 1, name, picture: OWN_PICTURE })),
    keptAt: Date.now(),
  },
});

for (const address of ['#/', '#/settings']) {
  test(`what the last release left on a phone goes when ${address} opens`, async ({
    openDevice,
  }) => {
    const { code } = readRoomFixture('2-class-stand-in');
    const page = await openDevice({
      at: 'config.json',
      preferences: { mutes: { code, seats: [2] } },
    });
    const amongFriends = storedBy('2', 1, 'tv');
    const results = { savedAt: Date.now(), data: { view: 'Bos slip' } };
    await writeRecords(page, [
      ...storedBy('2-class-stand-in', 1, 'join'),
      { shelf: 'rooms', key: `join/${code}/results`, version: 1, value: results },
      { shelf: 'rooms', key: 'join/XXXX/results', version: 1, value: results },
      podium('in-class', ['Boris', 'Adaline', 'Cyrus']),
      podium('at-home', ['Grandma', 'Adaline']),
      ...amongFriends,
    ]);
    expect(await dump(page)).toContain('Bos slip');

    await page.goto(`./${address}`);
    const kept = [`join/${code}/ticket`, ...amongFriends.map(({ key }) => key).sort()];
    await expect.poll(() => slotsOf(page)).toEqual(kept);
    const stored = await dump(page);
    expect(stored).not.toMatch(CLASSMATES);
    expect(stored).not.toContain('[2]}"');
    const podiums = await readRecords(page, 'podiums');
    expect(podiums.flatMap(({ key, value }) => (value ? key : []))).toEqual(['at-home']);
    const [ticket] = await readRecords(page, 'rooms');
    expect(ticket.value.data).toMatchObject({ device: 1, pledges: [], shares: [] });
  });
}

test('the teacher’s room of the last release opens, and a pupil has their seat', async ({
  openDevice,
}) => {
  const { code } = readRoomFixture('2-class');
  const teacher = await openDevice({ at: 'config.json', size: 'smallTv' });
  const preferences = { pupil: { '7b': { pupil: 'adaline', name: 'Adaline' } } };
  const pupil = await openDevice({ at: 'config.json', preferences });
  await writeRecords(teacher, storedBy('2-class', 0, 'tv'));
  await writeRecords(pupil, storedBy('2-class', 1, 'join'));
  await teacher.goto(`./#/tv/${code}`);
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  await pupil.goto(`./#/join/${code}`);
  await expect(pupil.locator('.words-prompt')).toHaveText(/term \d/);
  await expect(main(pupil)).not.toHaveAttribute('data-paused', { timeout: 20_000 });
  await expectPlayers(teacher, 3);
  await expectOnlyOwn(pupil, [`join/${code}/ticket`]);
});

test('a room that is forgotten after a day gives up its report first', async ({ openDevice }) => {
  const teacher = await openDevice({ at: 'config.json' });
  const records = storedBy('2-class', 0, 'tv', Date.now() - 25 * 3_600_000);
  const head = { kind: 'report', classId: null, mode: 'word-lesson', label: null, people: [] };
  const checkpoint = records.find(({ key }) => key.endsWith('/checkpoint')).value.data;
  checkpoint.letters = [packDelivery({ id: 'unfiled', head, entries: [] })];
  await writeRecords(teacher, records);
  await teacher.goto('./#/');
  await expect.poll(() => slotsOf(teacher)).toEqual([]);
  expect((await readRecords(teacher, 'word-reports')).map(({ key }) => key)).toEqual(['unfiled']);
});

test('outside a class, the device that opened the room is offered the report', async ({
  openDevice,
}) => {
  const [opener, heir] = [await openDevice({ name: 'Mia' }), await openDevice({ name: 'Jonas' })];
  await joinRoom(heir, await createRoom(opener, 'word-lesson'));
  await expectPlayers(opener, 2);
  await changeSettings(opener, { answers: 'pick', ownerPaced: true });
  await opener.locator('[data-member]', { hasText: 'Jonas' }).getByRole('button').first().click();
  await button(opener, 'Make owner').click();
  await startMatch(heir);
  for (const page of [opener, heir]) await choose(page, true);
  await expectPhase(heir, 'reveal');
  await finishNow(heir);
  await visitReport(opener, 'results');
  await expect(button(heir, 'Go on')).toBeVisible();
  await expect(button(heir, 'Report')).toBeHidden();
  await button(heir, 'Go on').click();
  await expectPhase(opener, 'lobby');
  await opener.reload();
  await visitReport(opener, 'lobby');
  await checkScreen(opener, 'last-results-report');
  await expect(button(heir, 'Report')).toBeHidden();
  expect(await readRecords(heir, 'word-reports')).toEqual([]);
});
