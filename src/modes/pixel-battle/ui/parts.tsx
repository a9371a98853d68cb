import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Phrase } from '../../../engine';
import { classes } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import type { ScreenProps } from '../../../kit/screens';
import type { Action } from '../state';
import type { View, ViewOf } from '../view';

export type PhaseProps<Phase extends View['phase']> = ScreenProps<ViewOf<Phase>, Action>;

/** More characters than this are set in smaller type. */
const LONG_PROMPT = 50;

/** A written prompt may be a word that is being learned. */
export const faceOf = (prompt: Phrase): string | undefined =>
  'text' in prompt ? 'clear-type' : undefined;

interface PromptLineProps {
  label?: string;
  prompt: Phrase;
  large?: boolean;
}

export function PromptLine({ label, prompt, large }: PromptLineProps): VNode {
  const text = wordingOf(prompt);
  const isLong = text.length > LONG_PROMPT;
  return (
    <h2 class={classes('battle-prompt', large && 'battle-prompt-large', isLong && 'battle-long')}>
      {label && <span class="phase-label battle-label">{label} </span>}
      <bdi class={classes('battle-prompt-text', faceOf(prompt))}>{text}</bdi>
    </h2>
  );
}

interface TilesProps {
  count: number;
  /** A tile's width, in heights. */
  aspect?: number;
  class?: string;
  children: ComponentChildren;
}

/** The largest square of which `count` fit into the box. */
function tileSize(count: number, width: number, height: number): number {
  const sizes = Array.from({ length: count }, (_, index) =>
    Math.min(width / (index + 1), height / Math.ceil(count / (index + 1))),
  );
  return Math.floor(Math.max(0, ...sizes));
}

/** Lays its children out as large as its space allows. `--tile` is their height. */
export function Tiles({ count, aspect = 1, children, ...rest }: TilesProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(0);
  useLayoutEffect(() => {
    const box = element.current!;
    const measure = (): void =>
      setSize(tileSize(count, (box.clientWidth - 1) / aspect, box.clientHeight - 1));
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, [count]);
  return (
    <div
      ref={element}
      class={classes('battle-tiles', rest.class)}
      style={{ '--tile': `${size}px` }}
    >
      {children}
    </div>
  );
}
