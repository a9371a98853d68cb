// Runs the recovery tests one at a time, and reports how long each recovery took.
import { report, reportMachine } from './report';
import { timesOf } from './test-times';

const RUNS = Number(process.env.RUNS ?? 3);
const TARGET_SECONDS = {
  'guest reloads': 3,
  'guest cut off, marked away': 6,
  'guest plugged in again': 3,
  'guest suspended, marked away': 6,
  'guest resumed': 3,
  'host reloads': 5,
  'host leaves': 3,
  'host crashes': 6,
  'its successor crashes too': 6,
  'host crashes with no broker': 6,
  'host cut off': 6,
  'second guest wakes after a break': 15,
  'host closes, all guests reload': 15,
  'host and holder close 0 ms apart': 15,
  'host and holder close 3500 ms apart': 15,
};

reportMachine();
for (const [name, seconds] of timesOf(RUNS, '--project=browser', 'recovery/')) {
  const atMost = TARGET_SECONDS[name];
  report(`${name}, slowest of ${RUNS}`, Math.max(...seconds), 's', atMost && { atMost });
}
