import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'pixel-bluff',
  version: 2,
  seats: { min: 3, max: 12 },
  partySettings: { rounds: '1' },
  alone: { bots: 3, firstSettings: { rounds: '1' } },
  group: 'pixel',
  name: { en: 'Pixel Bluff', de: 'Pixel Bluff' },
  tagline: {
    en: 'Invent titles for odd pictures, and spot the true one.',
    de: 'Erfinde Titel für schräge Bilder und finde den echten.',
  },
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
