import {
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPlayers,
  fakeCamera,
  holdUp,
  joinRoom,
  main,
  paste,
  shownCode,
  playShortMatch,
  SHORT_MODE,
  startMatch,
  test,
  type Page,
} from './support';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const expectFault = (page: Page, fault: string) =>
  expect(page.getByRole('alert')).toHaveAttribute('data-fault', fault);

async function pairByPasting(host: Page, guest: Page) {
  const offer = await shownCode(host);
  await paste(guest, offer);
  const reply = await shownCode(guest);
  await paste(host, reply);
  await expect(main(guest)).toHaveAttribute('data-status', 'in');
  expect(Math.max(offer.length, reply.length)).toBeLessThanOrEqual(300);
  return { offer, reply };
}

/** Runs in the page: `cutLinks` ends every connection made so far, while the page lives on. */
function cuttableLinks() {
  const made = [];
  window.RTCPeerConnection = new Proxy(RTCPeerConnection, {
    construct: (Real, args) => made[made.push(new Real(...args)) - 1],
  });
  window.cutLinks = () => made.forEach((connection) => connection.close());
}

async function installed(openDevice, options = {}): Promise<Page> {
  const page = await openDevice({ at: '#/', serviceWorker: true, ...options });
  await page.evaluate(() => navigator.serviceWorker.ready);
  return page;
}

test('with no server, guests pair by pasting, return to their seats and outlive the host', async ({
  openDevice,
  server,
}) => {
  const [host, ann, ben] = await Promise.all(
    ['Host', 'Ann', 'Ben'].map((name) => installed(openDevice, { name })),
  );
  await server.stop();
  await host.addInitScript(cuttableLinks);
  await Promise.all([host, ann, ben].map((page) => page.reload()));

  const code = await createRoom(host, SHORT_MODE);
  await expect(host.getByText('pair a device.')).toBeVisible();
  await press(host, 'Pair a device');
  await ann.goto(`#/join/${code}`);
  await ann.getByRole('link', { name: 'Pair by QR code' }).click();
  await pairByPasting(host, ann);
  await ben.goto('#/pair');
  await pairByPasting(host, ben);
  await expectPlayers(ann, 3);

  await test.step('a guest who reloads pairs again into the same seat', async () => {
    await ann.reload();
    await ann.getByRole('link', { name: 'Pair by QR code' }).click();
    await pairByPasting(host, ann);
    await expectPlayers(ann, 3);
    await expect(ann.getByText('Ann#1234')).toHaveCount(1);
  });

  await press(host, 'Close');
  await playShortMatch(host, [ann, ben]);
  // Only in mid-match does a host that is cut off wait for the others. The pause holds it there.
  await press(host, 'Go on');
  await changeSettings(host, { roundSeconds: 60 });
  await startMatch(host);
  await press(host, 'Room menu');
  await press(host, 'Pause');
  for (const page of [ann, ben]) await expect(page.getByText('Paused').first()).toBeVisible();

  await test.step('the host vanishes, and one guest goes on hosting the other', async () => {
    await host.evaluate(() => window.cutLinks());
    const roles = () => Promise.all([ann, ben].map((page) => main(page).getAttribute('data-role')));
    await expect.poll(roles).toContain('host');
    for (const page of [ann, ben]) await expect(main(page)).toHaveAttribute('data-status', 'in');
    for (const page of [ann, ben])
      await expect(page.getByText('Host has paused the game.')).toBeVisible();
    expect((await roles()).sort()).toEqual(['guest', 'host']);
  });

  await test.step('the former host pairs with its successor, into its old seat', async () => {
    const successor = (await main(ann).getAttribute('data-role')) === 'host' ? ann : ben;
    await checkScreen(host, 'pair-host-looking');
    await host.getByRole('link', { name: 'Pair by QR code' }).click();
    await press(successor, 'Room menu');
    await press(successor, 'Pair a device');
    await pairByPasting(successor, host);
    await expect(main(host)).toHaveAttribute('data-role', 'guest');
    await press(host, 'Room menu');
    await expect(host.getByRole('dialog').getByText('Host#1234')).toHaveCount(1);
    await expect(host.getByRole('dialog').getByRole('button', { name: 'Resume' })).toBeVisible();
  });
});

test('with no server, two cameras read each other’s screens @long', async ({
  openDevice,
  server,
}) => {
  const [host, guest] = await Promise.all([
    installed(openDevice),
    installed(openDevice, { language: 'de' }),
  ]);
  await server.stop();
  for (const page of [host, guest]) {
    await page.addInitScript(fakeCamera);
    await page.reload();
  }

  await createRoom(host, SHORT_MODE);
  await press(host, 'Pair a device');
  await guest.goto('#/pair');
  await expect(guest.getByRole('heading', { name: 'koppeln' })).toBeVisible();
  await checkScreen(guest, 'pair-guest-start');
  await holdUp(host, guest);
  await checkScreen(host, 'pair-host-code');
  await press(guest, 'Kamera');
  await shownCode(guest);
  await checkScreen(guest, 'pair-guest-reply');
  await press(host, 'Scan the reply');
  await checkScreen(host, 'pair-host-camera');
  await holdUp(guest, host);

  await expectPlayers(guest, 2);
  await expect(host.getByText('1 device paired')).toBeVisible();
  await shownCode(host);
  for (const page of [host, guest]) {
    await expect
      .poll(() => page.evaluate(() => window.tracks.map((track) => track.readyState)))
      .toEqual(['ended']);
  }
});

test('each wrong code has its message, and paired and brokered guests share a room', async ({
  openDevice,
}) => {
  const host = await openDevice({ language: 'de' });
  const guest = await openDevice({ at: '#/pair' });
  const brokered = await openDevice();
  await joinRoom(brokered, await createRoom(host, SHORT_MODE));
  await press(host, 'Gerät koppeln');
  const first = await shownCode(host);

  for (const page of [host, guest]) {
    await paste(page, 'WIFI:S:Home;;');
    await expectFault(page, 'foreign');
    await paste(page, first.slice(0, -20));
    await expectFault(page, 'damaged');
  }
  await paste(host, first);
  await expectFault(host, 'not-reply');
  await checkScreen(host, 'pair-host-fault');

  await guest.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await press(guest, 'Scan with the camera');
  await expectFault(guest, 'camera-refused');
  await checkScreen(guest, 'pair-guest-fault');

  const { offer, reply } = await pairByPasting(host, guest);
  await expectPlayers(brokered, 3);
  expect(await shownCode(host)).not.toBe(offer);
  await paste(host, reply);
  await expectFault(host, 'used');
  await guest.goto('#/pair');
  await paste(guest, offer);
  await expectFault(guest, 'used');
  await paste(guest, reply);
  await expectFault(guest, 'not-offer');
});
