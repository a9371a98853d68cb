// Pages that reload, leave and crash, and a broker that is killed.
import { CODE_ALPHABET } from '../../../src/room/code';
import {
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  joinRoom,
  main,
  skipTimeUntil,
  submitPicture,
  test,
} from '../support';
import {
  allPlay,
  crash,
  expectCanvas,
  expectHandedIn,
  handIn,
  reopen,
  secondsLeft,
  several,
  shows,
  standBy,
  startBattle,
  timed,
} from './battle';

test('a guest and the host reload, and the host leaves', async ({ openDevice }) => {
  const pages = await several(3, openDevice);
  const [host, heir, guest] = pages;
  const code = await startBattle(pages);
  await handIn(heir);
  await drawPicture(guest);

  await timed('guest reloads', () => guest.reload().then(() => allPlay([guest], 0)));
  await expectCanvas(guest);

  const before = await secondsLeft(guest);
  await timed('host reloads', () =>
    host
      .reload()
      .then(() => allPlay([host], 0))
      .then(() => allPlay(pages, 0)),
  );
  await expect(main(host)).toHaveAttribute('data-role', 'host');
  await expect(main(host)).toHaveAttribute('data-room', code);
  await expectHandedIn(heir);
  expect(await secondsLeft(guest)).toBeLessThanOrEqual(before + 2);

  await standBy([heir, guest]);
  await host.getByRole('button', { name: 'Leave the room' }).click();
  await host.getByRole('dialog').getByRole('button', { name: 'Leave', exact: true }).click();
  await timed('host leaves', () => allPlay([heir, guest], 1));
  await expectHandedIn(heir);
  await submitPicture(guest);
  await expectPhase([heir, guest], /finale|results/);
});

test('the host crashes, then its heir, and the first comes back as the owner', async ({
  openDevice,
}) => {
  const pages = await several(4, openDevice);
  const [host, heir, second, witness] = pages;
  const code = await startBattle(pages);
  await handIn(host);
  await handIn(witness);

  await crash(host);
  await timed('host crashes', () => allPlay([heir, second, witness], 1));
  await standBy([second, witness]);
  await crash(heir);
  await timed('its heir crashes too', () => allPlay([second, witness], 2));
  await expectHandedIn(witness);

  const former = await reopen(host, code);
  await timed('crashed host reopens', () => allPlay([former], 2));
  await expectHandedIn(former);
  await former.getByRole('button', { name: 'Room menu' }).click();
  await former.getByRole('button', { name: 'Pause' }).click();
  await expect(witness.getByText('Paused').first()).toBeVisible();
});

test.describe(() => {
  test.use({ serverOptions: { separateBroker: true } });

  test('play and handover need no broker, and the code returns with it', async ({
    openDevice,
    server,
  }) => {
    const pages = await several(3, openDevice);
    const [host, heir, guest] = pages;
    const code = await startBattle(pages);
    await drawPicture(heir);
    await server.stopBroker();
    await handIn(guest);

    await crash(host);
    await timed('host crashes with no broker', () => allPlay([heir, guest], 1));
    await expectHandedIn(guest);
    await expect(main(heir)).toHaveAttribute('data-listing', 'broker-down');

    await server.startBroker();
    await timed('broker returns', () => shows(heir, '[data-listing=listed]'));
    await joinRoom(await openDevice(), code);
  });
});

test('a guest keeps its seat through a solo game, and is told when the room is gone', async ({
  openDevice,
}) => {
  const [host, guest] = await several(2, openDevice);
  await guest.clock.install();
  const code = await startBattle([host, guest], 1);
  await handIn(guest);
  await guest.goto('#/new/copy-cat-solo');
  await expectPhase(guest, 'memorize');
  await guest.goto(`#/join/${code}`);
  await expectHandedIn(guest);

  await host.close();
  await skipTimeUntil(guest, 120_000, guest.getByText('The room seems to have closed'));
  await checkScreen(guest, 'room-closed');
  await guest.getByRole('button', { name: 'Leave', exact: true }).click();
  await expect(guest).toHaveURL(/#\/$/);
});

test('a stranger who takes the freed code gets no guest and no seat', async ({ openDevice }) => {
  const [host, guest, stranger] = await several(3, openDevice);
  const code = await startBattle([host, guest], 1);
  await handIn(guest);
  await guest.evaluate(() => {
    const { send } = RTCDataChannel.prototype;
    window.sent = [];
    RTCDataChannel.prototype.send = function (frame) {
      window.sent.push(/"t":"(\w+)"/.exec(new TextDecoder().decode(frame))?.[1]);
      send.call(this, frame);
    };
  });
  await crash(host);

  // An honest app with loaded dice: its first four random bytes spell the same code.
  await stranger.addInitScript(
    (wanted) => {
      const real = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (array) => {
        if (!wanted || !(array instanceof Uint8Array) || array.length !== 4) return real(array);
        array.set(wanted);
        return array;
      };
    },
    [...code].map((letter) => CODE_ALPHABET.indexOf(letter)),
  );
  expect(await createRoom(stranger, 'pixel-battle')).toBe(code);

  await expect(guest.getByText('Another room has taken this code')).toBeVisible();
  expect(await guest.evaluate(() => window.sent)).toContain('hello');
  expect(await guest.evaluate(() => window.sent)).not.toContain('enter');
  await expect(main(stranger)).toHaveAttribute('data-players', '1');

  const back = await reopen(host, code);
  await stranger.goto('about:blank');
  await allPlay([back, guest], 0);
  await expectHandedIn(guest);
});
