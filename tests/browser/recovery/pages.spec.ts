// Pages that reload, leave and crash, and a broker that is killed.
import { CODE_ALPHABET } from '../../../src/room/code';
import {
  changeSettings,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  joinRoom,
  main,
  startMatch,
  submitPicture,
  test,
} from '../support';
import {
  allPlay,
  crash,
  expectCanvas,
  expectHandedIn,
  handIn,
  hostSeat,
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
  const [host, holder, guest] = pages;
  const code = await startBattle(pages);
  await handIn(holder);
  await drawPicture(guest);

  await timed('guest reloads', () => guest.reload().then(() => allPlay([guest], 0)));
  await expectCanvas(guest);

  const before = await secondsLeft(guest);
  await timed('host reloads', () =>
    host
      .reload()
      .then(() => allPlay([host], 0, 1))
      .then(() => allPlay(pages, 0, 1)),
  );
  await expect(main(host)).toHaveAttribute('data-room', code);
  await expectHandedIn(holder);
  expect(await secondsLeft(guest)).toBeLessThanOrEqual(before + 2);

  const leaver = pages[await hostSeat(guest)];
  const rest = pages.filter((page) => page !== leaver);
  await standBy(rest);
  await leaver.getByRole('button', { name: 'Leave the room' }).click();
  await leaver.getByRole('dialog').getByRole('button', { name: 'Leave', exact: true }).click();
  await timed('host leaves', () => allPlay(rest, ...rest.map((page) => pages.indexOf(page))));
  await expectCanvas(guest);
  await submitPicture(guest);
  if (leaver === host) await expectPhase(rest, /finale|results/);
  else await expectHandedIn(guest);
});

test('the host crashes, then its successor, and the first comes back as the owner', async ({
  openDevice,
}) => {
  const pages = await several(4, openDevice);
  const [host, ...guests] = pages;
  const code = await startBattle(pages);
  await handIn(host);
  await handIn(guests[2]);

  await crash(host);
  await timed('host crashes', () => allPlay(guests, 1, 2));
  const successor = pages[await hostSeat(guests[2])];
  const rest = guests.filter((page) => page !== successor);
  const seats = rest.map((page) => pages.indexOf(page));
  await standBy(rest);
  await crash(successor);
  await timed('its successor crashes too', () => allPlay(rest, ...seats));
  await expectHandedIn(guests[2]);

  const former = await reopen(host, code);
  await timed('crashed host reopens', () => allPlay([former], ...seats));
  await expectHandedIn(former);
  await former.getByRole('button', { name: 'Room menu' }).click();
  await former.getByRole('button', { name: 'Pause' }).click();
  await shows(guests[2], 'main[data-paused]');
});

test('the host’s page closes, and every guest reloads', async ({ openDevice }) => {
  const pages = await several(3, openDevice);
  const [host, ...guests] = pages;
  const code = await startBattle(pages);
  await handIn(guests[1]);
  await host.close({ runBeforeUnload: true });
  await timed('host closes, all guests reload', async () => {
    await Promise.all(guests.map((page) => page.reload()));
    await allPlay(guests, 1, 2);
  });
  await expectHandedIn(guests[1]);
  await joinRoom(await openDevice(), code);
});

for (const apartMs of [0, 3500]) {
  test(`the host and its first holder close ${apartMs} ms apart`, async ({ openDevice }) => {
    const pages = await several(4, openDevice);
    const [host, holder, ...rest] = pages;
    await startBattle(pages);
    await handIn(rest[1]);
    await timed(`host and holder close ${apartMs} ms apart`, async () => {
      await host.close({ runBeforeUnload: true });
      // This is the fault itself, not a wait for something.
      await holder.waitForTimeout(apartMs);
      await holder.close({ runBeforeUnload: true });
      await allPlay(rest, 2, 3);
    });
    await expectHandedIn(rest[1]);
  });
}

test('every pause hides CopyCat’s reference', async ({ openDevice }) => {
  const pages = await several(3, openDevice);
  const [host, guest, watcher] = pages;
  const code = await createRoom(host, 'copy-cat');
  for (const page of [guest, watcher]) await joinRoom(page, code);
  await standBy([guest, watcher]);
  await changeSettings(host, { memoriseSeconds: 30 });
  await startMatch(host);
  await expectPhase(guest, 'memorize');
  // Notes, for every change of the page, whether the game could be seen while the clock stood still.
  await guest.evaluate(() => {
    window.pauses = new Set();
    new MutationObserver(() => {
      const seen = document.querySelector('.stage .pixel-art, .stage .pixel-canvas');
      const curtain = document.querySelector('main[data-paused] .curtain');
      if (curtain)
        window.pauses.add(`${curtain.dataset.banner} ${getComputedStyle(seen).visibility}`);
    }).observe(document.body, { attributes: true, childList: true, subtree: true });
  });
  await crash(host);
  await allPlay([guest], 1, 2);
  const pauses = await guest.evaluate(() => [...window.pauses]);
  expect(pauses).toContain('resuming hidden');
  expect(pauses.filter((pause) => !pause.endsWith('hidden'))).toEqual([]);
  await expectPhase(guest, 'memorize');
});

test.describe(() => {
  test.use({ serverOptions: { separateBroker: true } });

  test('play and handover need no broker, and the code returns with it', async ({
    openDevice,
    server,
  }) => {
    const pages = await several(3, openDevice);
    const [host, holder, guest] = pages;
    const code = await startBattle(pages);
    await drawPicture(holder);
    await server.stopBroker();
    await handIn(guest);

    await crash(host);
    await timed('host crashes with no broker', () => allPlay([holder, guest], 1, 2));
    await expectHandedIn(guest);
    const successor = pages[await hostSeat(guest)];
    await expect(main(successor)).toHaveAttribute('data-listing', 'broker-down');

    await server.startBroker();
    await timed('broker returns', () => shows(successor, '[data-listing=listed]'));
    await joinRoom(await openDevice(), code);
  });
});

test('a guest keeps its seat through a solo game', async ({ openDevice }) => {
  const [host, guest] = await several(2, openDevice);
  const code = await startBattle([host, guest], 1);
  await handIn(guest);
  await guest.goto('#/new/copy-cat-solo');
  await expectPhase(guest, 'memorize');
  await guest.goto(`#/join/${code}`);
  await expectHandedIn(guest);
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
