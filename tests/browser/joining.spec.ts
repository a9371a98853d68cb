import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import WebSocket from 'ws';
import {
  button,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  inRoomMenu,
  joinRoom,
  main,
  openMember,
  pickGame,
  setOffline,
  startMatch,
  test,
  type Page,
} from './support';

async function expectFailure(page: Page, failure: string, words: RegExp) {
  await expect(main(page)).toHaveAttribute('data-failure', failure);
  await expect(main(page)).toContainText(words);
}

/** Runs in the page: every room that it opens gets the code CCCC. */
function fixRoomCode() {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) =>
    bytes instanceof Uint8Array && bytes.length === 4 ? bytes : draw(bytes);
}

test('a lock, a password and a removal each have their message', async ({ openDevice }) => {
  const host = await openDevice();
  const code = await createRoom(host, 'pixel-battle');
  await inRoomMenu(host, async () => {
    await host.getByLabel('Lock the room').click();
    await host.getByLabel('Password').fill('sesame');
    await button(host, 'Set').click();
    await expect(button(host, 'Remove the password')).toBeVisible();
  });

  const guest = await openDevice({ at: `#/join/${code}`, name: 'Grace' });
  await expectFailure(guest, 'locked', /Ask its owner to unlock/);
  await inRoomMenu(host, () => host.getByLabel('Lock the room').click());
  await expect(host.getByText('Locked', { exact: true })).toHaveCount(0);
  await button(guest, 'Try again').click();
  await expectFailure(guest, 'password-needed', /has a password/);
  await checkScreen(guest, 'door-password');

  const enter = async (page: Page, password: string) => {
    const field = await page.getByLabel('Password').elementHandle();
    await field!.fill(password);
    await field!.press('Enter');
    await field!.waitForElementState('hidden');
  };
  await enter(guest, 'Sesame');
  await expectFailure(guest, 'wrong-password', /Wrong password/);
  await enter(guest, 'sesame');
  await expectPhase(guest, 'lobby');

  await openMember(host, 'Grace');
  await button(host, 'Remove from the room').click();
  await expectFailure(guest, 'removed', /were removed/);
  await guest.reload();
  await expectFailure(guest, 'removed', /were removed/);
  await inRoomMenu(host, async () => {
    await button(host, 'Let back in').scrollIntoViewIfNeeded();
    await checkScreen(host, 'lobby-removed');
    await button(host, 'Let back in').click();
    await expect(host.getByText('Grace can join again.')).toBeVisible();
  });
  await button(guest, 'Try again').click();
  await expectPhase(guest, 'lobby');

  const forgetful = await openDevice({ at: `#/join/${code}` });
  while ((await main(forgetful).getAttribute('data-failure')) !== 'throttled') {
    await enter(forgetful, 'guess');
    await forgetful.getByLabel('Password').waitFor();
  }
  await expectFailure(forgetful, 'throttled', /Wait a minute/);
});

test('a guest waits for a host who comes late, and notices a stranger at the code', async ({
  openDevice,
}) => {
  const guest = await openDevice({ at: '#/join/cccc' });
  await expectFailure(guest, 'no-room', /ask the host to reopen/);
  await checkScreen(guest, 'door-no-room');

  const [host, stranger] = [await openDevice(), await openDevice({ name: 'Stranger' })];
  for (const page of [host, stranger]) await page.addInitScript(fixRoomCode);
  await createRoom(host, 'pixel-battle');
  await expectPhase(guest, 'lobby');

  await host.close();
  await expect(guest.locator('[data-banner="reconnecting"]')).toBeVisible();
  expect(await createRoom(stranger, 'copy-cat')).toBe('CCCC');
  await guest.reload();
  await expectFailure(guest, 'stranger', /not the room you were in/);
  await button(guest, 'Join as a new player').click();
  await expect(main(guest)).toHaveAttribute('data-mode', 'copy-cat');
});

test('a room that never answers is unreachable', async ({ openDevice, server }) => {
  const silent = new WebSocket(
    `${server.url.replace('http', 'ws')}peerjs?key=peerjs&id=pixelparlor-CDFH&token=t`,
  );
  await once(silent, 'message');
  const beat = setInterval(() => silent.send('{"type":"HEARTBEAT"}'), 2000);
  silent.on('close', () => clearInterval(beat));
  const guest = await openDevice({ at: '#/join/CDFH' });
  await expectFailure(guest, 'unreachable', /may be asleep/);
  silent.close();
});

test("an invitation fetches its way to the lobby before the app's script is there, and once", async ({
  openDevice,
}) => {
  const code = await createRoom(await openDevice(), 'wheels');
  const guest = await openDevice({ language: 'de' });
  const files: string[] = [];
  guest.on('request', (request) => files.push(new URL(request.url()).pathname));
  const scripts = () => files.filter((file) => file.endsWith('.js'));
  const fetched = () => scripts().map((file) => readFileSync(`dist${file}`, 'utf8'));
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  await guest.route('**/assets/index-*.js', (route) => delivered.then(() => route.continue()));
  await guest.goto(`#/join/${code}`, { waitUntil: 'commit' });
  for (const sign of ['PeerJS', 'door-code'])
    await expect.poll(() => fetched().some((text) => text.includes(sign))).toBe(true);
  expect(files).toContain('/config.json');

  deliver();
  await expectPhase(guest, 'lobby');
  expect(files).toEqual([...new Set(files)]);
  expect(files.filter((file) => /messages\..*\.en-/.test(file))).toEqual([]);
});

test('two versions play what they agree on, and say who must update for the rest', async ({
  openDevice,
}) => {
  const [older, newer] = [await openDevice({ name: 'Ada' }), await openDevice()];
  await newer.route('**/assets/index-*.js', (route) => {
    const script = readFileSync(`dist${new URL(route.request().url()).pathname}`, 'utf8');
    const body = script.replace(/id:.wheels.,version:/, (start) => `${start}9`);
    return route.fulfill({ contentType: 'text/javascript', body });
  });
  await joinRoom(older, await createRoom(newer, 'wheels'));
  await expect(newer.getByText('needs an update of the app for Ada.')).toBeVisible();
  await expect(button(newer, 'Start')).toHaveCount(0);
  await expect(older.getByText('Your app needs an update to play this game.')).toBeVisible();
  await checkScreen(older, 'lobby-must-update');
  await button(older, 'Update').click();
  await expect(older.locator('[data-must-update]')).toBeVisible();

  await button(newer, 'Change game').click();
  await newer.locator('[data-family=wheels]').click();
  await expect(
    newer.getByRole('button', { name: /^Wheels This.*update of the app for Ada/ }),
  ).toBeVisible();
  await newer.goBack();
  await pickGame(newer, 'copy-cat');
  await startMatch(newer);
  await expectPhase(older, /^(?!lobby)/);
});

test.describe('with a broker that can stop', () => {
  test.use({ serverOptions: { separateBroker: true } });

  test('outages are named, offer pairing, and end by themselves', async ({
    openDevice,
    server,
  }) => {
    await server.stopBroker();
    const host = await openDevice();
    const code = await createRoom(host, 'pixel-battle');
    await expect(host.locator('[data-banner="broker-down"]')).toBeVisible();
    await checkScreen(host, 'lobby-broker-down');
    const guest = await openDevice({ at: `#/join/${code}` });
    await expectFailure(guest, 'broker-down', /Pair by QR code/);
    await setOffline(guest, true);
    await expectFailure(guest, 'offline', /You are offline/);

    await setOffline(guest, false);
    await server.startBroker();
    await joinRoom(guest, code);
    await expect(host.locator('[data-banner]')).toHaveCount(0);
  });
});
