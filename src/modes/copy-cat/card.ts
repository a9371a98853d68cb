import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'copy-cat',
  version: 3,
  seats: { min: 2, max: 2 },
  publicStart: { min: 2, waitMs: 0 },
  alone: { bots: 1, firstSettings: { memoriseSeconds: 8, drawSeconds: 60 } },
  group: 'pixel',
  art: art(`
    O....O...... OO..OO...... OOOOOO...... OKOOKO...... OOIIOO...... .OOOO.......
    ......C....C ..Y...CC..CC ..Y.Y.CCCCCC ..YYYYCKCCKC ....Y.CCIICC .......CCCC.`),
};
