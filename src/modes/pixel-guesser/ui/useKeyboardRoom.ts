import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Less than any keyboard, and more than a browser's bars. */
const KEYBOARD_FROM_PX = 120;

/**
 * Confines an element to the part of its parent that an on-screen keyboard leaves visible. Phones
 * lay the keyboard over the page and scroll it, so only the visual viewport tells.
 */
export function useKeyboardRoom(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const { style, parentElement } = element.current!;
    const fit = (): void => {
      const covered = document.documentElement.clientHeight - viewport.height * viewport.scale;
      const parent = parentElement!.getBoundingClientRect();
      const visibleFrom = viewport.pageTop - (parent.top + scrollY);
      const top = Math.max(0, visibleFrom);
      const bottom = Math.min(parent.height, visibleFrom + viewport.height);
      style.top = covered > KEYBOARD_FROM_PX ? `${top}px` : '';
      style.height = covered > KEYBOARD_FROM_PX ? `${bottom - top}px` : '';
    };
    const events = ['resize', 'scroll'];
    for (const event of events) viewport.addEventListener(event, fit);
    fit();
    return () => events.forEach((event) => viewport.removeEventListener(event, fit));
  }, []);
  return element;
}
