import type { ModeCard } from '../../../engine';
import { art } from '../../../pixels/art';

export const card: ModeCard = {
  id: 'wheels-ladder',
  version: 1,
  seats: { min: 1, max: 1 },
  group: 'duel',
  family: 'wheels',
  art: art(`
    ..Y..YY..Y.. ..YYYYYYYY.. ..ARAAAARA.. ............ ..N......N.. ..NOOOOOON..
    ..N......N.. ..NOOOOOON.. ..N......N.. ..NOOOOOON.. ..N......N.. ..N......N..`),
};
