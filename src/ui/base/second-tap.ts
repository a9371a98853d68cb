// A second tap never does a second thing: not on the same control, nor on whatever has taken its place.

/** From one finger lifting to the next landing. Both phone systems take up to about 300 ms as a double tap. */
const SECOND_TAP_MS = 350;
/** A finger that hits a small control twice may land beside it; on a wide one it does not move far. */
const SLIP_PX = { besideControl: 16, onControl: 48 };
/** A canvas or a steering area is none of these, so nothing slows it. */
const CONTROLS = 'button, a, summary, label, dialog, [role="button"], [type="checkbox"]';

interface Tap {
  control: Element;
  box: DOMRect;
  x: number;
  y: number;
  liftedAt: number;
}

function tapOf({ target, clientX: x, clientY: y }: PointerEvent): Tap | null {
  const control = (target as Element).closest?.(CONTROLS);
  // A dialog counts because a tap on its backdrop closes it.
  if (!control || (control.matches('dialog') && control !== target)) return null;
  return { control, box: control.getBoundingClientRect(), x, y, liftedAt: -Infinity };
}

function follows(first: Tap, { target, timeStamp, clientX: x, clientY: y }: PointerEvent): boolean {
  const { control, box } = first;
  if (timeStamp - first.liftedAt > SECOND_TAP_MS) return false;
  if (control.closest('[data-repeats]')?.contains(target as Node)) return false;
  const isInBox = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return Math.hypot(x - first.x, y - first.y) <= SLIP_PX[isInBox ? 'onControl' : 'besideControl'];
}

/** Call once. Mark what is meant to be tapped in quick succession, or a box of such controls, with `data-repeats`. */
export function ignoreSecondTaps(): void {
  let first: Tap | null = null;
  let second: 'touch' | 'mouse' | null = null;
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    isIgnored: (event: WindowEventMap[Type]) => boolean,
  ): void => {
    const listener = (event: WindowEventMap[Type]): void => {
      if (!isIgnored(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, listener, { capture: true, passive: false });
  };

  on('pointerdown', (event) => {
    const kind = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    second = first && follows(first, event) ? kind : null;
    if (second !== 'touch') first = tapOf(event);
    return second === 'touch';
  });
  on('pointerup', ({ timeStamp }) => {
    if (first && second !== 'touch') first.liftedAt = timeStamp;
    return second === 'touch';
  });
  on('touchend', ({ cancelable }) => second === 'touch' && cancelable);
  // The system counts a mouse's clicks itself, and a key's click has a count of 0.
  on('click', ({ detail }) => (second === 'touch' ? detail > 0 : second === 'mouse' && detail > 1));
}
