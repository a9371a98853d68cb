// From opening a join link to standing in the lobby, on an open network and on strict ones.
import { percentile, report, reportMachine } from './report';
import { timesOf } from './test-times';

const RUNS = Number(process.env.RUNS ?? 5);

reportMachine();
for (const [name, seconds] of timesOf(RUNS, '--project=full', '--grep=a first visit gets in')) {
  report(`With ${name}, median of ${RUNS}`, percentile(seconds, 50), 's');
  report('  slowest', percentile(seconds, 100), 's', { atMost: 3 });
}
