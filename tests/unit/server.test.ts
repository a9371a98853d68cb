import { execFileSync, spawnSync } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { version } from '../../package.json';
import { build } from '../../scripts/build.js';
import { launch, STOPPED } from '../../scripts/launch.js';
import { findProgram } from '../../scripts/shell.js';
import { parseConfig } from '../../src/net/config';
import { lanHosts } from '../../src/server/address';
import { readOptions } from '../../src/server/options';
import { stunAnswer } from '../../src/server/stun';
import { brokerClient } from './broker-client';

const folder = mkdtempSync(join(tmpdir(), 'parlor-server-'));
const root = join(folder, '.hidden-parent/site');
const SCRIPT = 'console.log("parlor");\n'.repeat(200);
const local = ['--root', root, '--host', '127.0.0.1'];
let server;

beforeAll(async () => {
  build(['server']);
  mkdirSync(join(root, 'assets'), { recursive: true });
  writeFileSync(join(root, 'index.html'), '<title>Site</title>');
  writeFileSync(join(root, 'assets/app-1234.js'), SCRIPT);
  writeFileSync(join(root, 'config.json'), '{"broker":"https://public.example/"}');
  writeFileSync(join(root, '.secret'), 'secret');
  writeFileSync(`${root}-secret.txt`, 'secret');
  // Windows lets anyone make this kind of link, and other systems ignore the kind.
  symlinkSync(dirname(root), join(root, 'link'), 'junction');
  server = await launch(local);
});

afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

async function own(...args) {
  const started = await launch([...local, ...args]);
  onTestFinished(async () => void (await started.stop()));
  return started;
}

/** Unlike fetch, this sends the path as written and leaves the body compressed. */
async function get(path, { url } = server, options = {}) {
  const client = url.startsWith('https') ? https : http;
  const [response] = await once(client.get(url, { path, ...options }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const command = (...args) =>
  spawnSync(process.execPath, ['dist-server/main.js', ...args], { encoding: 'utf8' });

test('files come compressed, hashed ones for a year and the rest revalidated', async () => {
  for (const [encoding, inflate] of Object.entries({
    br: brotliDecompressSync,
    gzip: gunzipSync,
  })) {
    const asset = await get('/assets/app-1234.js', server, {
      headers: { 'accept-encoding': encoding },
    });
    expect(String(inflate(asset.body))).toBe(SCRIPT);
    expect(asset.headers).toMatchObject({
      vary: 'Accept-Encoding',
      'cache-control': expect.stringContaining('immutable'),
    });
  }
  const { headers } = await get('/');
  expect(headers['cache-control']).toBe('no-cache');
  expect(headers['content-security-policy']).toMatch(/^default-src 'self'/);
  expect((await get('/', server, { headers: { 'if-none-match': headers.etag } })).status).toBe(304);
  expect(await get('/assets/gone.js')).toMatchObject({
    status: 404,
    headers: { 'cache-control': 'no-cache' },
  });
});

test.each([
  '/../site-secret.txt',
  '/%2e%2e/site-secret.txt',
  '/assets/..%2f..%2fsite-secret.txt',
  '/assets/..%5c..%5csite-secret.txt',
  '/link/site-secret.txt',
  '/.secret',
  '/assets/',
  '/%00',
  '/%E0%A4%A',
])('nothing is served for %s', async (path) => {
  const { status, body } = await get(path);
  expect([400, 404]).toContain(status);
  expect(String(body)).toMatch(/^(Not Found|Bad Request)$/);
});

test('its config.json names no server but itself', async () => {
  expect(parseConfig(String((await get('/config.json')).body), server.url)).toEqual({
    broker: server.url,
    socketRelay: server.url,
    iceServers: [{ urls: `stun:127.0.0.1:${server.port}` }],
    relayOnly: false,
    inviteBase: server.url,
    quickPlay: true,
    problem: null,
  });
});

test.each([
  [[], 'socket-relay/1', 'open'],
  [['--base', '/games/'], 'socket-relay/1', 'open'],
  [['--broker', 'https://broker.example/'], 'socket-relay/1', 'open'],
  [['--no-socket-relay'], 'socket-relay/1', 'refused'],
  [[], 'elsewhere', 'refused'],
])('with %j a socket to %s is %s', async (flags, path, outcome) => {
  const socket = new WebSocket(`${(await own(...flags)).url}${path}?claim=ROOM&token=t`);
  const opening = once(socket, 'message');
  expect(
    await opening.then(
      () => 'open',
      () => 'refused',
    ),
  ).toBe(outcome);
});

test('flags reach config.json and the security policy', async () => {
  const other = await own(
    ...[
      '--broker',
      'https://broker.example/p/',
      '--ice',
      'turns:17:ann:p@ss@turn.example:443?transport=tcp',
    ],
    ...[
      '--relay-only',
      '--no-quick-play',
      '--no-socket-relay',
      '--invite-base',
      'https://play.example/',
    ],
  );
  const { body, headers } = await get('/config.json', other);
  expect(parseConfig(String(body), other.url)).toEqual({
    broker: 'https://broker.example/p/',
    iceServers: [
      { urls: 'turns:turn.example:443?transport=tcp', username: '17:ann', credential: 'p@ss' },
    ],
    relayOnly: true,
    inviteBase: 'https://play.example/',
    quickPlay: false,
    problem: null,
  });
  expect(headers['content-security-policy']).toContain(
    "connect-src 'self' https://broker.example wss://broker.example;",
  );
});

test('--turn-secret hands out signed logins, and never the secret', async () => {
  const other = await own(
    ...'--base games --turn-secret sesame --turn-ttl 600 --ice turn:relay.example:3478'.split(' '),
  );
  const config = String((await get('/games/config.json', other)).body);
  expect(parseConfig(config, other.url)).toMatchObject({
    iceServers: [],
    iceServersUrl: `${other.url}ice-servers.json`,
  });

  const before = Date.now() / 1000;
  const { body, headers } = await get('/games/ice-servers.json', other);
  const { iceServers, ttl } = JSON.parse(body);
  const [{ username }] = iceServers;
  const credential = createHmac('sha1', 'sesame').update(username).digest('base64');
  expect([iceServers, ttl]).toEqual([
    [{ urls: 'turn:relay.example:3478', username, credential }],
    600,
  ]);
  expect(parseInt(username)).toBeGreaterThanOrEqual(before + 600);
  expect(parseInt(username)).toBeLessThanOrEqual(Date.now() / 1000 + 601);
  expect(headers).toMatchObject({
    'cache-control': 'no-store',
    'access-control-allow-origin': '*',
  });
  expect(config + body + other.output).not.toContain('sesame');
  expect((await get('/ice-servers.json')).status).toBe(404);
});

test('TURN_SECRET stands in for the flag, and alone changes nothing', () => {
  const secretOf = (args) => readOptions(args, undefined, 'sesame').turnSecret?.secret;
  expect([secretOf(['--ice', 'turns:relay.example']), secretOf([])]).toEqual(['sesame', undefined]);
});

test('a base path moves the site and the broker', async () => {
  const other = await own('--base', 'games/parlor');
  for (const path of ['/', '/games/parlor']) {
    expect((await get(path, other)).headers.location).toBe('/games/parlor/');
  }
  expect((await get('/games/parlor/assets/app-1234.js', other)).status).toBe(200);
  expect((await get('/assets/app-1234.js', other)).status).toBe(404);
  await brokerClient(other.url, 'a');
});

test('STUN tells a device its address, and ignores junk', async () => {
  const socket = createSocket('udp4');
  onTestFinished(() => void socket.close());
  const transaction = '2112a442' + 'ab'.repeat(12);
  for (const hex of ['00', 'ff'.repeat(40), `01010000${transaction}`, `00010000${transaction}`]) {
    socket.send(Buffer.from(hex, 'hex'), server.port, '127.0.0.1');
  }
  const [answer] = await once(socket, 'message');
  const port = (socket.address().port ^ 0x2112).toString(16).padStart(4, '0');
  expect(answer.toString('hex')).toBe(`0101000c${transaction}002000080001${port}5e12a443`);
});

test('STUN answers only well-formed binding requests, whatever bytes come', () => {
  const bytes = (length) => fc.uint8Array({ minLength: length, maxLength: length });
  const request = fc.tuple(bytes(12), fc.nat(10)).map(([transaction, words]) => {
    const header = Buffer.from([0, 1, 0, words * 4, 0x21, 0x12, 0xa4, 0x42]);
    return Buffer.concat([header, transaction, Buffer.alloc(words * 4)]);
  });
  const sender = fc.tuple(fc.ipV4(), fc.integer({ min: 1, max: 65_535 }));
  const property = fc.property(
    request,
    sender,
    fc.nat(),
    fc.uint8Array({ minLength: 1, maxLength: 1500, size: 'max' }),
    (good, [address, port], at, noise) => {
      const answer = stunAnswer(good, address, port);
      expect(answer.subarray(4, 20)).toEqual(good.subarray(4, 20));
      expect(answer.readUInt16BE(26) ^ 0x2112).toBe(port);
      expect([0, 1, 2, 3].map((n) => answer[28 + n] ^ good[4 + n]).join('.')).toBe(address);

      const flipped = Buffer.from(good);
      flipped[at % 8] ^= noise[0] || 1;
      const cut = good.subarray(0, at % good.length);
      for (const bad of [flipped, cut, Buffer.concat([good, noise]), Buffer.from(noise), answer]) {
        expect(stunAnswer(bad, address, port)).toBeNull();
      }
      expect(stunAnswer(good, address, 0)).toBeNull();
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.skipIf(!findProgram('openssl'))('it serves HTTPS', async () => {
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=parlor -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], {
    stdio: 'ignore',
  });
  const secure = await own('--cert', cert, '--key', key);
  const { body } = await get('/config.json', secure, { ca: readFileSync(cert) });
  expect(JSON.parse(body).inviteBase).toBe(`https://127.0.0.1:${secure.port}/`);
});

test('it stops cleanly with a device connected, and frees its port', async () => {
  const first = await own();
  await brokerClient(first.url, 'a');
  expect(await first.stop('SIGINT')).toBe(STOPPED);
  expect((await own('--port', String(first.port))).port).toBe(first.port);
});

test('it explains itself, and what stops it from starting', () => {
  expect(command('--version').stdout).toBe(`${version}\n`);
  expect(command('--help').stdout).toContain('--relay-only');
  for (const [args, message] of [
    [[...local, '--port', String(server.port)], `Port ${server.port} is taken`],
    [['--root', folder], 'There is no build'],
    [[...local, '--cert', 'none.pem', '--key', 'none.pem'], 'Cannot use --cert'],
  ]) {
    const { status, stderr } = command(...args);
    expect([status, stderr]).toEqual([1, expect.stringMatching(`^${message}.*\n$`)]);
  }
});

test.each([
  ['--port 70000', 'must be a number'],
  ['--cert a.pem', 'both --cert and --key'],
  ['--relay-only', 'needs a TURN server'],
  ['--ice turn:host', 'turn:USER:PASSWORD'],
  ['--ice stun:relay.example:99999', 'from 1 to 65535, not 99999'],
  ['--ice turn:ann:secret@relay.example:0', 'from 1 to 65535, not 0'],
  ['--ice stun:[:::]:3478', 'a name or an IP address'],
  ['--ice stun:300.1.1.1', 'a name or an IP address'],
  ['--ice turn:ann@relay.example', 'turn:USER:PASSWORD'],
  ['--turn-secret s', 'need a relay with no password'],
  ['--turn-secret s --ice turn:relay.example --turn-ttl 0', 'number of seconds'],
  ['--host fe80::1', 'link-local'],
  ['--host FE80::1%wlan0', 'link-local'],
  ['--broker host', 'http:// or https://'],
  ['--base /a/../b', 'plain path'],
  ['--colour', '--help'],
])('%s is refused', (args, message) => {
  expect(() => readOptions(args.split(' '))).toThrow(message);
});

test('--port wins over PORT, which wins over 8080', () => {
  const ports = [readOptions(['--port', '1'], '2'), readOptions([], '2'), readOptions([])];
  expect(ports.map(({ port }) => port)).toEqual([1, 2, 8080]);
});

test('the Wi-Fi address comes before those of containers and virtual machines', () => {
  const at = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    'VMware Network Adapter VMnet8': at('192.168.80.1'),
    'VirtualBox Host-Only Network': at('192.168.56.1'),
    wlan0: at('192.168.1.5'),
  };
  expect(lanHosts(null, interfaces)).toEqual([
    '192.168.1.5',
    '172.17.0.1',
    '192.168.80.1',
    '192.168.56.1',
  ]);
  expect(lanHosts('127.0.0.1', interfaces)).toEqual([]);
});
