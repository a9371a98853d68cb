// What a device's screen gets to see of its session.
import { distinctStates } from './distinct';
import { drawInBothLanguages, scriptsLoaded } from './page';

/** Views that reach the devices within this time are drawn together. */
const BATCH_MS = 50;
const DRAWS_EVERY_VIEW = !!process.env.EVERY_VIEW;

/** The displays of one page. They share its language, so it is changed once for all of them. */
export class Displays {
  /** What has been drawn. */
  phases = new Set();
  endings = [];
  private all = [];
  private isDrawingSoon = false;

  constructor(
    private mode,
    private time,
  ) {}

  /** `isNeeded(state)` names states that the page must get although they are nothing new. */
  add(isNeeded = () => false) {
    const isDistinct = distinctStates(this.mode);
    const display = new Display(
      (state) => isDistinct(state) || isNeeded(state),
      () => this.drawSoon(),
    );
    this.all.push(display);
    return display;
  }

  /** Lets what is waiting be drawn. */
  settle = () => this.time.run(2 * BATCH_MS);

  private drawSoon() {
    if (!this.isDrawingSoon) this.time.after(BATCH_MS, () => this.draw());
    this.isDrawingSoon = true;
  }

  private draw() {
    this.isDrawingSoon = false;
    const known = this.phases.size + this.endings.length;
    for (let due; (due = this.all.filter(({ waiting }) => waiting.length > 0)).length > 0;) {
      for (const { match } of due.map((display) => display.showNext())) {
        if (match) this.phases.add(match.view.phase);
        if (match?.ending) this.endings.push(match.ending);
      }
      drawInBothLanguages();
    }
    // A new phase may load a part of its own.
    if (this.phases.size + this.endings.length > known) void scriptsLoaded();
  }
}

class Display {
  waiting = [];
  private isLive = false;
  private newest = {};
  private listeners = new Set();
  /** Once a view has been passed over, the clock of the one on show stands still. */
  private stoppedAt = null;

  constructor(
    private isDistinct,
    private drawSoon,
  ) {}

  /** The session as its screen gets it: with the distinct states only. */
  follow(session) {
    const offer = (state) => {
      const { room, match } = state;
      if (!room || (room === this.newest.room && match === this.newest.match)) return;
      this.newest = state;
      if (this.isDistinct(state) || this.isLive || DRAWS_EVERY_VIEW) this.showNewest();
      else this.stoppedAt ??= session.now();
    };
    const listeners = (this.listeners = new Set());
    this.waiting = [];
    session.subscribe((state) => listeners === this.listeners && offer(state));
    offer(session.state);
    const own = {
      now: () => this.stoppedAt ?? session.now(),
      subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    };
    return new Proxy(session, {
      get: (_, key) => own[key] ?? session[key]?.bind?.(session) ?? session[key],
    });
  }

  /** While somebody taps it, it shows every state. */
  setLive(isLive) {
    this.isLive = isLive;
    if (isLive && this.stoppedAt !== null) this.showNewest();
  }

  private showNewest() {
    this.stoppedAt = null;
    this.waiting.push(this.newest);
    this.drawSoon();
  }

  showNext() {
    const state = this.waiting.shift();
    for (const listener of this.listeners) listener(state);
    return state;
  }
}
