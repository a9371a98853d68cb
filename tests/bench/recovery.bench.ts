// Runs the recovery tests one at a time, and reports how long each recovery took.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { report, reportMachine } from './report';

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
const folder = mkdtempSync(join(tmpdir(), 'recovery-'));
const file = join(folder, 'times');
const args = [
  'node_modules/@playwright/test/cli.js',
  'test',
  '--project=browser',
  '--workers=1',
  `--repeat-each=${RUNS}`,
  'recovery/',
];
execFileSync(process.execPath, args, {
  env: { ...process.env, RECOVERY_TIMES: file },
  stdio: ['ignore', 2, 2],
});

const worst = new Map();
for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
  const [name, ms] = JSON.parse(line);
  worst.set(name, Math.max(worst.get(name) ?? 0, ms / 1000));
}
rmSync(folder, { recursive: true });
for (const [name, seconds] of worst) {
  const atMost = TARGET_SECONDS[name];
  report(`${name}, slowest of ${RUNS}`, seconds, 's', atMost && { atMost });
}
