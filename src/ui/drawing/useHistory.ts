import { useState } from 'preact/hooks';
import type { Picture } from '../../pixels/picture';
import { changeDraft, readDraft } from './drafts';

const MOST_STEPS = 200;

export interface History {
  /** Shows `next`, as a new step or as part of the last one. */
  change(next: Picture, isNewStep: boolean): void;
  /** Undefined when there is nothing to undo or redo. */
  undo?(): void;
  redo?(): void;
}

export function useHistory(
  picture: Picture,
  onChange: (picture: Picture) => void,
  draft: string | undefined,
): History {
  const [steps] = useState(() => {
    const kept = readDraft(draft);
    const { past = [], future = [] } = kept?.picture === picture ? kept : {};
    return { past: [...past], future: [...future], present: picture };
  });
  steps.present = picture;

  const show = (next: Picture): void => onChange((steps.present = next));
  const keep = (): void => changeDraft(draft, { past: [...steps.past], future: [...steps.future] });
  const move = (from: Picture[], to: Picture[]) => (): void => {
    if (from.length === 0) return;
    to.push(steps.present);
    show(from.pop()!);
    keep();
  };
  return {
    change(next, isNewStep) {
      if (next === steps.present) return;
      if (isNewStep && steps.past.push(steps.present) > MOST_STEPS) steps.past.shift();
      steps.future.length = 0;
      show(next);
      if (isNewStep) keep();
    },
    undo: steps.past.length > 0 ? move(steps.past, steps.future) : undefined,
    redo: steps.future.length > 0 ? move(steps.future, steps.past) : undefined,
  };
}
