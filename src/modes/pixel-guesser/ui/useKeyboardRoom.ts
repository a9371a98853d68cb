import { useLayoutEffect, useState } from 'preact/hooks';

/** Less than any keyboard, and more than a browser's bars. */
const KEYBOARD_FROM_PX = 120;

export type KeyboardRoom = { top: number; height: number };

/**
 * The part of the page that an on-screen keyboard leaves visible, or null without one. Phones lay
 * the keyboard over the page and scroll it, so only the visual viewport tells.
 */
export function useKeyboardRoom(): KeyboardRoom | null {
  const [room, setRoom] = useState<KeyboardRoom | null>(null);
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = (): void => {
      const covered = document.documentElement.clientHeight - viewport.height * viewport.scale;
      setRoom(
        covered > KEYBOARD_FROM_PX ? { top: viewport.offsetTop, height: viewport.height } : null,
      );
    };
    const events = ['resize', 'scroll'];
    for (const event of events) viewport.addEventListener(event, measure);
    measure();
    return () => events.forEach((event) => viewport.removeEventListener(event, measure));
  }, []);
  return room;
}
