import { expect, test } from 'vitest';
import defaults from '../../public/config.json?raw';
import { parseConfig } from '../../src/net/config';

const PAGE = 'https://games.example/parlor/config.json';

test('static hosting gets the PeerJS cloud and STUN, but no TURN', () => {
  expect(parseConfig(defaults, PAGE)).toMatchObject({
    broker: 'https://0.peerjs.com/',
    iceServers: [{ urls: expect.stringMatching(/^stun:/) }],
    inviteBase: 'https://games.example/parlor/',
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

test('a STUN address loses the transport that browsers refuse', () => {
  const text = '{"broker":null,"iceServers":[{"urls":"stun:[::1]:3478?transport=udp"}]}';
  expect(parseConfig(text, PAGE).iceServers).toEqual([{ urls: 'stun:[::1]:3478' }]);
});

test.each([
  ['<!doctype html>', 'SyntaxError'],
  ['{"broker":"./","iceServers":[{"urls":"stun:a:99999"}]}', 'port from 1 to 65535'],
  ['{"broker":"./","iceServers":[{"urls":["stun:a:0"]}]}', 'port from 1 to 65535'],
  ['{"broker":"./","iceServersUrl":"turn:a"}', 'iceServersUrl: Expected an http'],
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
