import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const WIDE = { width: 480, height: 320 };
const LOG_WIDTH = { min: 150, max: 260 };
const TALL = { width: 360, height: 580, maxHeight: 760 };

/** Whichever arrangement comes out larger. What room is left goes to the log. */
function fit(
  width: number,
  height: number,
): { shape: string; scale: number; width: number; height: number } {
  const wide = Math.min(width / (WIDE.width + LOG_WIDTH.min), height / WIDE.height);
  const tall = Math.min(width / TALL.width, height / TALL.height);
  return wide > tall
    ? {
        shape: 'wide',
        scale: wide,
        width: Math.min(width / wide, WIDE.width + LOG_WIDTH.max),
        height: WIDE.height,
      }
    : {
        shape: 'tall',
        scale: tall,
        width: TALL.width,
        height: Math.min(height / tall, TALL.maxHeight),
      };
}

/** The sheet of paper. Everything on it is laid out in its own pixels, then scaled to fit. */
export function Stage({ children }: { children: ComponentChildren }): VNode {
  const desk = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<[number, number]>([TALL.width, TALL.height]);
  useLayoutEffect(() => {
    const element = desk.current!;
    const measure = (): void => setRoom([element.clientWidth || 1, element.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const { shape, scale, width, height } = fit(...room);
  return (
    <div ref={desk} class="wheels">
      <div
        class={`wheels-stage wheels-${shape}`}
        style={{
          width: `${width}px`,
          height: `${height}px`,
          transform: `translate(-50%, -50%) scale(${scale})`,
        }}
      >
        {children}
      </div>
    </div>
  );
}
