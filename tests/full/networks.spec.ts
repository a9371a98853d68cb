// Phones on a Wi-Fi that drops packets, each in a network namespace of its own.
import {
  allPlay,
  expectHandedIn,
  handIn,
  several,
  shows,
  startBattle,
  timed,
} from '../browser/recovery/battle';
import { test } from '../browser/recovery/phones';
import {
  checkScreen,
  createRoom,
  expect,
  joinRoom,
  main,
  runConnectionCheck,
} from '../browser/support';

// What a strict Wi-Fi drops, as nftables rules for `Phone.filter`. The server is at .1.
const NO_UDP = 'meta l4proto udp';
const ISOLATED = 'ip saddr 10.78.0.2-10.78.0.254';

const STRICT_NETWORKS = {
  'no UDP': [NO_UDP],
  'isolated clients': [ISOLATED],
  'no UDP and isolated clients': [NO_UDP, ISOLATED],
};

/** Runs in the page. */
function watchLinks() {
  const [sockets, connections] = [[], []];
  const keep = (Made, list) =>
    new Proxy(Made, { construct: (_, args) => list[list.push(new Made(...args)) - 1] });
  window.WebSocket = keep(WebSocket, sockets);
  window.RTCPeerConnection = keep(RTCPeerConnection, connections);
  window.links = () => ({
    relayed: sockets.filter(({ url, readyState }) => url.includes('call=') && readyState === 1)
      .length,
    direct: connections.filter(({ connectionState }) => connectionState === 'connected').length,
  });
}

const linksOf = (page) => page.evaluate(() => window.links());

for (const [name, rules] of Object.entries(STRICT_NETWORKS)) {
  test(`with ${name}, phones host, join, play and hand over`, async ({ openPhone }) => {
    const phones = await several(3, openPhone);
    const [host, ...guests] = phones;
    for (const phone of phones) {
      phone.filter(...rules);
      await phone.addInitScript(watchLinks);
    }
    await startBattle(phones);
    await handIn(guests[1]);
    for (const phone of phones) expect(await linksOf(phone)).toMatchObject({ direct: 0 });

    host.unplug();
    await allPlay(guests, 1, 2);
    await expectHandedIn(guests[1]);
    host.plugIn();
    await allPlay(phones, 1, 2);
  });
}

for (const [name, rules] of Object.entries({ 'an open network': [], ...STRICT_NETWORKS })) {
  test(`a first visit gets in with ${name}`, async ({ openPhone }) => {
    const phones = await several(2, openPhone);
    for (const phone of phones) phone.filter(...rules);
    const code = await createRoom(phones[0], 'pixel-battle');
    await timed(name, async () => {
      await phones[1].goto(`#/join/${code}`, { waitUntil: 'commit' });
      await shows(phones[1], 'main[data-phase=lobby]');
    });
  });
}

test('a guest who came in by the relay ends up on the direct link', async ({ openPhone }) => {
  const [host, guest] = await several(2, openPhone);
  for (const phone of [host, guest]) phone.filter(...STRICT_NETWORKS['no UDP']);
  await guest.addInitScript(watchLinks);
  await joinRoom(guest, await createRoom(host, 'pixel-battle'));
  expect(await linksOf(guest)).toEqual({ relayed: 1, direct: 0 });

  for (const phone of [host, guest]) phone.filter();
  await expect.poll(() => linksOf(guest), { timeout: 60_000 }).toEqual({ relayed: 0, direct: 1 });
  await host.stopServer();
  await host.getByRole('button', { name: 'Add bot' }).click();
  await expect(main(guest)).toHaveAttribute('data-players', '3');
});

test('with no UDP, the connection check says that games go through the relay', async ({
  openPhone,
}) => {
  const phone = await openPhone();
  phone.filter(...STRICT_NETWORKS['no UDP']);
  await phone.goto('#/settings');
  expect(await runConnectionCheck(phone)).toMatchObject({ socketRelay: 'good', stun: 'bad' });
  await expect(main(phone)).toContainText('games go through this site’s relay');
});

test.describe('on a site with no relay', () => {
  test.use({ serverOptions: { args: ['--no-socket-relay'] } });

  test('an isolated guest is told the cause, and what helps', async ({ openPhone }) => {
    const [host, guest] = await several(2, openPhone);
    for (const phone of [host, guest]) phone.filter(...STRICT_NETWORKS['isolated clients']);
    await guest.goto('#/settings');
    await runConnectionCheck(guest);
    await expect(main(guest)).toContainText('Guest and school Wi-Fi');
    await guest.goto(`#/join/${await createRoom(host, 'pixel-battle')}`);
    await expect(main(guest)).toHaveAttribute('data-failure', 'no-route');
    await expect(main(guest)).toContainText(/keeps you apart.*hotspot/);
    await checkScreen(guest, 'door-no-route');
  });
});
