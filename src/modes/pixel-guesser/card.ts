import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'pixel-guesser',
  version: 4,
  seats: { min: 2, max: 20 },
  publicStart: { min: 2, waitMs: 10_000 },
  alone: { bots: 3, firstSettings: { drawSeconds: 60 } },
  needsOwnDevices: true,
  group: 'pixel',
  art: art(`
    .WWWWWWWWWW.
    WWWWPPPPWWWW
    WWWPPWWPPWWW
    WWWWWWWPPWWW
    WWWWWPPPWWWW
    WWWWWPPWWWWW
    WWWWWWWWWWWW
    WWWWWPPWWWWW
    .WWWWWWWWWW.
    ..WWW.......
    ..WW..C.C.C.
    ..W.........`),
};
