import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'pixel-impostor',
  version: 1,
  seats: { min: 3, max: 12 },
  partySettings: { rounds: '2' },
  alone: { bots: 3, firstSettings: { rounds: '2' } },
  group: 'pixel',
  art: art(`
    ...PPPPPP...
    ...PPPPPP...
    ...YYYYYY...
    .PPPPPPPPPP.
    ..WWWWWWWW..
    RRRRRRRRRRRR
    .RRWKRRWKRR.
    ..RRRWWRRR..
    ..WWWWWWKW..
    ..WWWKKKWW..
    ...WWWWWW...
    .PPPPRRPPPP.`),
};
