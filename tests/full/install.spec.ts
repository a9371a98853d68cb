import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { launch } from '../../scripts/launch.js';
import { createRoom, expect, joinRoom, playShortMatch, SHORT_MODE, test } from '../browser/support';

const installs = process.env.TRIAL_INSTALLS;
test.skip(!installs, 'npm run test:full does the installing');

for (const source of ['tarball', 'git']) {
  test(`installed from ${source}, the command serves a playable app`, async ({ openDevice }) => {
    const cwd = join(installs!, source);
    const version = execFileSync('npx', ['--offline', '--no', '--', 'pixel-parlor', '--version'], {
      cwd,
    });
    expect(String(version)).toMatch(/^\d+\.\d+\.\d+\n$/);

    const command = [join(cwd, 'node_modules/.bin/pixel-parlor')];
    const { lanUrl, stop } = await launch([], { command, cwd });
    const context = { baseURL: lanUrl };
    const [host, guest] = await Promise.all([openDevice({ context }), openDevice({ context })]);
    await joinRoom(guest, await createRoom(host, SHORT_MODE));
    await playShortMatch(host, [guest]);
    expect(await stop()).toBe(0);
  });
}
