import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

/** The worked example of docs/adding-a-mode.md. It is not in the catalogue. */
export const card: ModeCard = {
  id: 'lone-number',
  version: 1,
  seats: { min: 2, max: 100 },
  group: 'duel',
  art: art('..Y.. .YY.. ..Y.. ..Y.. .YYY.'),
};
