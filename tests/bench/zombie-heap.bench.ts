// Ten rounds in one room. The heap holds the guests as well, so a leak at either end shows.
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { report, sum } from './report';
import { openFullRoom } from './zombie-room';

const ROUNDS = 10;
/** Until then the engine is still compiling. */
const WARM_ROUNDS = 3;
/** Keeping a single number for each tick of each guest would take a hundred times this. */
const NOISE_KB = 50;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function liveKb() {
  collect();
  collect();
  const data = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('code'));
  return (
    (sum(data.map((space) => space.space_used_size)) + process.memoryUsage().arrayBuffers) / 1000
  );
}

const room = await openFullRoom('heap');
const sizes = [];
for (let round = 1; round <= ROUNDS; round++) {
  await room.playRound();
  sizes.push(liveKb());
  report(`Heap after round ${round}`, sizes.at(-1), 'kB');
}
report(
  `Growth from round ${WARM_ROUNDS} to ${ROUNDS}`,
  sizes.at(-1) - sizes[WARM_ROUNDS - 1],
  'kB',
  { atMost: NOISE_KB },
);
