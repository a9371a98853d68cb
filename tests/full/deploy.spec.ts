// `npm run deploy`, only ever in a scratch copy of the project whose origin is a folder beside it.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import express from 'express';
import { renderUnicodeCompact } from 'uqr';
import {
  addBots,
  test as base,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  expectStopped,
  joinRoom,
  playShortMatch,
  SHORT_MODE,
  startMatch,
  takeErrors,
  watchErrors,
} from '../browser/support';
import { chromiumOptions } from '../browser/support/chromium';
import { controlTime } from '../browser/support/time';

const WINDOWS_COMMAND_LIMIT = 32_767;

function scratchProject(folder: string) {
  const [clone, bare] = [join(folder, 'clone'), join(folder, 'origin.git')];
  // Someone who has never set git up. Git may use no transport but files.
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ALLOW_PROTOCOL: 'file',
    GIT_TRACE2_EVENT: join(folder, 'git-trace'),
    npm_config_update_notifier: 'false',
  };
  const gitIn =
    (cwd: string) =>
    (...args: string[]) =>
      execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const git = gitIn(clone);
  const commitAll = (git) => {
    git('add', '--all');
    git('-c', 'user.name=Test', '-c', 'user.email=test@test.invalid', 'commit', '-m', 'Test');
  };

  const files = execFileSync('git', ['ls-files', '-coz', '--exclude-standard']);
  for (const file of String(files).split('\0').filter(fs.existsSync)) {
    fs.cpSync(file, join(clone, file));
  }
  fs.symlinkSync(resolve('node_modules'), join(clone, 'node_modules'), 'junction');
  git('init', '--initial-branch=main');
  commitAll(git);
  git('clone', '--bare', '.', bare);

  return {
    folder,
    bare,
    git,
    gitIn,
    commitAll,
    configure: (text: string) => fs.writeFileSync(join(clone, 'public/config.json'), text),
    published: () => gitIn(bare)('ls-tree', '--name-only', 'gh-pages').split('\n'),
    /** Of every git that has run. */
    commandLines: () =>
      fs
        .readFileSync(env.GIT_TRACE2_EVENT, 'utf8')
        .match(/^\{"event":"start".*/gm)
        .map((line) => JSON.parse(line).argv.join(' ')),
    deploy(...args: string[]) {
      // On Windows npm is a batch file, which only a shell runs.
      const command = `npm run --silent deploy -- ${args.join(' ')}`;
      return spawnSync(command, { cwd: clone, env, encoding: 'utf8', shell: true });
    },
  };
}

const test = base.extend<{ project: ReturnType<typeof scratchProject> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  project: async ({}, use) => {
    const folder = fs.mkdtempSync(join(tmpdir(), 'parlor-publishing-'));
    await use(scratchProject(folder));
    fs.rmSync(folder, { recursive: true });
  },
});

test('what stands in the way is said plainly, and nothing is published', ({ project }) => {
  const { git, bare } = project;
  const expectRefusal = (words: RegExp, ...args: string[]) => {
    const { status, stderr } = project.deploy(...args);
    expect([status, stderr]).toEqual([1, expect.stringMatching(words)]);
    expect(stderr).not.toMatch(/^\s+at /m);
    return stderr;
  };
  expectRefusal(/no remote called origin.*git remote add origin/s);
  git('remote', 'add', 'origin', bare);
  expectRefusal(/takes no options/, '--dry-run');
  project.configure('{"broker":7}');
  expectRefusal(/^public\/config.json: broker/);
  project.configure('{"broker":null}');

  git('config', '--global', 'commit.gpgSign', 'true');
  git('config', '--global', 'gpg.program', 'no-such-signer');
  expect(expectRefusal(/^Could not commit.*no-such-signer/s)).not.toMatch(/online|signed in|Fork/);
  git('config', '--global', 'commit.gpgSign', 'false');

  const hook = '#!/bin/sh\necho Permission denied >&2\nexit 1\n';
  fs.writeFileSync(join(bare, 'hooks/pre-receive'), hook, { mode: 0o755 });
  expect(expectRefusal(/^Could not push.*Permission denied/s)).not.toMatch(/online/);
  git('remote', 'set-url', 'origin', `${bare}-missing`);
  expectRefusal(/^Could not reach.*does not exist.*online.*right to push/s);
  expect(project.gitIn(bare)('branch', '--format=%(refname:short)')).toBe('main');
});

test('git as Windows has it publishes the same bytes, in commands that fit', ({ project }) => {
  const { git, bare, folder } = project;
  git('remote', 'add', 'origin', bare);
  git('config', '--global', 'core.autocrlf', 'true');
  // A new branch starts with the source's files, however many there are.
  for (let n = 0; n < 1000; n++)
    fs.writeFileSync(join(folder, 'clone', `${n}`.padEnd(40, 'x')), '');
  project.commitAll(git);
  git('push', 'origin', 'main');

  expect(project.deploy().status).toBe(0);
  const lengths = project.commandLines().map((line) => line.length);
  expect(Math.max(...lengths)).toBeLessThan(WINDOWS_COMMAND_LIMIT);
  expect(project.gitIn(bare)('rev-parse', 'gh-pages:index.html')).toBe(
    git('hash-object', '--no-filters', 'dist/index.html'),
  );
});

test('it prints the address, and keeps a custom domain and the history', ({ project }) => {
  const { git, bare, folder } = project;
  git('remote', 'add', 'origin', 'git@github.com:ada/parlor.git');
  git('config', `url.${bare}.insteadOf`, 'git@github.com:ada/parlor.git');
  expect(git('remote', 'get-url', '--push', 'origin')).toBe(bare);
  const { stdout } = project.deploy();
  expect(stdout).toMatch(/ada\/parlor\/settings\/pages\n.*"Deploy from a branch".*gh-pages/);
  expect(stdout).toContain('https://ada.github.io/parlor/');
  expect(stdout).toMatch(/no relay: quick play is off.*\n.*"socketRelay"/);
  expect(stdout).toContain(renderUnicodeCompact('https://ada.github.io/parlor/', { border: 2 }));
  const site = ['.nojekyll', ...fs.readdirSync(join(folder, 'clone/dist'))];
  expect(project.published().sort()).toEqual(site.sort());
  expect(git('status', '--porcelain', '--branch')).toBe('## main');

  // Setting a domain on GitHub commits this file to the branch.
  const other = join(folder, 'other');
  git('clone', '--branch=gh-pages', bare, other);
  fs.writeFileSync(join(other, 'CNAME'), 'games.example\n');
  fs.writeFileSync(join(other, 'stale.js'), '');
  project.commitAll(project.gitIn(other));
  project.gitIn(other)('push');
  for (let again = 0; again < 2; again++) {
    expect(project.deploy().stdout).toContain('https://games.example/\n');
  }
  expect(project.published().sort()).toEqual([...site, 'CNAME'].sort());
  expect(project.gitIn(bare)('rev-list', '--count', 'gh-pages')).toBe('3');
});

test('the published branch plays from a sub-path, installed and offline', async ({
  project,
  server,
  openDevice,
}) => {
  const { git, bare, folder } = project;
  git('remote', 'add', 'origin', '../origin.git');
  project.configure(JSON.stringify({ broker: server.lanUrl }));
  expect(project.deploy()).toMatchObject({ status: 0, stdout: expect.stringMatching(/gh-pages/) });
  git('clone', '--branch=gh-pages', bare, join(folder, 'www/parlor'));
  const site = express()
    .use(express.static(join(folder, 'www'), { maxAge: '10m' }))
    .listen(0, '127.0.0.1');
  await once(site, 'listening');
  const baseURL = `http://127.0.0.1:${site.address().port}/parlor/`;

  // Installing takes a whole Chromium with a profile, and writes a launcher into HOME.
  const phone = await chromium.launchPersistentContext(join(folder, 'profile'), {
    ...chromiumOptions(),
    env: { PATH: process.env.PATH, HOME: folder },
    viewport: { width: 360, height: 640 },
    locale: 'en-GB',
    baseURL,
  });
  try {
    watchErrors(phone);
    await controlTime(phone);
    const tab = await phone.newPage();
    await tab.goto('./');
    await tab.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await phone.newCDPSession(tab);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });
    const manifestId = (await devtools.send('Page.getAppManifest')).manifest.id;
    await devtools.send('PWA.install', { manifestId, installUrlOrBundleUrl: baseURL });
    await devtools.send('PWA.changeAppUserSettings', { manifestId, displayMode: 'standalone' });
    async function openApp() {
      const opening = phone.waitForEvent('page');
      await devtools.send('PWA.launch', { manifestId });
      const app = await opening;
      await app.locator('.mode-tile').first().waitFor();
      expect(await app.evaluate(() => matchMedia('(display-mode: standalone)').matches)).toBe(true);
      return app;
    }

    const host = await openApp();
    const guest = await openDevice({ context: { baseURL } });
    await joinRoom(guest, await createRoom(host, SHORT_MODE));
    await playShortMatch(host, [guest]);
    await Promise.all([guest.close(), host.close()]);

    expectStopped(site.address().port);
    site.close().closeAllConnections();
    await server.stop();
    await devtools.send('Network.clearBrowserCache');
    const offline = await openApp();
    await offline.reload();
    await createRoom(offline, 'pixel-battle');
    await addBots(offline, 2);
    await startMatch(offline);
    await expectPhase(offline, 'drawing');
    await checkScreen(offline, 'published-offline');
    expect(takeErrors(phone)).toEqual([]);
  } finally {
    await phone.close();
    site.close().closeAllConnections();
  }
});
