import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellsBetween, type Point } from '../../pixels/paint';
import type { Side } from '../../pixels/picture';

export interface Touch {
  cells: number[];
  /** True for the first touch of a stroke. */
  first: boolean;
  erase: boolean;
}

/** The right mouse button and the back of a pen. */
const ERASING_BUTTONS = [2, 5];

/** Turns one pointer at a time into the cells it passes over. */
export function useStroke(
  canvas: RefObject<HTMLElement | null>,
  side: Side,
  onTouch: (touch: Touch) => void,
): void {
  const latest = useRef(onTouch);
  latest.current = onTouch;

  useLayoutEffect(() => {
    const element = canvas.current!;
    let stroke: { pointerId: number; at: Point; erase: boolean } | null = null;

    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [across, down] = [(clientX - left) / width, (clientY - top) / height];
      return [Math.floor(across * side), Math.floor(down * side)];
    };
    const start = (event: PointerEvent): void => {
      // A palm or a second finger is ignored, but a lost `pointerup` must not block the next stroke.
      const isPen = event.pointerType === 'pen';
      if (stroke && !event.isPrimary && !isPen) return;
      const erase = ERASING_BUTTONS.includes(event.button);
      if (event.button !== 0 && !erase) return;
      stroke = { pointerId: event.pointerId, at: pointOf(event), erase };
      latest.current({ cells: cellsBetween(stroke.at, stroke.at, side), first: true, erase });
    };
    const move = (event: PointerEvent): void => {
      if (stroke?.pointerId !== event.pointerId) return;
      if (event.buttons === 0 && event.pointerType === 'mouse') return end(event);
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const to of [...samples, event].map(pointOf)) {
        if (String(to) === String(stroke.at)) continue;
        latest.current({
          cells: cellsBetween(stroke.at, to, side),
          first: false,
          erase: stroke.erase,
        });
        stroke.at = to;
      }
    };
    const end = (event: PointerEvent): void => {
      if (stroke?.pointerId === event.pointerId) stroke = null;
    };
    const claim = (event: Event): void => event.preventDefault();

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    element.addEventListener('pointerdown', start, options);
    element.addEventListener('contextmenu', claim, options);
    // Safari's magnifier and Scribble take the gesture despite `touch-action: none`.
    element.addEventListener('touchstart', claim, options);
    // Listening on the window follows a stroke off the edge without relying on pointer capture.
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', end, options);
    window.addEventListener('pointercancel', end, options);
    return () => listening.abort();
  }, [side]);
}
