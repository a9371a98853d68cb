import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'wheels',
  version: 2,
  seats: { min: 2, max: 2 },
  publicStart: { min: 2, waitMs: 20_000 },
  // The first game has tips to read.
  alone: { bots: 1, firstSettings: { pickSeconds: 300, spinSeconds: 300 }, teachesItself: true },
  group: 'duel',
  art: art(`
    ..Y..YY..Y..
    ..YY.YY.YY..
    ..YYYYYYYY..
    ..ARAAAARA..
    ............
    NNNNNNNNNNNN
    SSSSESSSESSS
    WWWWEWCWEEEE
    WOOWECBBEWNW
    WOOWEWBWEWNW
    SSSSESSSESSS
    NNNNNNNNNNNN`),
};
