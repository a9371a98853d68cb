// From opening a join link to standing in the lobby, each time on a device with empty caches.
//   PARTS=fast,slow,direct  runs only those
import { openContext } from '../browser/support/device';
import { createRoom } from '../browser/support/room';
import { serve, withApp } from './browser';
import { askedParts, percentile, report } from './report';

const JOINS = 10;
/** A new window keeps both cores busy for a while. A guest's browser is running already. */
const WINDOW_START_MS = 2000;

const SLOW_LINE = {
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
  offline: false,
};
const CPU_SLOWDOWN = 4;

/** Runs in the page, whose clock starts with the navigation. */
function watchJoin() {
  const drawnAt = (selector: string) =>
    new Promise((resolve) => {
      new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        requestAnimationFrame(() => resolve(performance.now()));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  const connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      connections.push(this);
    }
  };
  const lobby = 'main[data-phase="lobby"][data-role="guest"]';
  window.joined = Promise.all([drawnAt(lobby), drawnAt(`${lobby} .how-to`)]).then(
    async ([lobbyMs, modeMs]) => {
      // A guest who came in by the socket relay is still on the way to its direct link.
      let link;
      while (!(link = connections.find(({ connectionState }) => connectionState === 'connected')))
        await new Promise((resolve) => setTimeout(resolve, 100));
      const pair = [...(await link.getStats()).values()].find(({ nominated }) => nominated);
      const filesBy = (ms) =>
        1 + performance.getEntriesByType('resource').filter((file) => file.responseEnd < ms).length;
      const [lobbyFiles, modeFiles] = [lobbyMs, modeMs].map(filesBy);
      return {
        lobbyMs,
        modeMs,
        lobbyFiles,
        modeFiles,
        roundTripMs: 1000 * pair.currentRoundTripTime,
      };
    },
  );
}

/** Gives a function that frees the CPU again. */
async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return () => devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}

async function timeJoins(browser, server, prepare?: typeof slowDown) {
  const host = await (await openContext(browser, server.url)).newPage();
  const code = await createRoom(host, 'pixel-battle');
  const joins = [];
  while (joins.length < JOINS) {
    const page = await (await openContext(browser, server.lanUrl)).newPage();
    await page.addInitScript(watchJoin);
    await page.waitForTimeout(WINDOW_START_MS);
    const speedUp = await prepare?.(page);
    await page.goto(`#/join/${code}`, { waitUntil: 'commit' });
    await page.waitForFunction(() => window.joined);
    joins.push(await page.evaluate(() => window.joined));
    // A slowed page keeps a core busy, which the next guest would pay for.
    await speedUp?.();
  }
  for (const context of browser.contexts()) await context.close();
  return joins;
}

function reportJoins(title: string, joins, medianMs?: number, slowestMs = medianMs) {
  const at = (name: string, percent: number) =>
    percentile(
      joins.map((join) => join[name]),
      percent,
    );
  const under = (ms?: number) => ms && { under: ms };
  console.log(title);
  report(`  Join link to lobby, median of ${JOINS}`, at('lobbyMs', 50), 'ms', under(medianMs));
  report('  Join link to lobby, slowest', at('lobbyMs', 100), 'ms', under(slowestMs));
  report('  The first guest, with only the host on this machine', joins[0].lobbyMs, 'ms');
  report("  Until the mode's screens are there too, median", at('modeMs', 50), 'ms');
  report('  Files fetched by the lobby, median', at('lobbyFiles', 50), '');
  report("  By the mode's screens, median", at('modeFiles', 50), '');
  report('  Round trip to the host, median', at('roundTripMs', 50), 'ms');
}

const asked = askedParts(['fast', 'slow', 'direct']);
await withApp(async (browser, server) => {
  if (asked.includes('fast')) reportJoins('At full speed', await timeJoins(browser, server), 1000);
  if (asked.includes('slow'))
    reportJoins('On a slow line and CPU', await timeJoins(browser, server, slowDown), 2500, 4000);
  if (!asked.includes('direct')) return;
  const bare = await serve('--no-socket-relay');
  const joins = await timeJoins(browser, bare, slowDown).finally(() => bare.stop());
  reportJoins('The same without a socket relay, as on a static host', joins);
});
