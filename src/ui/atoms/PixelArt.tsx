import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PALETTE } from '../../pixels/palette';
import { CELLS } from '../../pixels/picture';
import { classes } from '../base/classes';
import { patterns } from '../base/preferences';
import { patternInk, patternPath } from './patterns';
import './atoms.css';

export interface PixelArtProps {
  /** Hex digits, row by row: a Picture, the output of `art()`, or one digit for a swatch. */
  art: string;
  /** Without a label, the art is decoration. */
  label?: string;
  /** Any CSS width, or a number of rem. Left out, the art fills the width it is given. */
  size?: string | number;
  /**
   * Shows empty cells as a chequer, and colour patterns for those who want them. The default for
   * an 8×8 picture. Other art stands free, so a picture that may be 16×16 must ask for it.
   */
  board?: boolean;
  /** Shows the colour patterns to everyone, where a colour has a meaning. */
  marked?: boolean;
  class?: string;
}

/** One path for each fill, so a gallery of a hundred pictures stays light. */
function pathsOf(art: string, side: number, marked: boolean): [string, string][] {
  const fills = new Map<string, string>();
  const marks = new Map<string, string>();
  const add = (paths: Map<string, string>, fill: string, path: string): unknown =>
    paths.set(fill, (paths.get(fill) ?? '') + path);
  Array.from(art, (digit, index) => {
    const colour = parseInt(digit, 16);
    const [x, y] = [index % side, Math.floor(index / side)];
    if (!colour) return;
    add(fills, PALETTE[colour]!, `M${x} ${y}h1v1h-1z`);
    if (marked) add(marks, patternInk(colour), patternPath(colour, x, y));
  });
  return [...fills, ...marks];
}

/** Odd rows, then odd columns. Where they cross, the even-odd rule leaves a gap. */
function chequerOf(side: number): string {
  const odd = Array.from({ length: side >> 1 }, (_, at) => 2 * at + 1);
  const rows = odd.map((y) => `0,${y} ${side},${y} ${side},${y + 1} 0,${y + 1}`);
  const columns = odd.map((x) => `${x},0 ${x},${side} ${x + 1},${side} ${x + 1},0`);
  return ['0,0', ...rows, '0,0', ...columns].join(' ');
}

export function PixelArt(props: PixelArtProps): VNode {
  const { art, label, size, board = art.length === CELLS } = props;
  const side = Math.ceil(Math.sqrt(art.length));
  const marked = props.marked ?? (board && patterns.value);
  const paths = useMemo(() => pathsOf(art, side, marked), [art, marked]);
  return (
    <svg
      class={classes('pixel-art', board && 'pixel-board', props.class)}
      style={{ width: typeof size === 'number' ? `${size}rem` : size }}
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {board && <polygon points={chequerOf(side)} />}
      {paths.map(([fill, path]) => (
        <path key={fill} fill={fill} d={path} />
      ))}
    </svg>
  );
}
