// From opening a join link to standing in the lobby, each time on a device with empty caches.
import { openContext } from '../browser/support/device';
import { createRoom } from '../browser/support/room';
import { withApp } from './browser';
import { percentile, report } from './report';

const JOINS = 10;
/** A new window keeps both cores busy for a while. A guest's browser is running already. */
const WINDOW_START_MS = 2000;

/** Runs in the page, whose clock starts with the navigation. */
function watchLobby() {
  window.lobbyAt = new Promise((resolve) => {
    new MutationObserver(() => {
      if (!document.querySelector('main[data-phase="lobby"][data-role="guest"]')) return;
      requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

await withApp(async (browser, server) => {
  const code = await createRoom(
    await (await openContext(browser, server.url)).newPage(),
    'zombie-pixel',
  );
  const times = [];
  for (let join = 0; join < JOINS; join++) {
    const page = await (await openContext(browser, server.lanUrl)).newPage();
    await page.addInitScript(watchLobby);
    await page.waitForTimeout(WINDOW_START_MS);
    await page.goto(`#/join/${code}`, { waitUntil: 'commit' });
    await page.waitForFunction(() => window.lobbyAt);
    times.push(await page.evaluate(() => window.lobbyAt));
  }
  report(`Join link to lobby, median of ${JOINS}`, percentile(times, 50), 'ms', { under: 1000 });
  report('Join link to lobby, slowest', Math.max(...times), 'ms', { under: 1000 });
});
