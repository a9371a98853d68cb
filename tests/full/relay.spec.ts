import {
  test as base,
  createRoom,
  expect,
  joinRoom,
  main,
  playShortMatch,
  runConnectionCheck,
  SHORT_MODE,
  type Page,
} from '../browser/support';
import { startCoturn } from './coturn';

const test = base.extend<{ coturn: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  coturn: async ({}, use) => {
    const coturn = await startCoturn();
    await use(coturn.address);
    await coturn.stop();
  },
  serverOptions: ({ coturn }, use) =>
    use({ args: ['--relay-only', '--ice', `turn:parlor:secret@${coturn}`] }),
});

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
  await server.start(['--ice', `turn:parlor:wrong@${coturn}`]);
  expect(await runConnectionCheck(page)).toMatchObject({ local: 'good', relay: 'bad' });
  await expect(page.getByText('refuses its password')).toBeVisible();
});
