// Runs every tests/bench/*.bench.ts, or those named, one after another.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.js';
import { installPackages } from './install.js';
import { inPrivateNetwork } from './private-network.js';
import { fail, ROOT, run } from './shell.js';

const nameOf = (path) => path.replace(/^.*[/\\]|\.bench\.ts$/g, '');
const known = readdirSync(join(ROOT, 'tests/bench'))
  .filter((file) => file.endsWith('.bench.ts'))
  .map(nameOf);
const asked = process.argv.slice(2).map(nameOf);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}`);

installPackages();
build();
const runner = inPrivateNetwork([process.execPath, 'scripts/run.js']);
const failed = (asked.length > 0 ? asked : known).filter((name) => {
  console.log(`\n# ${name}`);
  return !run([...runner, `tests/bench/${name}.bench.ts`]);
});
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
