import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, findProgram, npm, ROOT, run } from './shell.js';

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

function isComplete() {
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional, devOptional }]) =>
      existsSync(join(ROOT, path, 'package.json'))
        ? path === '' || readJson(path, 'package.json').version === version
        : optional || devOptional,
  );
}

/** A linked node_modules belongs to someone else, and is left alone like a complete one. */
export function installPackages() {
  const isLinked = lstatSync(join(ROOT, 'node_modules'), {
    throwIfNoEntry: false,
  })?.isSymbolicLink();
  if (isLinked || isComplete()) return;
  console.log('Installing packages…');
  if (!npm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']))
    fail('npm ci failed; see above.');
}

let hasPackageLists = false;

/** Installs a Debian package where that takes no password. True if it did. */
export function installSystemPackage(name) {
  if (!findProgram('apt-get')) return false;
  const sudo = process.getuid() === 0 ? [] : ['sudo', '-n'];
  if (!run([...sudo, 'true'], { stdio: 'ignore' })) return false;
  console.log(`Installing ${name} with apt-get…`);
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  const quiet = { stdio: ['ignore', 'ignore', 'inherit'] };
  hasPackageLists ||= run([...apt, 'update'], quiet);
  return run([...apt, 'install', '-y', '--no-install-recommends', name], quiet);
}

/** Makes sure that `find` finds a program, or ends with the one command that would install it. */
export function need(find, systemPackage, otherwise) {
  if (find() || (installSystemPackage(systemPackage) && find())) return;
  const command = otherwise ?? (findProgram('apt-get') && `sudo apt-get install ${systemPackage}`);
  const how = command ? `:\n  ${command}` : '.';
  fail(`The tests need ${systemPackage}. Install it, then try again${how}`);
}
