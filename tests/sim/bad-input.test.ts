import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Channel, Kind } from '../../src/room/channel';
import { knock, lobby, pick, pickOf, playing } from './room-setup';

/** Takes over a guest's channel, to send what its own code never would. */
function rogue(device) {
  const { channel } = device.session.guest;
  const heard = [];
  const { handler } = channel;
  channel.handler = { ...handler, json: (message) => (heard.push(message), handler.json(message)) };
  return { channel, heard: (t) => heard.filter((message) => message.t === t) };
}

test('malformed and oversized messages are refused with a reason', async () => {
  const { time, devices } = await playing(3);
  const { channel, heard } = rogue(devices[2]);
  channel.sendBytes(Kind.json, Buffer.from('{"t":'));
  channel.send({ t: 'do', n: -1 });
  channel.sendBytes(77, Uint8Array.of(1));
  channel.send({ t: 'do', n: 1, request: 'x'.repeat(16_100) });
  channel.send({ t: 'do', n: 2, request: { command: { type: 'crown-me' } } });
  await time.run(500);
  expect(heard('junk').map(({ reason }) => reason)).toEqual([
    'malformed',
    'malformed',
    'malformed',
    'too-large',
  ]);
  expect(heard('ack')).toEqual([{ t: 'ack', n: 2, refused: [[2, 'malformed']] }]);
  expect(await devices[1].act({ ...pick(1), padding: 'x'.repeat(20_000) })).toBe('too-large');
  expect(await devices[1].act(pick(1))).toBeNull();
});

test('a flood is refused, its sender dropped, and the others play on', async () => {
  const { time, devices } = await playing(3);
  const { channel, heard } = rogue(devices[2]);
  for (let count = 0; count < 2000; count++) channel.send({ t: 'react', reaction: 1 });
  await time.run(500);
  expect(heard('junk')[0].reason).toBe('too-fast');
  expect(devices[2].state.status).toEqual({ is: 'out', reason: 'misbehaving' });
  expect(await devices[1].act(pick(1))).toBeNull();
});

test('a repeated request applies once, and a late one not at all', async () => {
  const { time, devices } = await playing(3);
  const { channel, heard } = rogue(devices[2]);
  const request = (key, number) => ({
    match: devices[2].state.match.id,
    key,
    action: pick(number),
    reactionMs: 0,
  });
  channel.send({ t: 'do', n: 1, request: request('reveal', 1) });
  channel.send({ t: 'do', n: 2, request: request('picking', 2) });
  channel.send({ t: 'do', n: 2, request: request('picking', 2) });
  await time.run(500);
  expect(heard('ack').flatMap(({ refused = [] }) => refused)).toEqual([[1, 'late']]);
  expect(pickOf(devices[2])).toBe(2);
});

test('a guest cannot depose the host by claiming to have succeeded it', async () => {
  const { world, time, devices } = await playing(3);
  rogue(devices[1]).channel.send({ t: 'succeeded', epoch: 1e9, proof: 'trust me' });
  await time.run(500);
  expect(world.hosts).toEqual([devices[0]]);
});

test('no message, from a member or at the door, disturbs the room', async () => {
  const { world, time, devices, code } = await playing(3);
  const types = [
    'do',
    'echo',
    'react',
    'held',
    'released',
    'signal',
    'succeeded',
    'hello',
    'enter',
  ];
  const value = fc.oneof(fc.nat(5), fc.jsonValue({ maxDepth: 1 }));
  const fields = [
    'n',
    'request',
    'term',
    'revision',
    'peer',
    'code',
    'idleMs',
    'epoch',
    'proof',
    'protocol',
    'modes',
  ];
  const message = fc.record({
    t: fc.constantFrom(...types),
    ...Object.fromEntries(fields.map((name) => [name, value])),
  });
  const before = JSON.stringify(devices[1].state.match);
  const { platform } = world.addDevice();
  for (const junk of fc.sample(message, { seed: 1, numRuns: 150 })) {
    devices[2].session.guest.channel.send(junk);
    new Channel(await time.result(platform.network.dial(code)), platform.clock).send(junk);
  }
  expect(JSON.stringify(devices[1].state.match)).toBe(before);
  expect((await knock(world, code)).outcome).toBe('in');
});

test('a hello from any other protocol is told who is older, whatever else it holds', async () => {
  const { world, time, code } = await lobby(1);
  const { platform } = world.addDevice();
  const replies = [];
  for (const protocol of [0, 1000]) {
    const channel = new Channel(await time.result(platform.network.dial(code)), platform.clock);
    channel.handle({ json: (reply) => replies.push(reply), closed() {} });
    channel.send({ t: 'hello', protocol, modes: {}, novelty: [1] });
    await time.run(100);
  }
  expect(replies).toEqual([
    { t: 'bye', reason: 'update-guest' },
    { t: 'bye', reason: 'update-host' },
  ]);
});

test('a guest shows no view that breaks its schema, and asks for a whole one', async () => {
  const { world, time, devices } = await playing(2);
  const toGuest = devices[0].session.host.guests.connections.get(1);
  toGuest.send({ t: 'view', now: 0, match: { view: { picks: ['<script>'] } } });
  await time.run(3000);
  expect(world.errors.splice(0)).toHaveLength(1);
  expect(devices[1].isIn).toBe(true);
  expect(pickOf(devices[1])).toBeNull();
});

test('a backed-up link skips to the newest view', async () => {
  const { time, devices } = await lobby(3);
  const { link } = devices[0].session.host.guests.connections.get(2).channel;
  const { heard } = rogue(devices[2]);
  link.backlog = () => 1e6;
  for (const name of ['A', 'B', 'C']) await devices[0].command({ type: 'rename', seat: 0, name });
  link.backlog = () => 0;
  await time.run(500);
  expect(heard('view')).toHaveLength(1);
  expect(devices[2].state.room.members[0].name).toBe('C');
});
