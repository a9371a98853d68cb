import type { ModeCard } from '../../../engine';
import { art } from '../../../pixels/art';

export const card: ModeCard = {
  id: 'wheels-ladder',
  version: 1,
  seats: { min: 1, max: 1 },
  group: 'duel',
  name: { en: 'Wheels Ladder', de: 'Wheels-Leiter' },
  tagline: { en: 'Outspin eight rivals, one by one', de: 'Besiege acht Gegner an den Walzen' },
  art: art(`
    ..Y..YY..Y.. ..YYYYYYYY.. ..ARAAAARA.. ............ ..N......N.. ..NOOOOOON..
    ..N......N.. ..NOOOOOON.. ..N......N.. ..NOOOOOON.. ..N......N.. ..N......N..`),
};
