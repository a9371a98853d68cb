// Builds the app into dist/ and the command into dist-server/, unless they are up to date.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run, tool } from './shell.js';

const TARGETS = {
  app: {
    output: 'dist/index.html',
    inputs: [
      'src',
      'sw',
      'public',
      'scripts',
      'index.html',
      'manifest.webmanifest',
      'postcss.config.js',
      'vite.config.ts',
    ],
    args: [],
  },
  server: {
    output: 'dist-server/main.js',
    inputs: ['src/server', 'vite.server.config.ts'],
    args: ['--config', 'vite.server.config.ts'],
  },
};

function fingerprint(paths, hash = createHash('sha256')) {
  for (const path of paths.filter(existsSync)) {
    const stats = statSync(path);
    hash.update(`${path} ${stats.size} ${stats.mtimeMs}`);
    const children = stats.isDirectory() ? readdirSync(path) : [];
    fingerprint(
      children.map((name) => join(path, name)),
      hash,
    );
  }
  return hash;
}

export function build(names = Object.keys(TARGETS)) {
  for (const name of names) {
    const { output, inputs, args } = TARGETS[name];
    const paths = [output, 'package.json', 'package-lock.json', ...inputs];
    const state = () => fingerprint(paths.map((path) => join(ROOT, path))).digest('hex');
    const stamp = join(ROOT, '.cache', `built-${name}`);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) continue;
    console.log(`Building the ${name}…`);
    const env = { ...process.env, NODE_ENV: 'production' };
    if (!run(tool('vite', 'build', '--logLevel', 'warn', ...args), { env }))
      fail('The build failed.');
    mkdirSync(join(ROOT, '.cache'), { recursive: true });
    writeFileSync(stamp, state());
  }
}
