import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { promptText, type Prompt } from '../../../pixels';
import { classes, say } from '../../../ui';
import type { ScreenProps } from '../../screens';
import type { Action } from '../state';
import type { View, ViewOf } from '../view';

export type PhaseProps<Phase extends View['phase']> = ScreenProps<ViewOf<Phase>, Action>;

interface PromptLineProps {
  label?: string;
  prompt: Prompt;
  large?: boolean;
}

export function PromptLine({ label, prompt, large }: PromptLineProps): VNode {
  return (
    <h2 class={classes('battle-prompt', large && 'battle-prompt-large')}>
      {label && <span class="battle-label">{label} </span>}
      <span class="battle-prompt-text">{say(promptText(prompt))}</span>
    </h2>
  );
}

interface TilesProps {
  count: number;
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

/** Lays its children out as squares, as large as its space allows. */
export function Tiles({ count, children, ...rest }: TilesProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(0);
  useLayoutEffect(() => {
    const box = element.current!;
    const measure = (): void => setSize(tileSize(count, box.clientWidth - 1, box.clientHeight - 1));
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
