import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { launch, STOPPED } from '../../scripts/launch.js';
import { IS_WINDOWS } from '../../scripts/shell.js';
import { createRoom, expect, joinRoom, playShortMatch, SHORT_MODE, test } from '../browser/support';

const installs = process.env.TRIAL_INSTALLS;
test.skip(!installs, 'npm run test:full does the installing');

for (const source of ['tarball', 'git']) {
  test(`installed from ${source}, the command serves a playable app`, async ({ openDevice }) => {
    const cwd = join(installs!, source);
    const version = execSync('npx --offline --no -- pixel-parlor --version', { cwd });
    expect(String(version)).toMatch(/^\d+\.\d+\.\d+\n$/);

    // On Windows the command is a batch file, and stopping that would leave the server running.
    const command = IS_WINDOWS
      ? [process.execPath, join(cwd, 'node_modules/pixel-parlor/dist-server/main.js')]
      : [join(cwd, 'node_modules/.bin/pixel-parlor')];
    const { lanUrl, stop } = await launch([], { command, cwd });
    const context = { baseURL: lanUrl };
    const [host, guest] = await Promise.all([openDevice({ context }), openDevice({ context })]);
    await joinRoom(guest, await createRoom(host, SHORT_MODE));
    await playShortMatch(host, [guest]);
    expect(await stop()).toBe(STOPPED);
  });
}
