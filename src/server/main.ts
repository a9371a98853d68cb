#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inUrl, lanHosts } from './address';
import { HELP, readOptions, UsageError, type Options } from './options';
import { qrCode } from './qr-code';
import { serve } from './serve';

const PACKAGE = resolve(dirname(fileURLToPath(import.meta.url)), '..');
const { version } = JSON.parse(readFileSync(resolve(PACKAGE, 'package.json'), 'utf8'));

const PLAIN_HTTP = 'Phones can play here, but install only from HTTPS: see "npm run deploy".';

function welcome(options: Options, port: number): string {
  const at = (host: string) => `${options.tls ? 'https' : 'http'}://${host}:${port}${options.base}`;
  const shared = options.inviteBase ? [options.inviteBase] : lanHosts(options.host).map(at);
  return [
    `Pixel Parlor ${version}`,
    '',
    `  On this computer:  ${at(inUrl(options.host ?? 'localhost'))}`,
    ...shared.map((url) => `  On other devices:  ${url}`),
    '',
    shared[0] ? qrCode(shared[0]) : 'No other device can reach this address.',
    '',
    ...(shared[0]?.startsWith('http:') ? [PLAIN_HTTP] : []),
    'Press Ctrl+C to stop.',
  ].join('\n');
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2), process.env.PORT, process.env.TURN_SECRET);
  if (options === 'help') return console.log(HELP);
  if (options === 'version') return console.log(version);

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      console.log('\nStopped. Matches go on between devices that reach each other directly.');
      process.exit(0);
    });
  }
  const installed = resolve(PACKAGE, 'dist');
  const { port, warnings } = await serve(resolve(options.root ?? installed), options);
  warnings.forEach((warning) => console.warn(warning));
  console.log(welcome(options, port));
}

main().catch((error) => {
  console.error(error instanceof UsageError ? error.message : error);
  process.exit(1);
});
