import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DIRECTIONS, directionOf, type Cell } from '../arena';
import { cooldownOf, isStill } from '../pace';
import type { ArenaView, Figure } from '../state';
import type { Steering } from './steering';
import { t } from './messages';

const SWIPE_PX = 16;
/** A touch shorter than this is a flick, and the player runs on after it. */
const FLICK_MS = 300;
/** As a share of the joystick's width. */
const DEAD_ZONE = 0.1;

type Handler = (event: PointerEvent) => void;
type DragHandlers = Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`, Handler>;

/** Follows one finger, the latest, also outside the element. */
function dragging(start: Handler, move: Handler, end: Handler): DragHandlers {
  let finger: number | null = null;
  const lift: Handler = (event) => {
    if (event.pointerId !== finger) return;
    finger = null;
    end(event);
  };
  return {
    onPointerDown(event) {
      finger = event.pointerId;
      (event.currentTarget as Element).setPointerCapture(finger);
      start(event);
    },
    onPointerMove: (event) => event.pointerId === finger && move(event),
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

/** A flick runs on until the next touch; a longer drag steers only while it lasts. */
export function swiping(steering: Steering): DragHandlers {
  let anchor: Cell = { x: 0, y: 0 };
  let startedAt = 0;
  return dragging(
    (event) => {
      anchor = { x: event.clientX, y: event.clientY };
      startedAt = event.timeStamp;
      steering.point(null);
    },
    ({ clientX: x, clientY: y }) => {
      if (Math.hypot(x - anchor.x, y - anchor.y) < SWIPE_PX) return;
      steering.point(directionOf(x - anchor.x, y - anchor.y));
      anchor = { x, y };
    },
    (event) => event.timeStamp - startedAt > FLICK_MS && steering.point(null),
  );
}

export function Joystick({ steering }: { steering: Steering }): VNode {
  const [direction, setDirection] = useState<number | null>(null);
  const handlers = useMemo(() => {
    const point = (next: number | null): void => {
      setDirection(next);
      steering.point(next);
    };
    const aim: Handler = (event) => {
      const box = (event.currentTarget as Element).getBoundingClientRect();
      const x = (event.clientX - box.left) / box.width - 0.5;
      const y = (event.clientY - box.top) / box.height - 0.5;
      point(Math.hypot(x, y) < DEAD_ZONE ? null : directionOf(x, y));
    };
    return dragging(aim, aim, () => point(null));
  }, [steering]);
  const { x, y } = direction === null ? { x: 0, y: 0 } : DIRECTIONS[direction]!;
  const reach = x && y ? 42 : 60;
  return (
    <div class="zombie-joystick" aria-hidden="true" {...handlers}>
      <div style={{ translate: `${x * reach}% ${y * reach}%` }} />
    </div>
  );
}

interface BurstButtonProps {
  view: ArenaView;
  own: Figure;
  steering: Steering;
}

/** Acts when touched, not when released. A ring around it fills as the burst comes back. */
export function BurstButton({ view, own, steering }: BurstButtonProps): VNode {
  const ticksLeft = Math.max(0, view.self!.burstAt - view.tick);
  const isReady = ticksLeft === 0 && view.phase === 'active' && !isStill(own);
  return (
    <button
      type="button"
      class="zombie-burst"
      data-repeats
      aria-disabled={!isReady}
      style={{ '--charge': `${Math.max(0, 1 - ticksLeft / cooldownOf(own, view.hordePace))}turn` }}
      onPointerDown={() => steering.askForBurst()}
      onClick={(event) => event.detail === 0 && steering.askForBurst()}
    >
      <b>{own.role === 'survivor' ? t.dash : t.lunge}</b>
      <span class="zombie-key-hint">{t.burstKey}</span>
    </button>
  );
}
