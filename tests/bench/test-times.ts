import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs browser tests one at a time, and gives the seconds of each wait that they have `timed`. */
export function timesOf(runs: number, ...selection: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'times-'));
  const file = join(folder, 'times');
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--workers=1'];
  execFileSync(process.execPath, [...playwright, `--repeat-each=${runs}`, ...selection], {
    env: { ...process.env, RECOVERY_TIMES: file },
    stdio: ['ignore', 2, 2],
  });
  const times = new Map<string, number[]>();
  for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
    const [name, ms] = JSON.parse(line);
    times.set(name, [...(times.get(name) ?? []), ms / 1000]);
  }
  rmSync(folder, { recursive: true });
  return times;
}
