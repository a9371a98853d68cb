import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'copycat-royale',
  version: 3,
  seats: { min: 3, max: 100 },
  publicStart: { min: 3, waitMs: 30_000 },
  alone: { bots: 6, firstSettings: { memoriseSeconds: 8, drawSeconds: 45 } },
  group: 'pixel',
  family: 'copy-cat',
  art: art(`
    ...Y.YY.Y... ...YYYYYY... .O.ARAABA.O. .OOAAAAAAOO. .OIOOOOOOIO. .OOOOOOOOOO.
    .OWKOOOOWKO. .OKKOOOOKKO. WOOOOIIOOOOW .OOOWOOWOOO. W.OOOWWOOO.W ...OOOOOO...`),
};
