import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'zombie-pixel',
  version: 2,
  seats: { min: 1, max: 100 },
  publicStart: { min: 1, waitMs: 20_000 },
  partySettings: { lanternNight: true, players: 12 },
  alone: { bots: 49, firstSettings: { players: 50, roundSeconds: 30 } },
  needsOwnDevices: true,
  group: 'pixel',
  variants: {
    classic: { settings: { lanternNight: false } },
    'lantern-night': {
      settings: { lanternNight: true },
      art: art(`
        .....SS..... ....S..S.... ....EEEE.... ...EEEEEE... Y..EAYYAE..Y ...EYYYYE...
        YY.EYWWYE.YY ...EYWWYE... Y..EAOOAE..Y ...EEEEEE... ..EEEEEEEE.. ............`),
    },
  },
  art: art(`
    ...DDIIP....
    ..DGGIIIGD..
    ..GGGGGGGG..
    ..GWWGGYYG..
    ..GWKGGYRG..
    ..GGGGGGGG..
    ..GKWKWKGG..
    G..GGGGGG..G
    GGPPPPPPPPGG
    ...PPGPPP...
    ...NN..NN...
    ...GG..NNN..`),
};
