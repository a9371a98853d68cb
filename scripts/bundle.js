// Bundling keeps Vite's imports (`?raw`) working in Node, and lets benchmarks measure plain code
// instead of a module loader.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { messages } from './vite-messages.js';

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Runs a TypeScript entry, and gives what it exports. */
export async function importBundled(entry, plugins = []) {
  mkdirSync('.cache', { recursive: true });
  const outDir = mkdtempSync(resolve('.cache/run-'));
  folders.push(outDir);
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [messages(), ...plugins],
    build: {
      ssr: entry,
      outDir,
      target: 'node20',
      rolldownOptions: { output: { entryFileNames: 'entry.js' } },
    },
  });
  return import(pathToFileURL(join(outDir, 'entry.js')).href);
}
