import type { ModeCard } from '../../engine';
import { art } from '../../pixels/art';

/** Raise it when the cup's own state, views or actions change shape. */
const VERSION = 1;
/** A cup's version holds its own in the thousands, and its duel's below them. */
export const DUEL_VERSIONS = 1000;

const TROPHY = art(`
  ..YYYYYYYY.. YYYWYYYYYAYY Y.YWYYYYYA.Y Y.YWYYYYYA.Y .YYYYYYYYAY. ...YYYYYA...
  ....YYYA.... .....YA..... .....YA..... ...YYYYAA... ..NNNNNNNN.. ..NNYYYYNN..`);

/** The card of a knockout tournament in a game for two. */
export const cupCard = ({ id, version, group, partySettings }: ModeCard): ModeCard => ({
  id: `${id}-cup`,
  cupOf: id,
  family: id,
  version: VERSION * DUEL_VERSIONS + version,
  seats: { min: 3, max: 32 },
  partySettings,
  needsOwnDevices: true,
  group,
  art: TROPHY,
});
