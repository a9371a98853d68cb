import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'pixel-survivor',
  version: 2,
  seats: { min: 1, max: 1 },
  group: 'pixel',
  art: art(`
    .W...RRR.... .W..RRR..... .W..SSSS.... .W.SSSSSS... .W.SKCKCS... .W.SSSSSS...
    AAA.EEEE.AAA .NSBBBBBBARA .N.BBAABBARA ...BBBBBB.A. ...EE..EE... ..SSS..SSS..`),
};
