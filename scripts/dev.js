// Vite with hot reload, and behind it the real command for the broker, the socket relay, STUN and config.json.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.js';
import { installPackages } from './install.js';
import { launch } from './launch.js';
import { fail, ROOT } from './shell.js';

installPackages();
await import('./messages.js');
build(['server']);

const emptySite = join(ROOT, '.cache/empty-site');
mkdirSync(emptySite, { recursive: true });
writeFileSync(join(emptySite, 'index.html'), '');
const backend = await launch(['--root', emptySite, ...process.argv.slice(2)]).catch(({ message }) =>
  fail(message),
);

const { createServer } = await import('vite');
const vite = await createServer({
  root: ROOT,
  cacheDir: '.cache/vite',
  server: {
    host: true,
    port: Number(process.env.PORT || 5173),
    proxy: { '^/(config\\.json|peerjs|socket-relay)': { target: backend.url, ws: true } },
  },
});
await vite.listen();
vite.printUrls();
