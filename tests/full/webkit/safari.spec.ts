// What Safari's engine does unlike Chromium.
import { expect } from '../../browser/support';
import type { WebKit } from './driver';
import { checkScreen, hurry, phaseOf, startWithBots, test } from './fixture';

const BLANK_SPOT = [2, 300];

/** The brightness of an element's pixels on the screen, row by row. */
async function pixelsOf(webkit: WebKit, selector: string): Promise<number[][]> {
  const png = (await webkit.screenshot()).toString('base64');
  async function crop(png, selector) {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const zoom = image.width / visualViewport.width;
    const box = document.querySelector(selector).getBoundingClientRect();
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((px) =>
      Math.round(px * zoom),
    );
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    pen.drawImage(image, -x, -y);
    return Array.from({ length: height }, (_, row) => {
      const { data } = pen.getImageData(0, row, width, 1);
      return Array.from(
        { length: width },
        (_, at) => data[4 * at] + data[4 * at + 1] + data[4 * at + 2],
      );
    });
  }
  return webkit.evaluate(crop, png, selector);
}

/** Runs in the page. Gives 'works' if the database takes a write, and never answers if it is locked. */
const writeToStorage = () =>
  new Promise((resolve) => {
    indexedDB.open('pixel-parlor').onsuccess = ({ target: { result } }) => {
      const transaction = result.transaction('records', 'readwrite');
      transaction.objectStore('records').delete('nothing');
      transaction.oncomplete = () => resolve('works');
      result.close();
    };
    setTimeout(resolve, 30_000, 'locked');
  });

for (const moment of ['at rest', 'in mid-write']) {
  test(`a host who leaves ${moment} does not lock the next page out of storage`, async ({
    webkit,
  }) => {
    await startWithBots(webkit, 'pixel-battle', 3);
    // WebKit keeps no page in its cache that happens to be loading something. Back then reloads the game.
    let wasCached = false;
    for (let tries = 0; tries < 4 && !wasCached; tries++) {
      await webkit.until(
        () => document.querySelector('.pixel-canvas') && document.fonts.status === 'loaded',
      );
      await webkit.evaluate((isBusy) => {
        window.wasHere = true;
        if (!isBusy) return void location.assign('./?next');
        // The app's next write stays open until the page goes.
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...args) {
          IDBObjectStore.prototype.put = put;
          const spin = () => {
            try {
              this.get('nothing').onsuccess = spin;
            } catch {
              // The app has aborted the transaction, as it should.
            }
          };
          put.apply(this, args);
          spin();
          location.assign('./?next');
          return new Promise(() => {});
        };
      }, moment === 'in mid-write');
      await webkit.until(() => location.search === '?next' && document.querySelector('main'));
      expect(await webkit.evaluate(writeToStorage)).toBe('works');

      await webkit.back();
      wasCached = Boolean(await webkit.evaluate(() => window.wasHere));
    }
    expect(wasCached, 'kept in the cache').toBe(true);
    await webkit.until(() => document.querySelector('.pixel-canvas'));
    expect(await webkit.evaluate(() => document.querySelector('[data-banner=saving]'))).toBeNull();
  });
}

test('who arrives by link gets the wake lock at the first tap, and gives it back', async ({
  webkit,
}) => {
  await webkit.evaluate(() => {
    window.answers = [];
    const { request } = WakeLock.prototype;
    WakeLock.prototype.request = function (type) {
      const asked = request.call(this, type);
      asked.then(
        (lock) => window.answers.push(lock),
        () => window.answers.push(null),
      );
      return asked;
    };
    location.hash = '#/new/wheels';
  });
  const held = () =>
    webkit.evaluate(() => window.answers.filter((lock) => lock && !lock.released).length);
  await webkit.until(() => window.answers.length);
  expect(await held()).toBe(0);
  await webkit.drag(BLANK_SPOT);
  await expect.poll(held).toBe(1);
  await webkit.goto('#/');
  await expect.poll(held).toBe(0);
});

test('a tap unlocks sound, and tones do not pile up while it is suspended', async ({ webkit }) => {
  await webkit.evaluate(() => {
    window.tones = [];
    window.AudioContext = new Proxy(AudioContext, {
      construct: (Real) => (window.audio = new Real()),
    });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      // Music is rendered ahead, in contexts that are never heard.
      if (this.context === window.audio) window.tones.push(this.context.state);
      start.call(this, at);
    };
  });
  await webkit.drag(BLANK_SPOT);
  await webkit.until(() => window.audio?.state === 'running');

  // As during a phone call, when nothing can resume it.
  await webkit.evaluate(() => {
    window.audio.resume = async () => {};
    return window.audio.suspend();
  });
  await startWithBots(webkit, 'pixel-battle', 3);
  await webkit.until(() => document.querySelector('.pixel-canvas'));
  expect(await webkit.evaluate(() => window.tones)).toEqual([]);

  await webkit.evaluate(() => delete window.audio.resume);
  await webkit.drag([100, 300]);
  await webkit.until(() => window.audio.state === 'running');
  await webkit.drag([200, 300]);
  expect(new Set(await webkit.evaluate(() => window.tones))).toEqual(new Set(['running']));
});

test('the grid and the chequer stay on the cells at 115% zoom', async ({ webkit }) => {
  await startWithBots(webkit, 'pixel-battle', 3);
  await webkit.until(() => document.querySelector('.pixel-canvas'));
  await checkScreen(webkit, 'grid');
  const pixels = await pixelsOf(webkit, '.pixel-canvas');
  const cell = pixels.length / 8;
  const middle = Math.round(cell / 2);
  for (const line of [pixels[middle], pixels.map((row) => row[middle])]) {
    const edges = [...line.keys()].filter((at) => at > 0 && line[at] !== line[at - 1]);
    expect(new Set(edges.map((at) => Math.round(at / cell))).size).toBeGreaterThanOrEqual(7);
    // A line is one pixel wide, and its place is rounded.
    const astray = edges.filter((at) => Math.abs(at - Math.round(at / cell) * cell) > 1.5);
    expect(astray).toEqual([]);
  }
});

test('a crown in Wheels shows one number at 115% zoom', async ({ webkit }) => {
  await hurry(webkit);
  await startWithBots(webkit, 'wheels', 2);
  const counter = '.wheels-crown + .wheels-rolling';
  await expect.poll(() => phaseOf(webkit), { timeout: 120_000 }).toBe('spinning');
  await checkScreen(webkit, 'crown');
  await webkit.evaluate((counter) => {
    Object.assign(document.querySelector(counter).style, { background: '#000', color: '#fff' });
  }, counter);
  const rows = await pixelsOf(webkit, counter);
  const ink = rows.map((row) => (Math.max(...row) > 500 ? '#' : ' ')).join('');
  expect(ink).toMatch(/^ +#+ +$/);
});
