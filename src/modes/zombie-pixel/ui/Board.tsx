import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { faceOf, nameOf, playTones, type Note } from '../../../ui';
import type { Player, ScreenProps } from '../../screens';
import { Prediction } from '../prediction';
import type { Action, ArenaView } from '../state';
import { ownFigure } from './danger';
import { Scene, sideFor, type Wearer } from './scene';
import type { Steering } from './steering';
import { strings } from './strings';
import { swiping } from './touch';

/** More pixels than this cost frames and add nothing to pixel art. */
const MAX_CANVAS_SIDE = 1250;
const LABEL_LENGTH = 10;
const WHOOSH: Note[] = [{ hz: 260, toHz: 900, ms: 130, wave: 'triangle' }];

type BoardProps = ScreenProps<ArenaView, Action> & { steering: Steering };

/** People carry their names and wear their avatars; bots go without. */
function wearerOf(player: Player): Wearer | null {
  if (player.bot) return null;
  const letters = [...nameOf(player)];
  const shown =
    letters.length > LABEL_LENGTH ? [...letters.slice(0, LABEL_LENGTH - 1), '…'] : letters;
  return { label: shown.join(''), face: faceOf(player) };
}

/** Gives every art pixel the same whole number of canvas pixels. */
function fit(canvas: HTMLCanvasElement, side: number): void {
  const wanted = Math.ceil((canvas.clientWidth * devicePixelRatio) / side);
  canvas.width = canvas.height =
    side * Math.max(1, Math.min(wanted, Math.floor(MAX_CANVAS_SIDE / side)));
}

/** Steers, predicts and draws on every frame of the display, until the returned function is called. */
function run(
  canvas: HTMLCanvasElement,
  me: SeatId | null,
  latest: { current: BoardProps },
): () => void {
  const pen = canvas.getContext('2d', { alpha: false })!;
  let shown = latest.current.view;
  const scene = new Scene(shown, me, (seat) => wearerOf(latest.current.player(seat)));
  const prediction = new Prediction();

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
    scene.placeOwn(place, time, prediction.stepMs);
    const cell = `${place.x},${place.y}`;
    if (canvas.dataset.predicted !== cell) canvas.dataset.predicted = cell;
  }

  let frame = requestAnimationFrame(function draw(time) {
    frame = requestAnimationFrame(draw);
    if (shown !== latest.current.view) scene.show((shown = latest.current.view), time);
    steer(time);
    scene.draw(pen, time);
  });
  const resizing = new ResizeObserver(() => {
    fit(canvas, sideFor(me));
    scene.draw(pen, performance.now());
  });
  resizing.observe(canvas);
  return () => {
    cancelAnimationFrame(frame);
    resizing.disconnect();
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
      aria-label={(own ? strings().surroundings : strings().wholeArena)[view.arena]}
      data-confirmed={own && `${own.x},${own.y}`}
      {...swipes}
    />
  );
}
