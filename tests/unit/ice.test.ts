import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IceSource, readIceReply } from '../../src/net/ice';

const STUN = { urls: ['stun:relay.example'] };
const turn = (username) => ({ urls: ['turn:relay.example:3478'], username, credential: 'p' });
const MINUTE = 60_000;

test.each([
  ['a list', [turn('u')], undefined],
  ['iceServers', { iceServers: [turn('u')], ttl: 60 }, 60],
  ['one server', { iceServers: turn('u') }, undefined],
  ['ice_servers', { ice_servers: [{ ...turn('u'), url: 'old' }], ttl: '60', password: 'p' }, 60],
  ['wrapped', { s: 'ok', v: { iceServers: turn('u') } }, undefined],
  [
    'wrapped, with url',
    { s: 'ok', v: { iceServers: [{ url: turn('u').urls, username: 'u', credential: 'p' }] } },
    undefined,
  ],
  ['uris', { uris: turn('u').urls, username: 'u', password: 'p', ttl: 60 }, 60],
])('a reply may be %s', (_shape, reply, ttl) => {
  expect(readIceReply(reply)).toEqual({ iceServers: [turn('u')], ttl });
});

test.each([
  [null, 'iceServers.0'],
  [{ s: 'error', v: 'unauthorized' }, 'unauthorized'],
  [[], 'at least one'],
  [{ error: 'No such key' }, 'iceServers.0.urls'],
  [[{ urls: 'turn:relay.example' }], 'needs a username'],
  [{ iceServers: [STUN], ttl: 'soon' }, 'ttl'],
])('the reply %j is refused', (reply, words) => {
  expect(() => readIceReply(reply)).toThrow(words);
});

let service;

beforeEach(() => {
  vi.useFakeTimers();
  service = { requests: 0, ttl: 3600, delayMs: 0, status: 200 };
  vi.stubGlobal('fetch', async () => {
    const login = { iceServers: [turn(`login ${++service.requests}`)], ttl: service.ttl };
    const reply = service.wraps ? { v: login } : login;
    if (service.delayMs) await new Promise((resolve) => setTimeout(resolve, service.delayMs));
    return { ok: service.status === 200, status: service.status, json: async () => reply };
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const newSource = (iceServersUrl = 'https://relay.example/login') =>
  new IceSource({ iceServers: [STUN], iceServersUrl, relayOnly: true });
const loginOf = async (source) => (await source.configuration()).iceServers[1]?.username;
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

test('nothing is fetched until it is needed, and then once for all', async () => {
  expect((await newSource(null).configuration()).iceServers).toEqual([STUN]);
  const source = newSource();
  await pass(MINUTE);
  expect(service.requests).toBe(0);
  expect(await Promise.all([loginOf(source), loginOf(source)])).toEqual(['login 1', 'login 1']);
  await pass(29 * MINUTE);
  expect([await loginOf(source), service.requests, source.problem]).toEqual(['login 1', 1, null]);
});

test('past half its life a login serves while the next is fetched', async () => {
  const source = newSource();
  await loginOf(source);
  service.delayMs = 1000;
  await pass(31 * MINUTE);
  expect(await loginOf(source)).toBe('login 1');
  await pass(1000);
  expect(await loginOf(source)).toBe('login 2');
});

test('a host renews before expiry, until it stops hosting', async () => {
  const stop = newSource().keepFresh();
  await pass(61 * MINUTE);
  expect(service.requests).toBe(3);
  stop();
  await pass(120 * MINUTE);
  expect(service.requests).toBe(3);
});

test('neither sleep nor a date that is set back keeps an expired login in use', async () => {
  const source = newSource();
  await loginOf(source);
  vi.setSystemTime(Date.now() + 60 * MINUTE);
  expect(await loginOf(source)).toBe('login 2');
  vi.setSystemTime(0);
  await pass(60 * MINUTE);
  expect(await loginOf(source)).toBe('login 3');
});

test('a login of unknown life serves for minutes, and is renewed only for a connection', async () => {
  service.ttl = undefined;
  const source = newSource();
  source.keepFresh();
  await pass(4 * MINUTE);
  expect(await loginOf(source)).toBe('login 1');
  await pass(60 * MINUTE);
  expect(service.requests).toBe(1);
  expect(await loginOf(source)).toBe('login 2');
});

test('a wrapped login of unknown life is taken to be short', async () => {
  Object.assign(service, { ttl: undefined, wraps: true });
  const source = newSource();
  await loginOf(source);
  await pass(MINUTE / 2);
  expect(await loginOf(source)).toBe('login 2');
});

test('a STUN address loses the transport that browsers refuse', async () => {
  const source = new IceSource({ iceServers: [{ urls: 'stun:[::1]:3478?transport=udp' }] });
  expect((await source.configuration()).iceServers).toEqual([{ urls: ['stun:[::1]:3478'] }]);
});

test('a slow service holds a connection up for 3 s, and relayOnly still holds', async () => {
  service.delayMs = 5000;
  const source = newSource();
  const waiting = source.configuration();
  await pass(3000);
  expect(await waiting).toEqual({ iceServers: [STUN], iceTransportPolicy: 'relay' });
  await pass(2000);
  expect(await loginOf(source)).toBe('login 1');
});

test('a failing service is named and not hammered, and its last login is kept', async () => {
  const source = newSource();
  await loginOf(source);
  service.status = 503;
  await pass(50 * MINUTE);
  expect([await loginOf(source), await loginOf(source)]).toEqual(['login 1', 'login 1']);
  expect([service.requests, source.problem]).toEqual([2, 'iceServersUrl: HTTP 503']);
  service.status = 200;
  await pass(3000);
  expect([await loginOf(source), source.problem]).toEqual(['login 3', null]);
});
