import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'pixel-telephone',
  version: 2,
  seats: { min: 3, max: 20 },
  partySettings: { longestChain: 5 },
  alone: { bots: 4 },
  group: 'pixel',
  name: { en: 'Pixel Telephone', de: 'Pixel Telephone' },
  tagline: {
    en: 'Write, draw, pass it on. What is left of it?',
    de: 'Stille Post: schreiben, malen, weitergeben.',
  },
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
