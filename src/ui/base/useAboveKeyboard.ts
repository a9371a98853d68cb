import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Less than any keyboard, and more than a browser's bars. */
const KEYBOARD_FROM_PX = 120;

/**
 * Confines an element to the part of its place that an on-screen keyboard leaves visible. Phones
 * lay the keyboard over the page and scroll it, so only the visual viewport tells.
 */
export function useAboveKeyboard(): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const box = element.current!;
    const fit = (): void => {
      box.style.top = box.style.height = '';
      const covered = document.documentElement.clientHeight - viewport.height * viewport.scale;
      if (covered < KEYBOARD_FROM_PX) return;
      const whole = box.getBoundingClientRect();
      const visibleFrom = viewport.pageTop - (whole.top + scrollY);
      const top = Math.max(0, visibleFrom);
      box.style.top = `${top}px`;
      box.style.height = `${Math.min(whole.height, visibleFrom + viewport.height) - top}px`;
    };
    const events = ['resize', 'scroll'];
    for (const event of events) viewport.addEventListener(event, fit);
    fit();
    return () => events.forEach((event) => viewport.removeEventListener(event, fit));
  }, []);
  return element;
}
