// Runs a TypeScript entry in Node. Bundling first keeps Vite's imports (`?raw`) working and lets
// benchmarks measure plain code instead of a module loader.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [entry] = process.argv.splice(2, 1);
mkdirSync('.cache', { recursive: true });
const outDir = mkdtempSync(resolve('.cache/run-'));
process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  build: {
    ssr: entry,
    outDir,
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'entry.js' } },
  },
});
await import(pathToFileURL(join(outDir, 'entry.js')).href);
