// `npm run deploy`: builds the app and pushes it to the gh-pages branch of this clone's origin.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from './build.js';
import { installPackages } from './install.js';
import { githubPages } from './pages-address.js';
import { fail, ROOT } from './shell.js';

const SITE = join(ROOT, 'dist');
/** GitHub keeps a custom domain in CNAME. */
const KEPT = ['.git', '.nojekyll', 'CNAME'];

const FORK_ADVICE =
  'Fork the project on GitHub, or make an empty repository there, and name it here:';
const EXAMPLE_REMOTE = 'https://github.com/YOU/pixel-parlor.git';
const ACCESS_ADVICE = [
  'Check that you are online, and signed in with the right to push there.',
  `Is the repository someone else's? ${FORK_ADVICE}`,
  `  git remote set-url origin ${EXAMPLE_REMOTE}`,
];

const NO_RELAY =
  'This site has no relay: quick play is off, and guests on mobile data or a guest or school Wi-Fi may not get in.\n' +
  'To add one, run pixel-parlor on a server and name it as "socketRelay" in public/config.json: see docs/hosting.md.';

/** What git printed, or null if it failed. */
function git(...args) {
  const { status, stdout, error } = spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  if (error) fail('Publishing needs git. Install it, then try again.');
  return status === 0 ? stdout.trim() : null;
}

const withoutLogins = (text) => text.replace(/(https?:\/\/)[^\s/]+@/g, '$1');
const readIfPresent = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);

async function importSource(path) {
  const { runnerImport } = await import('vite');
  return (await runnerImport(join(ROOT, path))).module;
}

function findOrigin() {
  // Inside another project's clone, we would replace that project's site.
  if (git('rev-parse', '--show-prefix') !== '') {
    fail('This folder is not a git clone. Run "git init" in it, then try again.');
  }
  const origin = git('remote', 'get-url', '--push', 'origin');
  if (!origin) {
    fail(
      `This clone has no remote called origin, so there is nowhere to publish.\n` +
        `${FORK_ADVICE}\n  git remote add origin ${EXAMPLE_REMOTE}`,
    );
  }
  // gh-pages works in another folder, where a relative path would lead elsewhere.
  return existsSync(resolve(ROOT, origin)) ? resolve(ROOT, origin) : origin;
}

/** What config.json says of the site. Ends here if the app could not read that file. */
async function checkConfig() {
  const { parseConfig } = await importSource('src/net/config.ts');
  const text = readIfPresent(join(ROOT, 'public/config.json'));
  if (text === null) fail('public/config.json is missing. Nothing was published.');
  const unknownSite = 'https://site.invalid/';
  const { problem, inviteBase } = parseConfig(text, unknownSite);
  if (problem) fail(`public/${problem.detail}\nNothing was published.`);
  // Quick play that is asked for is refused only for want of a relay.
  const asking = JSON.stringify({ ...JSON.parse(text), quickPlay: true });
  return {
    inviteBase: inviteBase.startsWith(unknownSite) ? null : inviteBase,
    lacksRelay: !parseConfig(asking, unknownSite).quickPlay,
  };
}

function failAfterGit(what, output, advice = []) {
  const said = output.trim().replace(/^/gm, '  ');
  const lines = [`Could not ${what}, so nothing was published. git said:`, '', said, '', ...advice];
  fail(withoutLogins(lines.join('\n').trim()));
}

/** gh-pages would remove files by naming each to git, on a command line too long for Windows. */
function replaceSite(clone) {
  for (const name of readdirSync(clone)) {
    if (!KEPT.includes(name)) rmSync(join(clone, name), { recursive: true });
  }
  cpSync(SITE, clone, { recursive: true });
}

/** Gives a scratch clone whose gh-pages branch has the site. */
async function commitSite(origin) {
  // A clone kept from an earlier run could be out of step with the remote.
  const scratch = (process.env.CACHE_DIR = mkdtempSync(join(tmpdir(), 'parlor-deploy-')));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const { default: ghPages } = await import('gh-pages');
  const clone = ghPages.getCacheDir(origin);
  const options = {
    repo: origin,
    nojekyll: true,
    add: true,
    beforeAdd: () => replaceSite(clone),
    push: false,
    message: `Publish ${git('describe', '--always', '--dirty') ?? 'the site'}`,
    user: {
      name: git('config', 'user.name') || 'Pixel Parlor',
      email: git('config', 'user.email') || 'deploy@pixel-parlor.invalid',
    },
  };
  const error = await new Promise((done) => ghPages.publish(SITE, options, done));
  if (!error) return clone;
  // Git leaves no folder if it could fetch nothing.
  if (!existsSync(clone)) failAfterGit(`reach ${origin}`, error.message, ACCESS_ADVICE);
  failAfterGit('commit the site on this computer', error.message);
}

function push(clone, origin) {
  const options = { cwd: clone, encoding: 'utf8' };
  const { status, stderr } = spawnSync('git', ['push', 'origin', 'gh-pages'], options);
  if (status === 0) return;
  // With 1, the remote was reached, and it or a hook has said why it refuses.
  failAfterGit(`push to ${origin}`, stderr, status === 1 ? [] : ACCESS_ADVICE);
}

// Someone who types --help or --dry-run must not find the site published.
if (process.argv.length > 2) fail('npm run deploy takes no options. See docs/hosting.md.');
const origin = findOrigin();
installPackages();
const { inviteBase, lacksRelay } = await checkConfig();
build(['app']);
console.log('Pushing…');
const clone = await commitSite(origin);
push(clone, origin);

const domain = readIfPresent(join(clone, 'CNAME'))?.trim();
const pages = githubPages(git('config', 'remote.origin.url')) ?? githubPages(origin);
const site = inviteBase ?? (domain ? `https://${domain}/` : pages?.site);
const { qrCode } = await importSource('src/server/qr-code.ts');
console.log(
  [
    `\nPublished to the gh-pages branch of ${withoutLogins(origin)}`,
    pages
      ? `The first time, switch Pages on at ${pages.settings}\n` +
        `  Source: "Deploy from a branch", with the branch gh-pages and the folder / (root)`
      : `Have your host serve that branch over HTTPS.\n` +
        `  On GitHub that is Settings → Pages → "Deploy from a branch" → gh-pages`,
    site
      ? `After a minute or two, open this on each phone and choose "Install the app":\n` +
        `  ${site}\n\n${qrCode(site)}`
      : `origin is not on GitHub, so the site's address is not known here.\n` +
        `  Put it in public/config.json as "inviteBase" to have it printed with a QR code.`,
    ...(lacksRelay ? [NO_RELAY] : []),
  ].join('\n\n'),
);
