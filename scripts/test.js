// node scripts/test.js [--full]          everything; --full adds tests/full and the tests marked @long
// node scripts/test.js --check           all that needs no browser and no build
// node scripts/test.js --browser ARGS…   tests/browser alone; ARGS go to Playwright
// node scripts/test.js --full ARGS…      tests/full alone, likewise
import { findChromium, findFirefox, findHeadlessShell, findMiniBrowser } from './browsers.js';
import { build } from './build.js';
import { installPackages, installSystemPackage, need } from './install.js';
import { inPrivateNetwork } from './private-network.js';
import { fail, findProgram, run, runAside, tool } from './shell.js';
import { trialInstall } from './trial-install.js';

const [mode, ...rest] = process.argv.slice(2);
if (![undefined, '--check', '--full', '--browser'].includes(mode)) {
  fail('To run some tests only: npx vitest run NAME, or npm run test:browser -- NAME');
}

function browserTests(...args) {
  return run(inPrivateNetwork(tool('playwright', 'test', ...args)));
}

function needWebKit() {
  need(findMiniBrowser, 'webkit2gtk-driver');
  need(() => findProgram('Xvfb'), 'xvfb');
  // Drawing without a GPU, and Web Audio. Neither has a program by which to find it.
  for (const name of ['libgl1-mesa-dri', 'gstreamer1.0-plugins-good']) {
    need(() => !findProgram('dpkg') || run(['dpkg', '-s', name], { stdio: 'ignore' }), name);
  }
}

/** These use one core each, so they run side by side. */
async function quickChecks() {
  const results = await Promise.all([
    runAside('format', tool('prettier', '--check', '--log-level', 'warn', '.')),
    runAside('lint', tool('eslint', '--cache', '--cache-location', '.cache/eslint', '.')),
    runAside('types', tool('tsc')),
    runAside('service worker types', tool('tsc', '-p', 'sw')),
    runAside('unit and simulation tests', tool('vitest', 'run')),
  ]);
  return results.every(Boolean);
}

installPackages();
if (mode === '--check') process.exit((await quickChecks()) ? 0 : 1);

need(findChromium, 'chromium', 'npx playwright install --with-deps chromium');
if (!findHeadlessShell()) installSystemPackage('chromium-headless-shell');
if (mode === '--full') {
  need(findFirefox, 'firefox-esr');
  need(() => findProgram('turnserver'), 'coturn');
  if (process.platform === 'linux') needWebKit();
}
build();

if (mode === '--full') process.env.TRIAL_INSTALLS = trialInstall();

if (mode === '--browser' || rest.length > 0) {
  process.exit(browserTests(`--project=${mode.slice(2)}`, ...rest) ? 0 : 1);
}

const results = {
  'format, lint, types or unit tests': await quickChecks(),
  'browser tests': browserTests(...(mode ? [] : ['--project=browser', '--grep-invert=@long'])),
};
const failed = Object.keys(results).filter((name) => !results[name]);
if (failed.length > 0) fail(`\nFailed: ${failed.join('; ')}.`);
console.log('\nAll checks passed.');
