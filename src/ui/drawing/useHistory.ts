import { useState } from 'preact/hooks';
import type { Picture } from '../../pixels/picture';

const MOST_STEPS = 200;

export interface History {
  /** Shows `next`, as a new step or as part of the last one. */
  change(next: Picture, isNewStep: boolean): void;
  /** Undefined when there is nothing to undo or redo. */
  undo?(): void;
  redo?(): void;
}

export function useHistory(picture: Picture, onChange: (picture: Picture) => void): History {
  const [steps] = useState({ past: [] as Picture[], future: [] as Picture[], present: picture });
  steps.present = picture;

  const show = (next: Picture): void => onChange((steps.present = next));
  const move = (from: Picture[], to: Picture[]) => (): void => {
    if (from.length === 0) return;
    to.push(steps.present);
    show(from.pop()!);
  };
  return {
    change(next, isNewStep) {
      if (next === steps.present) return;
      if (isNewStep && steps.past.push(steps.present) > MOST_STEPS) steps.past.shift();
      steps.future.length = 0;
      show(next);
    },
    undo: steps.past.length > 0 ? move(steps.past, steps.future) : undefined,
    redo: steps.future.length > 0 ? move(steps.future, steps.past) : undefined,
  };
}
