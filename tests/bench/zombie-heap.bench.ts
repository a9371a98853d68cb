// Ten rounds in one room. The heap holds the guests as well, so a leak at either end shows.
import { json } from 'node:stream/consumers';
import { getHeapSnapshot, setFlagsFromString } from 'node:v8';
import { liveKbIn, STEADY_HEAP } from './heap';
import { report } from './report';
import { openFullRoom } from './zombie-room';

const ROUNDS = 10;
/** Until then the engine is still compiling. */
const WARM_ROUNDS = 3;
/** Keeping a single number for each tick of each guest would take a hundred times this. */
const NOISE_KB = 50;

setFlagsFromString(STEADY_HEAP);

const room = await openFullRoom('heap');
const sizes = [];
for (let round = 1; round <= ROUNDS; round++) {
  await room.playRound();
  sizes.push(liveKbIn(await json(getHeapSnapshot())));
  report(`Heap after round ${round}`, sizes.at(-1), 'kB');
}
report(
  `Growth from round ${WARM_ROUNDS} to ${ROUNDS}`,
  sizes.at(-1) - sizes[WARM_ROUNDS - 1],
  'kB',
  { atMost: NOISE_KB },
);
