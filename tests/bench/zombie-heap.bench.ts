// Ten rounds in one room. The heap holds the guests as well, so a leak at either end shows.
import { json } from 'node:stream/consumers';
import { getHeapSnapshot, setFlagsFromString } from 'node:v8';
import { report } from './report';
import { openFullRoom } from './zombie-room';

const ROUNDS = 10;
/** Until then the engine is still compiling. */
const WARM_ROUNDS = 3;
/** Keeping a single number for each tick of each guest would take a hundred times this. */
const NOISE_KB = 50;

// V8 drops unused bytecode and gathers optimiser data when it likes. Either moves the heap by
// several times the limit, and could hide a leak as easily as feign one.
setFlagsFromString('--no-flush-bytecode');
const ENGINE_TYPES = ['code', 'hidden'];

/** Taking a snapshot collects garbage first. */
async function liveKb() {
  const { snapshot, nodes } = await json(getHeapSnapshot());
  const { node_fields: fields, node_types: values } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!ENGINE_TYPES.includes(values[type][nodes[at + type]])) bytes += nodes[at + size];
  }
  return bytes / 1000;
}

const room = await openFullRoom('heap');
const sizes = [];
for (let round = 1; round <= ROUNDS; round++) {
  await room.playRound();
  sizes.push(await liveKb());
  report(`Heap after round ${round}`, sizes.at(-1), 'kB');
}
report(
  `Growth from round ${WARM_ROUNDS} to ${ROUNDS}`,
  sizes.at(-1) - sizes[WARM_ROUNDS - 1],
  'kB',
  { atMost: NOISE_KB },
);
