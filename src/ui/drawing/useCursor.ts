import { useRef, useState } from 'preact/hooks';
import { cellAt, columnOf, isOnCanvas, rowOf, type Point } from '../../pixels/paint';
import type { Side } from '../../pixels/picture';
import type { Touch } from './useStroke';

const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAINT_KEYS = [' ', 'Enter'];
const ERASE_KEYS = ['Backspace', 'Delete'];

interface Cursor {
  /** Null until a key is used. */
  cell: number | null;
  hide(): void;
  handlers: {
    onKeyDown(event: KeyboardEvent): void;
    onKeyUp(event: KeyboardEvent): void;
    onBlur(): void;
  };
}

/** Painting by keyboard: arrows move, and a paint or erase key that is held draws along the way. */
export function useCursor(side: Side, onTouch: (touch: Touch) => void): Cursor {
  const [shown, setShown] = useState<number | null>(null);
  const cell = useRef(cellAt(side / 2 - 1, side / 2 - 1, side));
  const held = useRef<string | null>(null);

  const touch = (first: boolean): void => {
    const erase = ERASE_KEYS.includes(held.current ?? '');
    if (held.current) onTouch({ cells: [cell.current], first, erase });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) {
      const to: Point = [
        columnOf(cell.current, side) + step[0],
        rowOf(cell.current, side) + step[1],
      ];
      if (isOnCanvas(...to, side)) cell.current = cellAt(...to, side);
      touch(false);
    } else if ([...PAINT_KEYS, ...ERASE_KEYS].includes(event.key)) {
      held.current = event.key;
      touch(!event.repeat);
    } else return;
    event.preventDefault();
    setShown(cell.current);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === held.current) held.current = null;
  };
  const hide = (): void => {
    held.current = null;
    setShown(null);
  };
  return { cell: shown, hide, handlers: { onKeyDown, onKeyUp, onBlur: hide } };
}
