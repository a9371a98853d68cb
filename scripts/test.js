// node scripts/test.js [--full]          everything; --full adds tests/full and the tests marked @long
// node scripts/test.js --check           all that needs no browser and no build
// node scripts/test.js --browser ARGS…   tests/browser alone; ARGS go to Playwright
// node scripts/test.js --full ARGS…      tests/full alone, likewise
import { existsSync } from 'node:fs';
import { findChromium, findFirefox, findHeadlessShell, findMiniBrowser } from './browsers.js';
import { build } from './build.js';
import { installPackages, installSystemPackage, need } from './install.js';
import { inPrivateNetwork } from './private-network.js';
import { fail, findProgram, IS_WINDOWS, run, runAhead, runAside, tool } from './shell.js';
import { trialInstall } from './trial-install.js';

const [mode, ...rest] = process.argv.slice(2);
if (![undefined, '--check', '--full', '--browser'].includes(mode)) {
  fail('To run some tests only: npx vitest run NAME, or npm run test:browser -- NAME');
}

function browserTests(...args) {
  return runAhead(inPrivateNetwork(tool('playwright', 'test', ...args)));
}

function needWebKit() {
  need(findMiniBrowser, 'webkit2gtk-driver');
  need(() => findProgram('Xvfb'), 'xvfb');
  // Drawing without a GPU, and Web Audio. Neither has a program by which to find it.
  for (const name of ['libgl1-mesa-dri', 'gstreamer1.0-plugins-good']) {
    need(() => !findProgram('dpkg') || run(['dpkg', '-s', name], { stdio: 'ignore' }), name);
  }
}

function prepareBrowserTests() {
  need(findChromium, 'chromium', 'npx playwright install --with-deps chromium');
  if (!findHeadlessShell()) installSystemPackage('chromium-headless-shell');
  if (mode !== '--full') return;
  need(findFirefox, 'firefox-esr');
  if (!IS_WINDOWS) need(() => findProgram('turnserver'), 'coturn');
  if (process.platform === 'linux') {
    need(() => findProgram('nft') || existsSync('/usr/sbin/nft'), 'nftables');
    needWebKit();
  }
  process.env.TRIAL_INSTALLS = trialInstall();
}

const unitTests = () => runAside('unit and simulation tests', tool('vitest', 'run'));

async function staticChecks(options) {
  const checks = {
    format: tool('prettier', '--check', '--log-level', 'warn', '.'),
    lint: tool('eslint', '--cache', '--cache-location', '.cache/eslint', '.'),
    types: tool('tsc'),
    'service worker types': tool('tsc', '-p', 'sw'),
  };
  const results = Object.entries(checks).map(([name, check]) => runAside(name, check, options));
  return (await Promise.all(results)).every(Boolean);
}

installPackages();
await import('./messages.js');
if (mode === '--check') {
  const results = await Promise.all([staticChecks(), unitTests()]);
  process.exit(results.every(Boolean) ? 0 : 1);
}

build();

if (mode === '--browser' || rest.length > 0) {
  prepareBrowserTests();
  process.exit((await browserTests(`--project=${mode.slice(2)}`, ...rest)) ? 0 : 1);
}

// These have no time limits, so they can make do with the moments in which the tests wait.
const checking = staticChecks({ givesWay: true });
// On a new machine the browsers are installed meanwhile, which is mostly waiting.
const unitTesting = unitTests();
prepareBrowserTests();
const results = {
  'unit and simulation tests': await unitTesting,
  'browser tests': await browserTests(
    ...(mode ? [] : ['--project=browser', '--grep-invert=@long']),
  ),
  'format, lint or types': await checking,
};
const failed = Object.keys(results).filter((name) => !results[name]);
if (failed.length > 0) fail(`\nFailed: ${failed.join('; ')}.`);
console.log('\nAll checks passed.');
