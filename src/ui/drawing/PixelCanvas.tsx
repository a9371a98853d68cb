import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { columnOf, painted, rowOf } from '../../pixels/paint';
import { sideOf, type Picture, type Side } from '../../pixels/picture';
import { PixelArt } from '../atoms/PixelArt';
import { classes } from '../base/classes';
import { playTones } from '../base/sound';
import { useCursor } from './useCursor';
import { useStroke, type Touch } from './useStroke';
import { t } from './messages';
import './canvas.css';

/** A pentatonic scale, so that any stroke sounds like a tune. */
const ROW_PITCHES = [1319, 1175, 1047, 880, 784, 659, 587, 523];

const lines = (side: Side, line: (at: number) => string): string =>
  Array.from({ length: side - 1 }, (_, before) => line(before + 1)).join('');

/** In the art's own coordinates, so that the lines stay on the cells at any zoom. */
const Grid = ({ side }: { side: Side }): VNode => (
  <svg class="pixel-canvas-grid" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
    <path d={lines(side, (at) => `M${at} 0v${side}`)} />
    <path d={lines(side, (at) => `M0 ${at}h${side}`)} />
  </svg>
);

export interface PixelCanvasProps {
  picture: Picture;
  /** A palette index; 0 erases. */
  colour: number;
  /** `startsStroke` is true for the first change that a stroke makes. */
  onChange(picture: Picture, startsStroke: boolean): void;
  /** The cells that a touch changes. Left out, those it passes over. */
  reach?(touch: Touch, picture: Picture): number[];
  disabled?: boolean;
  /** Shows the colour patterns to everyone. */
  marked?: boolean;
  class?: string;
}

/** The bare drawing surface. Import this file itself to leave the editor out of a bundle. */
export function PixelCanvas(props: PixelCanvasProps): VNode {
  const { picture, colour, onChange, reach, disabled } = props;
  const side = sideOf(picture);
  const element = useRef<HTMLDivElement>(null);
  const hintId = useId();
  // Several touches can arrive between two renders, and each must build on the one before.
  const live = useRef({ picture, strokeHasInk: false });
  live.current.picture = picture;

  const paint = (touch: Touch): void => {
    const { current } = live;
    if (touch.first) current.strokeHasInk = false;
    const cells = reach?.(touch, current.picture) ?? touch.cells;
    const next = painted(current.picture, cells, touch.erase ? 0 : colour);
    if (disabled || next === current.picture) return;
    const startsStroke = !current.strokeHasInk;
    live.current = { picture: next, strokeHasInk: true };
    onChange(next, startsStroke);
    const hz = ROW_PITCHES[Math.floor((cells[0]! / next.length) * ROW_PITCHES.length)]!;
    playTones([{ hz, ms: 40, wave: 'triangle', volume: 0.7 }]);
  };
  const cursor = useCursor(side, paint);
  useStroke(element, side, (touch) => {
    if (touch.first) cursor.hide();
    paint(touch);
  });
  const { cell } = cursor;
  const colourName = (at: number): string => t.colourNames[parseInt(picture[at]!, 16)]!;
  return (
    <div
      ref={element}
      class={classes('pixel-canvas', props.class)}
      role="application"
      aria-label={t.canvas}
      aria-describedby={hintId}
      aria-disabled={disabled}
      tabIndex={0}
      data-picture={picture}
      {...cursor.handlers}
    >
      <PixelArt board marked={props.marked} art={picture} />
      <Grid side={side} />
      {cell !== null && (
        <i
          class="pixel-canvas-cursor"
          style={{
            '--cell': `${100 / side}%`,
            '--column': columnOf(cell, side),
            '--row': rowOf(cell, side),
          }}
        />
      )}
      <span id={hintId} hidden>
        {t.cursorKeys}
      </span>
      <span class="sr-only" aria-live="polite">
        {cell !== null &&
          `${t.at({ row: rowOf(cell, side) + 1, column: columnOf(cell, side) + 1 })}: ${colourName(cell)}`}
      </span>
    </div>
  );
}
