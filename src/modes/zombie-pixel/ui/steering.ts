import { pressesControl, takeKey } from '../../../ui';
import { directionOf, type Cell } from '../arena';

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
/** By position, so that WASD keeps its shape on any keyboard layout. */
// prettier-ignore
const KEYS: Record<string, Cell> = {
  ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN,
  KeyA: LEFT, KeyD: RIGHT, KeyW: UP, KeyS: DOWN,
};
/** The D-pad's buttons in the standard gamepad mapping. */
const PAD_BUTTONS: [number, Cell][] = [
  [12, UP],
  [13, DOWN],
  [14, LEFT],
  [15, RIGHT],
];
const BURST_KEYS = ['Space', 'ShiftLeft', 'ShiftRight'];
/** The lowest face button and the right shoulder. */
const PAD_BURST_BUTTONS = [0, 5];
const STICK_DEAD_ZONE = 0.4;
/** A tap made during a step is kept for the next one, but no longer than the slowest step. */
const TAP_KEPT_MS = 500;

function combined(ways: Cell[]): number | null {
  const sum = (axis: 'x' | 'y'): number =>
    Math.sign(ways.reduce((total, way) => total + way[axis], 0));
  return directionOf(sum('x'), sum('y'));
}

function gamepadDirection(): number | null {
  // Missing on plain http in some browsers.
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad) continue;
    const [x = 0, y = 0] = pad.axes;
    const pressed = PAD_BUTTONS.filter(([button]) => pad.buttons[button]?.pressed);
    const direction =
      Math.hypot(x, y) > STICK_DEAD_ZONE
        ? directionOf(x, y)
        : combined(pressed.map(([, way]) => way));
    if (direction !== null) return direction;
  }
  return null;
}

const isPadBursting = (): boolean =>
  (navigator.getGamepads?.() ?? []).some((pad) =>
    PAD_BURST_BUTTONS.some((button) => pad?.buttons[button]?.pressed),
  );

/** Joins keyboard, touch and gamepad into where the player wants to go, and whether in a burst. */
export class Steering {
  private readonly keys = new Set<string>();
  private pointed: number | null = null;
  private pad: number | null = null;
  private tap: { direction: number; at: number } | null = null;
  private heading: number | null = null;
  private burstAskedAt = -Infinity;

  constructor(private readonly hasBursts: boolean) {}

  /** Listens to the keyboard until the returned function is called. */
  listen(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', (event) => this.press(event), { signal });
    addEventListener('keyup', (event) => this.keys.delete(event.code), { signal });
    addEventListener('blur', () => this.release(), { signal });
    return () => listening.abort();
  }

  /** The joystick's or a swipe's direction, which holds until the next call. */
  point(direction: number | null): void {
    if (direction !== this.pointed) this.keepTap(direction);
    this.pointed = direction;
  }

  /** Call on every frame, since a gamepad has no events. */
  direction(): number | null {
    const pad = gamepadDirection();
    if (pad !== null && this.pad === null) this.keepTap(pad);
    this.pad = pad;
    const tapped =
      this.tap && performance.now() - this.tap.at < TAP_KEPT_MS ? this.tap.direction : null;
    const direction = this.keyed() ?? pad ?? this.pointed ?? tapped;
    this.heading = direction ?? this.heading;
    return direction;
  }

  askForBurst(): void {
    this.burstAskedAt = performance.now();
  }

  /** The way of a burst that was asked for just now. Whoever stands still bursts the way they last went. */
  burstDirection(): number | null {
    const isAsked = performance.now() - this.burstAskedAt < TAP_KEPT_MS || isPadBursting();
    return isAsked ? this.heading : null;
  }

  moved(isBurst: boolean): void {
    this.tap = null;
    if (isBurst) this.burstAskedAt = -Infinity;
  }

  private keyed(): number | null {
    return combined(Array.from(this.keys, (code) => KEYS[code]!));
  }

  private keepTap(direction: number | null): void {
    if (direction !== null) this.tap = { direction, at: performance.now() };
  }

  private press(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest?.('input, textarea, select, dialog')) return;
    if (this.hasBursts && BURST_KEYS.includes(event.code) && !pressesControl(event)) {
      // Shift may be the start of Shift+Tab, which needs the focus where it is.
      if (event.key !== 'Shift') takeKey(event);
      this.askForBurst();
    }
    if (!KEYS[event.code]) return;
    takeKey(event);
    this.pointed = null;
    this.keys.add(event.code);
    if (!event.repeat) this.keepTap(this.keyed());
  }

  private release(): void {
    this.keys.clear();
    this.pointed = null;
  }
}
