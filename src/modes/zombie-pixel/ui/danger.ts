import type { SeatId } from '../../../engine';
import { stepsBetween } from '../arena';
import { isStill } from '../pace';
import type { ArenaView, Figure } from '../state';

const SAFE_STEPS = 5;

export const ownFigure = (view: ArenaView, me: SeatId | null): Figure | undefined =>
  view.figures.find(({ seat }) => seat === me);

/** From 0 to 1, which is a survivor with a zombie next to them. */
export function dangerIn(view: ArenaView, me: SeatId | null): number {
  const own = ownFigure(view, me);
  if (own?.role !== 'survivor') return 0;
  const steps = view.figures
    .filter((figure) => figure.role === 'zombie' && !isStill(figure))
    .map((zombie) => stepsBetween(own, zombie));
  return (SAFE_STEPS - Math.max(1, Math.min(SAFE_STEPS, ...steps))) / (SAFE_STEPS - 1);
}
