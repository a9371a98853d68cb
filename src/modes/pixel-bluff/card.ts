import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'pixel-bluff',
  version: 3,
  seats: { min: 3, max: 12 },
  partySettings: { rounds: '1' },
  alone: { bots: 3, firstSettings: { rounds: '1' } },
  group: 'pixel',
  art: art(`
    AAAAAAAAAAAA
    APPPPPPPPPPA
    APNNNNPPPPPA
    ANNIIINPPPPA
    ANIIKIIPPPPA
    ANIIIIIIIIII
    APIIIIIPPPPA
    APIIRRIPPPPA
    APPIIIPPPPPA
    AAAAAAAAAAAA
    ............
    ...YYYYYY...`),
};
