// Playwright drives only its own build of WebKit. The system's one speaks WebDriver, which is JSON over HTTP.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { findMiniBrowser } from '../../../scripts/browsers.js';

/** The window cannot be narrower than this, so a phone's 390 px take page zoom. */
const WINDOW = { width: 448, height: 900 };
const ZOOM = 1.15;
const DOUBLE_TAP_MS = 400;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function end(child: ChildProcess) {
  if (child.exitCode !== null) return;
  process.kill(-child.pid);
  await once(child, 'exit');
}

export async function launchWebKit(baseUrl: string) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1000x1100x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
    detached: true,
  });
  const display = String(await once(screen.stdout, 'data')).trim();
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: 'x11', GDK_DPI_SCALE: `${ZOOM}` },
    detached: true,
  });
  let output = '';
  for (const stream of [driver.stdout, driver.stderr])
    stream.on('data', (text) => (output += text));
  const stop = () => end(driver).then(() => end(screen));

  let address = `http://127.0.0.1:${port}`;
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await expect(() => call('/status')).toPass({ timeout: 30_000 });
    const args = ['--automation'];
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary: findMiniBrowser(), args } };
    const { sessionId } = await call('/session', { capabilities: { alwaysMatch } });
    address += `/session/${sessionId}`;
    await call('/timeouts', { script: 120_000 });
    await call('/window/rect', WINDOW);
  } catch (error) {
    await stop();
    throw new Error(`WebKit did not start:\n${output}`, { cause: error });
  }

  /** Runs in the page, and does not count as a tap. */
  const evaluate = (work: string | ((...args) => unknown), ...args: unknown[]) =>
    call('/execute/sync', { script: `return (${work})(...arguments)`, args });

  /** Presses at the first point and lets go at the last. Points are in CSS pixels. */
  function drag(first: number[], ...rest: number[][]) {
    const move = ([x, y]) => ({
      type: 'pointerMove',
      x: Math.round(x * ZOOM),
      y: Math.round(y * ZOOM),
    });
    const actions = [
      move(first),
      { type: 'pointerDown', button: 0 },
      ...rest.map(move),
      { type: 'pointerUp', button: 0 },
    ];
    return call('/actions', { actions: [{ type: 'pointer', id: 'finger', actions }] });
  }

  /** Waits until `look` gives something in the page. */
  async function until(look: (...args) => unknown, ...args: unknown[]) {
    let found;
    const message = `${look}, given ${JSON.stringify(args)}`;
    await expect
      .poll(async () => (found = await evaluate(look, ...args)), { message, intervals: [100] })
      .toBeTruthy();
    return found;
  }

  let tappedAt = 0;
  return {
    evaluate,
    until,
    drag,
    async goto(path: string) {
      await call('/url', { url: new URL(path, baseUrl).href });
      await evaluate(watchErrors);
    },
    back: () => call('/back', {}),
    /** Taps the button or link with this text. */
    async tap(name: string) {
      // The app ignores the second half of a double tap.
      await sleep(Math.max(0, tappedAt + DOUBLE_TAP_MS - Date.now()));
      await drag(await until(centreOf, name));
      tappedAt = Date.now();
    },
    screenshot: async () => Buffer.from(await call('/screenshot'), 'base64'),
    /** Console errors and uncaught exceptions so far, a line each. */
    errors: () => evaluate(() => sessionStorage.errors ?? ''),
    close: () => call('', undefined, 'DELETE').finally(stop),
  };
}

/** Runs in the page, since WebDriver shows no console. The log outlasts the page. */
function watchErrors() {
  if (window.isWatched) return;
  window.isWatched = true;
  const note = (...parts) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${parts}\n`);
  console.error = note;
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note('Blocked', blockedURI));
}

/** Runs in the page. Nothing while the control is missing, covered or still on the move. */
async function centreOf(name: string) {
  const control = [...document.querySelectorAll('button:enabled, a')].find(
    ({ textContent, ariaLabel }) => (ariaLabel ?? textContent).trim() === name,
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const isStill = control.getBoundingClientRect().y === y;
  return isStill && control.contains(document.elementFromPoint(...centre)) ? centre : null;
}

export type WebKit = Awaited<ReturnType<typeof launchWebKit>>;
