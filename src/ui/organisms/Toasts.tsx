import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tone } from '../atoms/Badge';
import './surfaces.css';

const MOST_SHOWN = 2;
const shown = signal<{ text: string; tone: Tone }[]>([]);

/** A short message that goes away by itself and never takes a tap. */
export function toast(text: string, tone: Tone = 'neutral'): void {
  const item = { text, tone };
  shown.value = [...shown.peek().filter((other) => other.text !== text), item].slice(-MOST_SHOWN);
  setTimeout(
    () => (shown.value = shown.value.filter((other) => other !== item)),
    2500 + 40 * text.length,
  );
}

export const clearToasts = (): void => void (shown.value = []);

/** The app renders this once. */
export function Toasts(): VNode {
  const list = useRef<HTMLDivElement>(null);
  // Only a popover that opens later can lie above an open dialog.
  useLayoutEffect(() => {
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [shown.value]);
  return (
    <div ref={list} class="toasts" popover="manual" aria-live="polite">
      {shown.value.map(({ text, tone }) => (
        <p key={text} class={`toast tone-${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
