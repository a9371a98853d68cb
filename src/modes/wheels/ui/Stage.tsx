import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

type Size = [width: number, height: number];

/** The stage is magnified beyond its `ample` size, and shrinks only below its `least`. */
const SHAPES: Record<'wide' | 'tall', { least: Size; ample: Size }> = {
  wide: { least: [560, 300], ample: [680, 420] },
  tall: { least: [320, 440], ample: [360, 620] },
};

function fit([width, height]: Size): { shape: string; scale: number } {
  const shape = width > height * 1.15 ? 'wide' : 'tall';
  const times = (size: Size): number => Math.min(width / size[0], height / size[1]);
  const { least, ample } = SHAPES[shape];
  return { shape, scale: Math.max(times(ample), Math.min(1, times(least))) };
}

/** The sheet of paper. Everything on it is laid out in its own pixels, then scaled to fill the box. */
export function Stage({ children }: { children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(SHAPES.tall.ample);
  useLayoutEffect(() => {
    const element = frame.current!;
    const measure = (): void => setRoom([element.clientWidth || 1, element.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const { shape, scale } = fit(room);
  const size = `${100 / scale}%`;
  return (
    <div ref={frame} class="wheels">
      <div
        class={`wheels-stage wheels-${shape}`}
        style={{ width: size, height: size, transform: `scale(${scale})` }}
      >
        {children}
      </div>
    </div>
  );
}
