import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

export const card: ModeCard = {
  id: 'pixel-battle',
  version: 4,
  seats: { min: 3, max: 100 },
  publicStart: { min: 5, waitMs: 30_000 },
  partySettings: { listWords: 0, prompts: 3 },
  alone: { bots: 4, firstSettings: { drawSeconds: 60, voteSeconds: 10 } },
  group: 'pixel',
  art: art(`
    RR...YY...CC
    RRR.YYYY.CCC
    .RRS.YY.SCC.
    ..SSA..ASS..
    ...AAAAAA...
    ....AAAN....
    ....AANN....
    ...AANNNN...
    ..AAN..NNN..
    .AAN....NNN.
    AAN......NNN
    AN........NN`),
};
