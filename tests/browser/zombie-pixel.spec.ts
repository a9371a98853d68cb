import { DIRECTIONS } from '../../src/modes/zombie-pixel/arena';
import { ARENAS } from '../../src/modes/zombie-pixel/arenas';
import {
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  joinRoom,
  setOffline,
  startMatch,
  test,
} from './support';

const ARROWS = [
  'Right',
  'Right+Down',
  'Down',
  'Left+Down',
  'Left',
  'Left+Up',
  'Up',
  'Right+Up',
].map((keys) => keys.split('+').map((key) => `Arrow${key}`));
const WASD = { 0: 'KeyD', 2: 'KeyS', 4: 'KeyA', 6: 'KeyW' };
const D_PAD = { 0: 15, 2: 13, 4: 14, 6: 12 };

/** Runs in the page. Every frame that it sends takes 150 to 200 ms, in order; `held` stops them. */
function slowLinks() {
  const { send } = RTCDataChannel.prototype;
  const queue = [];
  RTCDataChannel.prototype.send = function (frame) {
    queue.push({ channel: this, frame, at: performance.now() + 150 + Math.random() * 50 });
  };
  setInterval(() => {
    while (!window.held && queue[0]?.at <= performance.now()) {
      const { channel, frame } = queue.shift();
      if (channel.readyState === 'open') send.call(channel, frame);
    }
  }, 5);
}

const { graveyard } = ARENAS;
const board = (page) => page.locator('.zombie-board');

async function cellOf(page, kind = 'predicted') {
  const text = await page.evaluate(
    (kind) => document.querySelector('.zombie-board')?.dataset[kind],
    kind,
  );
  const [x, y] = text?.split(',').map(Number) ?? [];
  return text ? { x, y } : null;
}

const settled = (page) =>
  page.waitForFunction(() => {
    const { predicted, confirmed } = document.querySelector('.zombie-board').dataset;
    return predicted === confirmed;
  });

/** Of these directions, the one with the longest straight run that never meets `other`. */
function freeWay(from, other, directions) {
  const runOf = (direction) => {
    const path = [];
    for (
      let cell = graveyard.stepFrom(from, direction);
      cell;
      cell = graveyard.stepFrom(cell, direction)
    )
      path.push(cell);
    if (path.some(({ x, y }) => x === other.x && y === other.y)) return 0;
    const way = DIRECTIONS[direction];
    return path.filter(
      ({ x, y }, at) => x === from.x + way.x * (at + 1) && y === from.y + way.y * (at + 1),
    ).length;
  };
  return directions.toSorted((a, b) => runOf(b) - runOf(a))[0];
}

const setPad = (page, pad) =>
  page.evaluate((pad) => void (navigator.getGamepads = () => [null, pad]), pad);

/** Each control starts a run in a direction, and gives the way to stop it. */
function controlsOf(page, touch) {
  const finger = (type, ...touchPoints) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = async (selector, { x, y } = { x: 0, y: 0 }) => {
    const box = await page.locator(selector).boundingBox();
    return { x: box.x + box.width / 2 + 35 * x, y: box.y + box.height / 2 + 35 * y };
  };
  const hold = async (keys) => {
    for (const key of keys) await page.keyboard.down(key);
    return () => Promise.all(keys.map((key) => page.keyboard.up(key)));
  };
  const usePad = async (pad) => (await setPad(page, pad), () => setPad(page, null));
  const [straight, diagonal] = [
    [0, 2, 4, 6],
    [1, 3, 5, 7],
  ];
  return {
    arrows: [straight, (direction) => hold(ARROWS[direction])],
    wasd: [straight, (direction) => hold([WASD[direction]])],
    joystick: [
      diagonal,
      async (direction) => {
        await finger('touchStart', await at('.zombie-joystick', DIRECTIONS[direction]));
        return () => finger('touchEnd');
      },
    ],
    swipe: [
      diagonal,
      async (direction) => {
        const [from, to] = [
          await at('.zombie-board'),
          await at('.zombie-board', DIRECTIONS[direction]),
        ];
        await finger('touchStart', from);
        await finger('touchMove', to);
        await finger('touchEnd');
        return () => board(page).tap();
      },
    ],
    stick: [
      diagonal,
      (direction) =>
        usePad({
          axes: [DIRECTIONS[direction].x * 0.7, DIRECTIONS[direction].y * 0.7],
          buttons: [],
        }),
    ],
    dPad: [
      straight,
      (direction) => usePad({ axes: [0, 0], buttons: { [D_PAD[direction]]: { pressed: true } } }),
    ],
  };
}

/** Taps the keys that lead towards `target` until the round is over. */
async function walkInto(page, target) {
  for (let cell = await cellOf(page); cell; cell = await cellOf(page)) {
    const distance = (direction) => {
      const to = graveyard.stepFrom(cell, direction);
      return to ? Math.hypot(to.x - target.x, to.y - target.y) : Infinity;
    };
    const [best] = [...DIRECTIONS.keys()].sort((a, b) => distance(a) - distance(b));
    const isThere = cell.x === target.x && cell.y === target.y;
    if (!isThere) await page.keyboard.press(ARROWS[best].join('+'));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test('a guest on a slow link steers with every control, and the round ends in a bite', async ({
  openDevice,
}) => {
  const host = await openDevice({ name: 'W'.repeat(32) });
  const guest = await openDevice({ name: 'Gast', language: 'de', context: { hasTouch: true } });
  for (const page of [host, guest]) await page.addInitScript(slowLinks);
  await joinRoom(guest, await createRoom(host, 'zombie-pixel'));
  await changeSettings(host, { players: 2, roundSeconds: 300, resultsSeconds: 60 });
  await startMatch(host);
  await checkScreen(host, 'zombie-countdown');
  await expectPhase(guest, 'active');
  await checkScreen(guest, 'zombie-active-de');
  // Either of the two may be the zombie, which cannot move before it has risen.
  await expect(guest.locator('.zombie-news')).not.toContainText(/erwach/);
  const hostCell = await cellOf(host, 'confirmed');

  const controls = controlsOf(guest, await guest.context().newCDPSession(guest));
  for (const [name, [directions, start]] of Object.entries(controls)) {
    await test.step(name, async () => {
      const from = await cellOf(guest);
      const direction = freeWay(from, hostCell, directions);
      // The first step has to show while the host cannot know of it.
      await guest.evaluate(() => (window.held = true));
      const watch = await board(guest).evaluateHandle((canvas) => ({
        first: new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            observer.disconnect();
            window.held = false;
            resolve({ ...canvas.dataset });
          });
          observer.observe(canvas, { attributeFilter: ['data-predicted'] });
        }),
      }));
      const stop = await start(direction);
      const first = await watch.evaluate(({ first }) => first);
      await stop();
      const way = DIRECTIONS[direction];
      expect(first).toEqual({
        predicted: `${from.x + way.x},${from.y + way.y}`,
        confirmed: `${from.x},${from.y}`,
      });
      await settled(guest);
      expect(await cellOf(guest, 'confirmed')).not.toEqual(from);
    });
  }

  await walkInto(guest, hostCell);
  await expectPhase([host, guest], 'results');
  await expect(host.getByRole('heading', { name: 'Zombies win!' })).toBeVisible();
  await expect(guest.getByText('Letzter Mensch')).toBeVisible();
  await checkScreen(guest, 'zombie-results-de');
});

test('a big screen shows the whole arena, and how each friend is doing', async ({ openDevice }) => {
  const [host, tv] = [await openDevice({ name: 'Anna' }), await openDevice({ size: 'tv' })];
  await joinRoom(tv, await createRoom(host, 'zombie-pixel'), 'tv');
  await changeSettings(host, { countdownSeconds: 1, personFirst: true });
  await startMatch(host);
  await expect(tv.getByRole('img', { name: 'The whole graveyard' })).toBeVisible();
  await expect(tv.locator('.zombie-roster li')).toHaveText([/Anna.*First zombie/]);
  await checkScreen(tv, 'zombie-tv');
});

test('plays offline against 99 bots', async ({ openDevice }) => {
  const page = await openDevice();
  await createRoom(page, 'zombie-pixel');
  await changeSettings(page, { roundSeconds: 5, countdownSeconds: 1, resultsSeconds: 60 });
  await setOffline(page, true);
  await startMatch(page);
  await expectPhase(page, 'results');
  await expect(page.getByRole('heading', { name: 'Survivors win!' })).toBeVisible();
  await page.getByRole('button', { name: 'Ranking' }).click();
  await page.getByRole('button', { name: 'Show all 100' }).click();
  const names = page.locator('.podium, .ranking').locator('.player-name-text');
  await expect.poll(async () => new Set(await names.allTextContents()).size).toBe(100);
  await checkScreen(page, 'zombie-results-100');
});

test('Lantern Night is one tap away, and bursts by button and by key', async ({ openDevice }) => {
  const [page, other] = [
    await openDevice({ context: { hasTouch: true } }),
    await openDevice({ language: 'de' }),
  ];
  await joinRoom(other, await createRoom(page, 'zombie-pixel'));
  await expect(page.getByLabel('Arena')).toBeHidden();
  await changeSettings(page, { lanternNight: true, arena: 'graveyard', players: 2 });
  await changeSettings(page, { countdownSeconds: 1, roundSeconds: 300, resultsSeconds: 60 });
  await startMatch(page);
  await expectPhase([page, other], 'active');
  await checkScreen(other, 'zombie-night-de');

  const bursts = [
    [page, other, () => page.locator('.zombie-burst').tap()],
    [other, page, () => other.keyboard.press('Space')],
  ];
  for (const [device, foe, burst] of bursts) {
    const button = device.locator('.zombie-burst');
    await expect(button).toHaveAttribute('aria-disabled', 'false');
    const cells = /Dash|Sprint/.test(await button.innerText()) ? 3 : 2;
    const from = await cellOf(device);
    const direction = freeWay(from, await cellOf(foe), [0, 2, 4, 6]);
    const after = (steps) => {
      const { x, y } = graveyard.pathFrom(from, direction, steps).at(-1);
      return `${x},${y}`;
    };
    await device.keyboard.press(ARROWS[direction][0]);
    await expect(board(device)).toHaveAttribute('data-confirmed', after(1));
    await burst();
    await expect(board(device)).toHaveAttribute('data-confirmed', after(1 + cells));
  }
});
