import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { playTones, type Note } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { FrameBudget } from '../frame-budget';
import { TICK_MS } from '../pace';
import { Prediction } from '../prediction';
import type { Action, ArenaView } from '../state';
import { ownFigure } from './danger';
import { wearerOf } from './people';
import { Painter, sideFor } from './painter';
import type { Steering } from './steering';
import { swiping } from './touch';
import { t } from './messages';

/** More pixels than this cost frames and add nothing to pixel art. */
const MAX_CANVAS_SIDE = 1250;
const RESTING_MS = 16;
const WHOOSH: Note[] = [{ hz: 260, toHz: 900, ms: 130, wave: 'triangle' }];

type BoardProps = ScreenProps<ArenaView, Action> & { steering: Steering };

/** Gives every art pixel the same whole number of canvas pixels, or half as many if `isCoarse`. */
function fit(canvas: HTMLCanvasElement, side: number, isCoarse: boolean): void {
  const wanted = Math.ceil((canvas.clientWidth * devicePixelRatio) / side);
  const scale = Math.max(1, Math.min(wanted, Math.floor(MAX_CANVAS_SIDE / side)));
  canvas.width = canvas.height = side * (isCoarse && scale > 2 ? Math.ceil(scale / 2) : scale);
}

/** Steers and predicts on every frame of the display, and draws, until the returned function is called. */
function run(
  canvas: HTMLCanvasElement,
  me: SeatId | null,
  latest: { current: BoardProps },
): () => void {
  const pen = canvas.getContext('2d', { alpha: false })!;
  let shown = latest.current.view;
  const painter = new Painter(shown, me, (seat) => wearerOf(shown, latest.current.player(seat)));
  const prediction = new Prediction();
  const budget = new FrameBudget();
  const painted = new MessageChannel();
  let isCoarse = false;

  function steer(time: number): void {
    const { view, steering, now, send } = latest.current;
    const own = ownFigure(view, me);
    if (!own) return;
    const direction = steering.direction();
    const burstDirection = steering.burstDirection();
    const burst = burstDirection !== null && prediction.burst(view, own, burstDirection, now());
    const move = burst || (direction !== null && prediction.step(view, own, direction, now()));
    if (burst) playTones(WHOOSH);
    if (move) {
      steering.moved(move === burst);
      void send(move).then((refusal) => refusal && prediction.refused(move));
    }
    const place = prediction.place(view, own);
    painter.placeOwn(place, time, prediction.stepMs);
    const cell = `${place.x},${place.y}`;
    if (canvas.dataset.predicted !== cell) canvas.dataset.predicted = cell;
  }

  function draw(time: number): void {
    const startedAt = performance.now();
    if (budget.isStrained && !isCoarse) {
      fit(canvas, sideFor(me), (isCoarse = true));
      // Around the board, each animation would ask for frames of its own.
      canvas.closest('.zombie-play')!.setAttribute('data-motion', 'reduced');
    }
    painter.draw(pen, time);
    // The browser paints after this function, and delivers the message after that.
    painted.port1.onmessage = () => budget.note(time, performance.now() - startedAt);
    painted.port2.postMessage(null);
  }

  function advance(time: number): void {
    if (budget.isStrained) timer = setTimeout(rest, RESTING_MS);
    else frame = requestAnimationFrame(advance);
    const { view } = latest.current;
    if (shown !== view) painter.show((shown = view), time);
    steer(time);
    draw(time);
  }

  /** Even a frame in which nothing is drawn costs a slow device, so it steers by a timer between them. */
  function rest(): void {
    const [{ view, now }, time] = [latest.current, performance.now()];
    // A phase ends on a tick, so the others can be counted back from there.
    if (budget.allows(time, (view.endsAt - now()) % TICK_MS, shown !== view)) {
      frame = requestAnimationFrame(advance);
    } else {
      timer = setTimeout(rest, RESTING_MS);
      steer(time);
    }
  }

  let frame = requestAnimationFrame(advance);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const resizing = new ResizeObserver(() => {
    fit(canvas, sideFor(me), isCoarse);
    painter.draw(pen, performance.now());
  });
  resizing.observe(canvas);
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    resizing.disconnect();
    painted.port1.close();
  };
}

export function Board(props: BoardProps): VNode {
  const { view, me, steering } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => run(canvas.current!, me, latest), [me]);
  const swipes = useMemo(() => swiping(steering), [steering]);
  const own = ownFigure(view, me);
  return (
    <canvas
      ref={canvas}
      class="zombie-board"
      role="img"
      aria-label={(own ? t.surroundings : t.wholeArena)[view.arena]}
      data-confirmed={own && `${own.x},${own.y}`}
      {...swipes}
    />
  );
}
