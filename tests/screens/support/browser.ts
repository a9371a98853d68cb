// Puts the page's clocks and dice on the simulator's, and fills in what happy-dom lacks.
import { Random } from '../../../src/engine';
import { checkText, noteFault } from './faults';

const EPOCH = new Date(2026, 5, 15, 12).getTime();
const DAY_MS = 86_400_000;
/** A canvas costs as much here as in a browser, so it gets few frames. */
const FRAME_MS = 500;
/** Screens look at the clock up to 40 times a second. This is odd, to meet each stage of an animation in turn. */
const POLL_MS = 370;
const BOX = { width: 360, height: 360 };

/** What the present test runs on. */
export const machine = {
  time: null,
  days: 0,
  random: Random.from(0),
  platform: null,
  follow: null,
};

/** Turns the calendar, so that words fall due and a daily run is over. */
export const passDays = (days) => (machine.days += days);

function after(delayMs, run) {
  return machine.time?.after(delayMs, () => {
    try {
      run();
    } catch (error) {
      noteFault(error);
    }
  });
}

/** A timer's handle is the function that cancels it. */
const cancel = (handle) => handle?.();

function every(run, delayMs) {
  let cancelNext;
  const wait = () => (cancelNext = after(Math.max(delayMs, POLL_MS), () => (wait(), run())));
  wait();
  return () => cancelNext();
}

const now = () => machine.time?.now() ?? 0;
const nothing = () => {};

class SilentPort extends EventTarget {
  postMessage = nothing;
  close = nothing;
}

/** Draws nothing, but reads what is written with it. */
const newPen = (canvas) =>
  new Proxy(
    {
      canvas,
      fillText: (text) => checkText(text, 'a canvas'),
      measureText: (text) => ({ width: 8 * text.length }),
      createImageData: (width, height) => ({ data: new Uint8ClampedArray(4 * width * height) }),
      getTransform: () => ({ a: 1, e: 0, f: 0 }),
      createRadialGradient: () => ({ addColorStop: nothing }),
    },
    { get: (pen, key) => pen[key] ?? nothing },
  );

Object.assign(globalThis, {
  setTimeout: (run, delayMs = 0, ...args) => after(delayMs, () => run(...args)),
  setInterval: every,
  requestAnimationFrame: (run) => after(FRAME_MS, () => run(now())),
  clearTimeout: cancel,
  clearInterval: cancel,
  cancelAnimationFrame: cancel,
  Date: class extends Date {
    static now = () => EPOCH + machine.days * DAY_MS + now();
    constructor(...args) {
      super(...(args.length > 0 ? args : [EPOCH + machine.days * DAY_MS + now()]));
    }
  },
  BroadcastChannel: SilentPort,
  MessageChannel: class {
    port1 = new SilentPort();
    port2 = new SilentPort();
  },
  ResizeObserver: class {
    constructor(private onResize) {}
    observe = () => (this.disconnect = after(0, () => this.onResize([])));
    disconnect = nothing;
  },
  speechSynthesis: {
    getVoices: () => ['en-GB', 'es-ES'].map((lang) => ({ lang, name: lang, localService: true })),
    speak: ({ text }) => checkText(text, 'speech'),
    cancel: nothing,
  },
  SpeechSynthesisUtterance: class {
    constructor(public text) {}
  },
});

performance.now = now;
Math.random = () => machine.random.next();
crypto.getRandomValues = (array) => array.fill(0).map(() => machine.random.int(0, 2 ** 31));
// `Boundary` and others catch what is thrown, and say so only here.
console.error = (...parts) => noteFault(parts.find((part) => part?.stack) ?? parts.join(' '));
addEventListener('error', ({ error }) => noteFault(error));

Object.assign(HTMLCanvasElement.prototype, {
  getContext() {
    return newPen(this);
  },
  toBlob: (take) => take(new Blob()),
});
Object.assign(Element.prototype, {
  animate: () => ({ cancel: nothing }),
  getBoundingClientRect: () => new DOMRect(0, 0, BOX.width, BOX.height),
});
Object.defineProperties(HTMLElement.prototype, {
  clientWidth: { get: () => BOX.width },
  clientHeight: { get: () => BOX.height },
});
// A download would navigate.
HTMLAnchorElement.prototype.click = nothing;
document.fonts = { load: async () => [] };
