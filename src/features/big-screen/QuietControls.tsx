import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoomProps } from '../../shell/visit/context';
import { t } from './messages';

const SHOWN_FOR_MS = 5000;
const SIGNS_OF_A_HAND = ['pointermove', 'pointerdown', 'keydown', 'wheel'] as const;

/** A screen reader's double tap has no width. */
const isFinger = ({ pointerType, width }: PointerEvent): boolean =>
  pointerType === 'touch' && width >= 1;

/**
 * Fades the big screen's controls while nobody is at it. They only turn transparent, so the keyboard
 * and screen readers reach them as ever.
 */
export function QuietControls({ context }: RoomProps): VNode {
  const [isQuiet, setQuiet] = useState(true);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isBlindTouch = false;
    const notePress = (event: PointerEvent): void => {
      const control = (event.target as Element).closest('.btn');
      isBlindTouch = isFinger(event) && !!control && getComputedStyle(control).opacity === '0';
    };
    // The touch that brings the controls back must not press one that it could not see.
    const ignoreBlindTouch = (event: MouseEvent): void => {
      if (isBlindTouch && event.detail > 0) event.stopPropagation();
      isBlindTouch = false;
    };
    const show = (): void => {
      setQuiet(false);
      clearTimeout(timer);
      timer = setTimeout(() => setQuiet(true), SHOWN_FOR_MS);
    };
    addEventListener('pointerdown', notePress, options);
    addEventListener('click', ignoreBlindTouch, options);
    for (const type of SIGNS_OF_A_HAND) addEventListener(type, show, { ...options, passive: true });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return (
    <p class="tv-quiet small" hidden={!isQuiet} aria-hidden>
      {context.isOwner && !context.match && t.moveForControls}
    </p>
  );
}
