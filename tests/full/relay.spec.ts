import { IS_WINDOWS } from '../../scripts/shell.js';
import {
  test as base,
  createRoom,
  expect,
  joinRoom,
  main,
  playShortMatch,
  runConnectionCheck,
  SHORT_MODE,
  takeErrors,
  checkScreen,
  type Page,
} from '../browser/support';
import { startCoturn } from './coturn';

const test = base.extend<{ coturnFlags: string; coturn: Awaited<ReturnType<typeof startCoturn>> }>({
  coturnFlags: ['--lt-cred-mech --user=parlor:secret', { option: true }],
  coturn: async ({ coturnFlags }, use) => {
    const coturn = await startCoturn(coturnFlags.split(' '));
    await use(coturn);
    await coturn.stop();
  },
  serverOptions: ({ coturn }, use) =>
    use({
      args: ['--no-socket-relay', '--relay-only', '--ice', `turn:parlor:secret@${coturn.address}`],
    }),
});

test.skip(IS_WINDOWS, 'coturn has no package for Windows');

/** Runs in the page. */
function keepConnections() {
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      window.connections.push(this);
    }
  };
}

/** The candidate types at both ends of each open connection. */
const routes = (page: Page) =>
  page.evaluate(() =>
    window.connections
      .filter(({ connectionState }) => connectionState === 'connected')
      .map(({ sctp }) => sctp.transport.iceTransport.getSelectedCandidatePair())
      .map(({ local, remote }) => `${local.type}-${remote.type}`),
  );

test('a match and a handover go through the relay alone', async ({ openDevice }) => {
  const pages = await Promise.all([openDevice(), openDevice(), openDevice()]);
  const [host, ...guests] = pages;
  for (const page of pages) await page.addInitScript(keepConnections);
  const code = await createRoom(host, SHORT_MODE);
  for (const guest of guests) await joinRoom(guest, code);
  await playShortMatch(host, guests);
  // Each guest has its link to the host, and the standby link to the other.
  for (const page of pages)
    await expect.poll(() => routes(page)).toEqual(['relay-relay', 'relay-relay']);

  await host.close();
  const states = () =>
    Promise.all(
      guests.map((page) =>
        main(page).evaluate(({ dataset }) => `${dataset.role} ${dataset.status}`),
      ),
    );
  await expect.poll(async () => (await states()).sort()).toEqual(['guest in', 'host in']);
});

test.describe('on a site whose private rooms connect directly', () => {
  test.use({
    serverOptions: ({ coturn }, use) =>
      use({ args: ['--no-socket-relay', '--ice', `turn:parlor:secret@${coturn.address}`] }),
  });

  test('a public room and its standby links go through TURN alone', async ({ openDevice }) => {
    const preferences = { 'quick-play-notice': true };
    const pages = await Promise.all([1, 2, 3].map(() => openDevice({ preferences })));
    for (const page of pages) {
      await page.addInitScript(keepConnections);
      await page.goto('#/quick/pixel-battle');
      await expect(main(page)).toHaveAttribute('data-room', 'quick-pixel-battle-1');
    }
    for (const page of pages) {
      await expect.poll(() => routes(page)).toEqual(['relay-relay', 'relay-relay']);
      const told = await page.evaluate(() =>
        window.connections.map(({ localDescription }) => localDescription?.sdp).join(),
      );
      expect(told).toContain('typ relay');
      expect(told).not.toMatch(/typ (host|srflx)|raddr (?!0\.0\.0\.0)/);
    }
  });
});

test('the connection check finds the relay, and notices a wrong password', async ({
  openDevice,
  server,
  coturn,
}) => {
  const page = await openDevice({ at: '#/settings' });
  expect(await runConnectionCheck(page)).toMatchObject({
    local: 'idle',
    relay: 'good',
    roundTrip: 'good',
  });

  await server.stop();
  await server.start(['--no-socket-relay', '--ice', `turn:parlor:wrong@${coturn.address}`]);
  expect(await runConnectionCheck(page)).toMatchObject({ local: 'good', relay: 'bad' });
  await expect(page.getByText('refuses its password')).toBeVisible();
});

test.describe('with logins that expire', () => {
  const TTL_SECONDS = 20;
  test.use({
    // A browser extends its place at the relay after half of those 60 s, when its login has expired.
    coturnFlags:
      '--use-auth-secret --static-auth-secret=sesame --stale-nonce=5 --max-allocate-lifetime=60',
    serverOptions: ({ coturn }, use) => {
      const flags = `--no-socket-relay --relay-only --ice turn:${coturn.address} --turn-secret sesame --turn-ttl ${TTL_SECONDS}`;
      return use({ args: flags.split(' ') });
    },
  });

  /** The kinds of candidate that a new connection finds with these servers. */
  const candidatesWith = (page: Page, iceServers) =>
    page.evaluate(async (iceServers) => {
      const connection = new RTCPeerConnection({ iceServers, iceTransportPolicy: 'relay' });
      connection.createDataChannel('try');
      const found = new Set();
      await new Promise((resolve) => {
        connection.onicecandidate = ({ candidate }) =>
          candidate ? found.add(candidate.type) : resolve();
        void connection.setLocalDescription();
      });
      connection.close();
      return [...found];
    }, iceServers);

  test('past the expiry old links hold, and a latecomer gets in', async ({
    openDevice,
    coturn,
  }) => {
    const [host, early, late] = await Promise.all([openDevice(), openDevice(), openDevice()]);
    for (const page of [host, early, late]) await page.addInitScript(keepConnections);
    const code = await createRoom(host, SHORT_MODE);
    await joinRoom(early, code);
    const firstLink = await early.evaluateHandle(() =>
      window.connections.find(({ connectionState }) => connectionState === 'connected'),
    );

    // This login is younger than any that the first link was made with.
    await late.goto('#/');
    const { iceServers } = await late.evaluate(async () =>
      (await fetch('ice-servers.json')).json(),
    );
    expect(await candidatesWith(late, iceServers)).toEqual(['relay']);
    await expect.poll(() => candidatesWith(late, iceServers), { timeout: 120_000 }).toEqual([]);

    const expired = await firstLink.evaluate(
      (link) => link.getConfiguration().iceServers[0].username,
    );
    const extended = new RegExp(`refreshed.*<${expired}>, lifetime=[1-9]`);
    await expect.poll(coturn.log, { timeout: 120_000 }).toMatch(extended);

    await joinRoom(late, code);
    await playShortMatch(host, [early, late]);
    for (const page of [host, early, late]) {
      await expect.poll(async () => [...new Set(await routes(page))]).toEqual(['relay-relay']);
    }
    expect(await firstLink.evaluate(({ connectionState }) => connectionState)).toBe('connected');
  });

  test('a host whose login ran out fetches one for the guest who calls', async ({
    openDevice,
    server,
  }) => {
    const [host, guest] = await Promise.all([openDevice(), openDevice()]);
    // With no lifetime in the reply nothing renews it in the background, as on a sleeping phone.
    const logins = [];
    await host.route('**/ice-servers.json', async (route) => {
      logins.push((await (await fetch(`${server.lanUrl}ice-servers.json`)).json()).iceServers);
      await route.fulfill({ json: logins.at(-1) });
    });
    const code = await createRoom(host, SHORT_MODE);
    await expect.poll(() => logins.length).toBe(1);
    await expect.poll(() => candidatesWith(host, logins[0]), { timeout: 120_000 }).toEqual([]);
    // Such a login is taken to last ten minutes, which the host now sleeps through.
    await host.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() + 600_000;
    });
    await host.evaluate(keepConnections);
    await joinRoom(guest, code);
    const used = await host.evaluate(() =>
      window.connections.flatMap((connection) => connection.getConfiguration().iceServers),
    );
    expect(used[0].username).toBe(logins[1][0].username);
    expect(await routes(host)).toEqual(['relay-relay']);
    await host.unrouteAll({ behavior: 'wait' });
  });

  test('the connection check finds the relay, and names a failing service', async ({
    openDevice,
  }) => {
    const page = await openDevice({ at: '#/settings' });
    expect(await runConnectionCheck(page)).toMatchObject({ relay: 'good', roundTrip: 'good' });
    await page.route('**/ice-servers.json', (route) => route.fulfill({ status: 401 }));
    expect(await runConnectionCheck(page)).toMatchObject({ broker: 'good', relay: 'bad' });
    await page.getByText('iceServersUrl: HTTP 401').scrollIntoViewIfNeeded();
    expect(takeErrors(page.context())).toEqual([expect.stringContaining('401')]);
    await checkScreen(page, 'connection-no-login');
  });
});
