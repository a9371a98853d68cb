// The checks that other tests rely on, each shown the fault that it is there to find.
import {
  changeSettings,
  createRoom,
  expect,
  expectPhase,
  findScreenFaults,
  holdingStill,
  joinRoom,
  main,
  setOffline,
  SHORT_MODE,
  SHORT_SETTINGS,
  SIZES,
  startMatch,
  takeErrors,
  test,
  type Page,
} from './support';

const LIST = '<ul><li>Ada</li><li>Ben</li></ul>';
const SQUEEZED = { height: '0', overflow: 'hidden' };

/** Runs in the page. The security policy allows no style attribute, only this way. */
function addSample({ html, style, forMs }) {
  const sample = document.querySelector('main').appendChild(document.createElement('div'));
  sample.innerHTML = html;
  Object.assign(sample.firstChild.style, style);
  if (forMs) setTimeout(() => sample.remove(), forMs);
  return sample;
}

async function faultsWith(page: Page, html: string, style: object, forMs?: number) {
  const sample = await page.evaluateHandle(addSample, { html, style, forMs });
  const faults = await findScreenFaults(page, 'sample');
  await sample.evaluate((element) => element.remove());
  return faults.join('\n');
}

test('a screen check finds a squeezed list, a broken address and faint text', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/lists' });
  await page.getByRole('heading', { name: 'Word lists' }).waitFor();
  expect(await faultsWith(page, LIST, SQUEEZED)).toMatch(/0 px high/);
  expect(await faultsWith(page, LIST, { ...SQUEEZED, height: '1.5em' })).toBe('');

  const narrow = { width: '20.5ch', overflowWrap: 'anywhere', fontFamily: 'monospace' };
  expect(await faultsWith(page, '<p>http://192.168.0.7:8080</p>', narrow)).toMatch(/inside 8080/);
  expect(await faultsWith(page, '<p>http://192.168.0.7<wbr>:8080</p>', narrow)).toBe('');

  const faint = { color: '#222', background: '#111', order: '-1' };
  expect(await faultsWith(page, '<p>Faint</p>', faint)).toMatch(/color-contrast/);
});

/** Runs in the page. `styles` gives each element's style by its id. */
function showSample({ html, styles }) {
  document.body.innerHTML = `<main><h1>Sample</h1>${html}</main>`;
  for (const [id, style] of Object.entries(styles))
    document.getElementById(id).style.cssText = style;
}

test('the tour finds what does not fit', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists' });
  await page.getByRole('heading', { name: 'Word lists' }).waitFor();
  const faultsOf = async (html: string, styles = {}, size = SIZES.phone) => {
    await page.evaluate(showSample, { html, styles });
    return (await findScreenFaults(page, 'sample', { fitsAt: [size] })).join('\n');
  };

  await test.step('clipped text', async () => {
    const title = '<p id="a">A moose on a trampoline</p>';
    const name = '<p id="a" data-shortens>Christopher Columbus</p>';
    const line = 'overflow: hidden; white-space: nowrap; text-overflow: ellipsis';
    expect(await faultsOf(title, { a: 'width: 4em; height: 2em; overflow: hidden' })).toMatch(
      /cut off/,
    );
    expect(await faultsOf(title, { a: `width: 6em; ${line}` })).toMatch(/cut off/);
    expect(await faultsOf(name, { a: `width: 2em; ${line}` })).toMatch(/cut off/);
    expect(await faultsOf(name, { a: `width: 6em; ${line}` })).toBe('');
    const mirrored = { a: `width: 6em; direction: rtl; ${line}` };
    expect(await faultsOf(title, mirrored)).toMatch(/cut off/);
    expect(await faultsOf(name, mirrored)).toBe('');
  });

  await test.step('only with large text', async () => {
    const word = '<p id="a">Punktestand</p>';
    const styles = { a: 'width: 110px; overflow: hidden' };
    expect(await faultsOf(word, styles, SIZES.largeText)).toMatch(/cut off/);
    expect(await faultsOf(word, styles)).toBe('');
  });

  await test.step('a covered control', async () => {
    const html = '<button class="btn">Go on</button><div id="a" class="notice"></div>';
    const over = 'position: fixed; inset: 0; margin: 0; pointer-events: none';
    expect(await faultsOf(html, { a: `${over}; background: navy` })).toMatch(/covers "Go on"/);
    expect(await faultsOf(html, { a: over })).toBe('');
  });

  await test.step('a big screen or a game that scrolls', async () => {
    const html = (frame) =>
      `<div class="${frame}"><p id="a" tabindex="0">1<br>2<br>3<br>4</p></div>`;
    const styles = { a: 'height: 3em; overflow: auto' };
    expect(await faultsOf(html('frame-tv'), styles, SIZES.tv)).toMatch(/would have to scroll/);
    expect(await faultsOf(html('phone'), styles)).toBe('');
    const game = html('match').replace('<p', '<p class="stage"');
    expect(await faultsOf(game, styles)).toMatch(/would have to scroll/);
  });

  await test.step('a small board', async () => {
    const board = (side) => `<div id="a"><canvas width="${side}" height="${side}"></canvas></div>`;
    expect(await faultsOf(board(159))).toMatch(/has 159 px/);
    expect(await faultsOf(board(200), { a: 'height: 100px; overflow: hidden' })).toMatch(
      /has 100 px/,
    );
    expect(await faultsOf(board(160))).toBe('');
  });
});

test('time stands still on every device, and goes on with no handover', async ({ openDevice }) => {
  const pages = [await openDevice(), await openDevice(), await openDevice()];
  const [host, ...guests] = pages;
  const code = await createRoom(host, SHORT_MODE);
  for (const guest of guests) await joinRoom(guest, code);
  await changeSettings(host, { ...SHORT_SETTINGS, countdownSeconds: 5 });
  await startMatch(host);
  await expectPhase(pages, 'countdown');

  await holdingStill(async () => {
    const brief = await faultsWith(guests[0], LIST, SQUEEZED, 1);
    expect(brief).toMatch(/0 px high/);
    // The hold is what is tested: longer than the phase, and than guests wait for a silent host.
    await host.waitForTimeout(8000);
    await expectPhase(pages, 'countdown');
  });
  await expectPhase(pages, 'results');
  await expect(main(host)).toHaveAttribute('data-role', 'host');
  for (const page of pages) await expect(page.locator('[data-banner]')).toHaveCount(0);
});

test.describe('with a broker of its own', () => {
  test.use({ serverOptions: { separateBroker: true } });

  test('a network error counts unless the test caused it', async ({ openDevice, server }) => {
    const page = await openDevice({ at: '#/' });
    const errorsFrom = async (address: string) => {
      const noted = page.context().waitForEvent('console');
      await page.evaluate((url) => void fetch(url).catch(() => {}), address);
      await noted;
      return takeErrors(page.context());
    };
    const { broker } = await (await page.request.get('config.json')).json();
    await server.stopBroker();
    expect(await errorsFrom(broker)).toEqual([]);

    await page.route('**/lost', (route) => route.abort());
    expect(await errorsFrom('lost')).toEqual([expect.stringContaining('net::ERR_FAILED')]);
    await setOffline(page, true);
    expect(await errorsFrom('lost')).toEqual([]);
  });
});
