import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'copy-cat-solo',
  version: 3,
  seats: { min: 1, max: 1 },
  group: 'pixel',
  family: 'copy-cat',
  art: art(`
    .........Y.. ........YYY. .C......CY.. .CC....CC... .CICCCCIC... .CCCCCCCC...
    .CWKCCWKC... .CKKCCKKC... WCCCIICCCW.. .CCWCCWCC..C ..CCWWCC...C ..CCCCCCCCC.`),
};
