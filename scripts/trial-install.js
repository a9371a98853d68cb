// Installs this project as a stranger would, for tests/full/install.spec.ts. That test cannot do
// it itself, since its private network has no registry.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, npm, ROOT } from './shell.js';

/** Gives a folder that holds the installations `tarball` and `git`, the latter of the last commit. */
export function trialInstall() {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-installs-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  if (!npm(['pack', '--silent', '--pack-destination', folder])) fail('npm pack failed.');
  const sources = {
    tarball: join(folder, readdirSync(folder)[0]),
    git: `git+${pathToFileURL(join(ROOT, '.git'))}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const cwd = join(folder, name);
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    console.log(`Installing ${source}…`);
    if (!npm(['install', '--no-audit', '--no-fund', source], cwd))
      fail(`Cannot install ${source}.`);
  }
  return folder;
}
