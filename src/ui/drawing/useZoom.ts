import { useState } from 'preact/hooks';
import { columnOf, rowOf, type Point } from '../../pixels/paint';
import { LARGE_SIDE, SIDE } from '../../pixels/picture';

/** Shows 8×8 cells of the large canvas, each as big as on the small one. */
export interface Zoom {
  /** True while the next touch picks the place, and paints nothing. */
  choosing: boolean;
  /** The top left cell of the part that is shown; null for the whole canvas. */
  corner: Point | null;
  toggle(): void;
  leave(): void;
  centreOn(cell: number): void;
  shows(cell: number): boolean;
}

const pointOf = (cell: number): Point => [columnOf(cell, LARGE_SIDE), rowOf(cell, LARGE_SIDE)];
const startAround = (at: number): number => Math.max(0, Math.min(at - SIDE / 2, LARGE_SIDE - SIDE));

export function useZoom(): Zoom {
  const [state, setState] = useState<'whole' | 'choosing' | Point>('whole');
  const corner = typeof state === 'string' ? null : state;
  return {
    choosing: state === 'choosing',
    corner,
    toggle: () => setState(state === 'whole' ? 'choosing' : 'whole'),
    leave: () => setState('whole'),
    centreOn: (cell) => setState(pointOf(cell).map(startAround) as Point),
    shows: (cell) =>
      !corner ||
      pointOf(cell).every((at, axis) => at >= corner[axis]! && at < corner[axis]! + SIDE),
  };
}
