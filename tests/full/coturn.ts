import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../scripts/shell.js';
import { lanHosts } from '../../src/server/address';
import { expect } from '../browser/support';

async function freePort() {
  const probe = createServer().listen(0);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A real TURN server on this machine's LAN address. `flags` say whom it lets in. */
export async function startCoturn(flags: string[]) {
  const [host] = lanHosts(null);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'parlor-coturn-'));
  const args = [
    ...flags,
    ...'-n --no-cli --no-tls --no-dtls --realm=parlor'.split(' '),
    `--listening-ip=${host}`,
    `--relay-ip=${host}`,
    `--listening-port=${port}`,
    `--pidfile=${join(folder, 'pid')}`,
    `--userdb=${join(folder, 'users')}`,
    `--log-file=${join(folder, 'log')}`,
    '--simple-log',
    '--verbose',
  ];
  const child = spawn(findProgram('turnserver'), args, { stdio: 'ignore' });
  const exited = once(child, 'exit');
  await expect(async () => {
    const socket = connect(port, host);
    await once(socket, 'connect').finally(() => socket.destroy());
  }).toPass({ timeout: 30_000 });
  return {
    address: `${host}:${port}`,
    log: () => readFileSync(join(folder, 'log'), 'utf8'),
    async stop() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
