import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'punchline',
  version: 1,
  seats: { min: 3, max: 20 },
  alone: { bots: 3, firstSettings: { rounds: '1' } },
  group: 'pixel',
  art: art(`
    .WWWWWWWWWW.
    WWRWRWWRRRWW
    WWRRRWWRWRWW
    WWRWRWWRRRWW
    WWRWRWWRWRWW
    .WWWWWWWWWW.
    .WW..SS.....
    .W..SWSE....
    ....SSEE....
    .....AA.....
    .....EE.....
    ...EEEEEE...`),
};
