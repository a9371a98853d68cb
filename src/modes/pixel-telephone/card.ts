import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'pixel-telephone',
  version: 3,
  seats: { min: 3, max: 20 },
  partySettings: { longestChain: 5 },
  alone: { bots: 4 },
  group: 'pixel',
  art: art(`
    ..RRRRRRRR..
    .RRIIRRRRRR.
    RRRR....RRRR
    RRR.S..S.RRR
    ....RRRR....
    ...RRWWRR..C
    ..RRWKKWRR.C
    ..RRWKKWRRC.
    .RRRRWWRRRRC
    .RRRRRRRRRR.
    .RRRRRRRRRR.
    ..E......E..`),
};
