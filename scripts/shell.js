// What the scripts share. They run before anything is installed, so they use Node alone.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const IS_WINDOWS = process.platform === 'win32';

const TOOLS = {
  eslint: 'eslint/bin/eslint.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript/bin/tsc',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
};

/** The command line of an installed tool. */
export const tool = (name, ...args) => [
  process.execPath,
  join(ROOT, 'node_modules', TOOLS[name]),
  ...args,
];

/** Runs a command in view. True if it succeeded. */
export function run([command, ...args], options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** The same, while those that run aside go on being heard. */
export async function runAhead([command, ...args]) {
  const [status] = await once(spawn(command, args, { cwd: ROOT, stdio: 'inherit' }), 'close');
  return status === 0;
}

/** On Windows npm is a batch file. Only a shell runs that, and it splits paths at their spaces. */
export const npm = (args, cwd = ROOT) =>
  IS_WINDOWS
    ? run([`npm ${args.map((arg) => `"${arg}"`).join(' ')}`], { cwd, shell: true })
    : run(['npm', ...args], { cwd });

/** Runs a command beside others, and shows its output in one piece when it ends. */
export function runAside(name, [command, ...args], { givesWay = false } = {}) {
  const started = Date.now();
  const child = spawn(command, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  if (givesWay) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  process.on('exit', () => child.kill());
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  return new Promise((resolve) => {
    child.on('close', (status) => {
      process.stdout.write(Buffer.concat(output));
      const seconds = Math.round((Date.now() - started) / 1000);
      console.log(`${status === 0 ? 'ok    ' : 'FAILED'} ${name} (${seconds} s)`);
      resolve(status === 0);
    });
  });
}

export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  const files = names.map((name) => (IS_WINDOWS ? `${name}.exe` : name));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
