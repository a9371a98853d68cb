// How a bot adds a line to a shared picture, and tells what others' lines belong to.
import type { BotContext, BotLevel } from '../../engine';
import { columnOf, mirrorOf, neighboursOf, rowOf } from '../../pixels/paint';
import { LARGE_SIDE as SIDE, toCells } from '../../pixels/picture';
import { areaOf, enlarged } from '../../pixels/sketch';
import { WORDS, type DrawableWord } from '../../pixels/words';
import { BLANK, cellsIn, inkFor, type PaintAction, type Turns } from '../turns';
import { bestBy } from './looking';

/** A word's sprite, facing one way. */
export interface Shape extends DrawableWord {
  /** How well each cell suits it: best on its outline or that of a detail, and not at all outside. */
  fits: number[];
}

const CELLS = Array.from(BLANK, (_, cell) => cell);
const INSIDE = 0.4;
/** A colour is a detail beside one that has this many times its area. */
const DETAIL_RATIO = 3;
/** A line's next cell suits the shape and is near the last. Chance moves the choice by up to `TREMOR`. */
const PULL = { shape: 6, last: 2 };
const TREMOR: Record<BotLevel, number> = { easy: 4, normal: 3, hard: 2 };

function fitsOf(sprite: string): number[] {
  const cells = toCells(enlarged(sprite, SIDE));
  const areas = new Map([...new Set(cells)].map((colour) => [colour, areaOf(colour, cells)]));
  return cells.map((colour, cell) => {
    const around = neighboursOf(cell, SIDE).map((next) => cells[next]!);
    const isBeyond = (other: number): boolean =>
      !other || areas.get(other)! > DETAIL_RATIO * areas.get(colour)!;
    return colour && (around.length < 4 || around.some(isBeyond) ? 1 : INSIDE);
  });
}

export const SHAPES: readonly Shape[] = WORDS.flatMap((word) => {
  if (!word.sprite) return [];
  const fits = fitsOf(word.sprite.picture);
  const mirrored = CELLS.map((cell) => fits[mirrorOf(cell, SIDE)]!);
  return [
    { ...word, fits },
    { ...word, fits: mirrored },
  ];
});

/** From 0 to 1. */
export const fitOf = (cells: number[], { fits }: Shape): number =>
  cells.reduce((sum, cell) => sum + fits[cell]!, 0) / (cells.length || 1);

const distance = (a: number, b: number): number =>
  Math.hypot(columnOf(a, SIDE) - columnOf(b, SIDE), rowOf(a, SIDE) - rowOf(b, SIDE));

/** A whole turn, cell by cell: a line along the shape's outline, always with all the ink. */
export function trace(
  { fits }: Shape,
  view: Turns,
  { level, random }: BotContext<unknown>,
): PaintAction[] {
  const taken = cellsIn(view.strokes);
  const cells: number[] = [];
  const appeal = (cell: number): number =>
    PULL.shape * fits[cell]! -
    PULL.last * distance(cell, cells.at(-1) ?? cell) +
    random.next() * TREMOR[level];
  while (cells.length < inkFor(view)) {
    const free = CELLS.filter((cell) => !taken.includes(cell) && !cells.includes(cell));
    cells.push(bestBy(free, appeal)!);
  }
  return cells.map((_, at) => ({
    type: 'paint',
    cells: cells.slice(0, at + 1),
    isDone: at + 1 === cells.length,
  }));
}
