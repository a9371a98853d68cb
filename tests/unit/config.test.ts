import { expect, test } from 'vitest';
import defaults from '../../public/config.json?raw';
import { parseConfig } from '../../src/net/config';

const PAGE = 'https://games.example/parlor/config.json';

test('static hosting gets the PeerJS cloud and STUN, but no relay and so no quick play', () => {
  expect(parseConfig(defaults, PAGE)).toMatchObject({
    broker: 'https://0.peerjs.com/',
    iceServers: [{ urls: expect.stringMatching(/^stun:/) }],
    inviteBase: 'https://games.example/parlor/',
    quickPlay: false,
    problem: null,
  });
});

test('what a file leaves out never becomes a public server', () => {
  expect(parseConfig('{"broker":null}', PAGE)).toMatchObject({
    broker: null,
    iceServers: [],
    problem: null,
  });
});

test('iceServersUrl may be relative, and is all that relayOnly needs', () => {
  const text = '{"broker":null,"iceServersUrl":"../login","relayOnly":true}';
  expect(parseConfig(text, PAGE)).toMatchObject({
    iceServersUrl: 'https://games.example/login',
    problem: null,
  });
});

test.each([
  [{}, false],
  [{ iceServers: [{ urls: 'stun:a' }] }, false],
  [{ socketRelay: 'https://relay.example/' }, true],
  [{ iceServers: [{ urls: 'turn:a', username: 'u', credential: 'p' }] }, true],
  [{ iceServersUrl: './login' }, true],
  [{ socketRelay: './', quickPlay: false }, false],
])('quick play needs a relay: with %j it is %s', (fields, quickPlay) => {
  const text = JSON.stringify({ broker: './', ...fields });
  expect(parseConfig(text, PAGE)).toMatchObject({ quickPlay, problem: null });
});

test.each([
  ['<!doctype html>', 'SyntaxError'],
  ['{"broker":"./","iceServers":[{"urls":"stun:a:99999"}]}', 'port from 1 to 65535'],
  ['{"broker":"./","iceServers":[{"urls":["stun:a:0"]}]}', 'port from 1 to 65535'],
  ['{"broker":"./","iceServersUrl":"turn:a"}', 'iceServersUrl: Expected an http'],
  ['{"broker":null,"socketRelay":"relay.example"}', 'socketRelay: Expected an http'],
  ['{}', 'broker'],
  ['{"broker":"broker.example"}', 'broker: Expected an http'],
  ['{"broker":"./","quickplay":false}', 'quickplay'],
  ['{"broker":"./","relayOnly":true}', 'needs a TURN server'],
  ['{"broker":"./","iceServers":[{"urls":"http://a"}]}', 'iceServers.0.urls'],
  ['{"broker":"./","iceServers":[{"urls":"turn:a"}]}', 'needs a username'],
])('%s names its fault and no server', (text, detail) => {
  expect(parseConfig(text, PAGE)).toMatchObject({
    broker: null,
    iceServers: [],
    quickPlay: false,
    problem: { is: 'invalid', detail: expect.stringContaining(detail) },
  });
});
