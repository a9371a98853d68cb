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

test.each([
  ['<!doctype html>', 'SyntaxError'],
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
