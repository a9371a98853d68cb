import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Contact } from '../../src/room/peers/contact';
import { frameOf, knock, lobby, overhear, pick, pickOf, playing } from './room-setup';

/** A room whose last guest sends what its own code never would. */
async function withRogue() {
  const room = await playing(3);
  const [host, , guest] = room.devices;
  const link = room.network.endOf(guest.node, host.node);
  const send = (message) => link.send(frameOf(message));
  return { ...room, link, send, heard: overhear(room.network, guest) };
}

test('malformed and oversized messages are refused with a reason', async () => {
  const { time, devices, link, send, heard } = await withRogue();
  link.send(Buffer.from('\0{"t":'));
  send({ t: 'do', n: -1 });
  link.send(Uint8Array.of(7, 1));
  send({ t: 'do', n: 1, answered: 0, request: 'x'.repeat(16_100) });
  send({ t: 'do', n: 2, answered: 0, request: { command: { type: 'crown-me' } } });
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

test.each([
  { t: 'react', reaction: 1 },
  { t: 'enter', attempt: 'again' },
])('a flood of $t is refused, its sender dropped, and the others play on', async (message) => {
  const { time, devices, send } = await withRogue();
  for (let count = 0; count < 2000; count++) send(message);
  await time.run(500);
  expect(devices[2].state.status).toEqual({ is: 'out', reason: 'misbehaving' });
  expect(await devices[1].act(pick(1))).toBeNull();
});

test('a repeated request applies once, and a late one not at all', async () => {
  const { time, devices, send, heard } = await withRogue();
  const { id: match } = devices[2].state.match;
  const request = (key, number) => ({ match, key, action: pick(number), reactionMs: 0 });
  send({ t: 'do', n: 1, answered: 0, request: request('reveal', 1) });
  send({ t: 'do', n: 2, answered: 0, request: request('picking', 2) });
  send({ t: 'do', n: 2, answered: 0, request: request('picking', 2) });
  await time.run(500);
  expect(heard('ack').flatMap(({ refused = [] }) => refused)).toEqual([[1, 'late']]);
  expect(pickOf(devices[2])).toBe(2);
});

test.each(['its own', 'another'])(
  'a guest cannot depose a host with a majority, from %s branch',
  async (which) => {
    const { world, time, devices, send } = await withRogue();
    const { term } = devices[2].inside.pledge;
    const claimed = { ...term, epoch: 2 ** 40, branch: which === 'another' ? 'mine' : term.branch };
    const pledge = { epoch: 2 ** 40, term: claimed };
    send({ t: 'stored', pledge, canStore: true });
    send({ t: 'carry-on' });
    await time.run(100);
    send({
      t: 'report',
      role: 'host',
      device: 2,
      pledge,
      runningMs: 1e9,
      hears: 110,
      isOriginal: true,
      isSound: true,
      hasPlayed: true,
    });
    await time.run(2000);
    expect(world.hosts).toEqual([devices[0]]);
    expect(devices[0].inside.host.room.branch).toBe(term.branch);
    expect(await devices[1].act(pick(1))).toBeNull();
  },
);

test('no message, from a member or a stranger, disturbs the room', async () => {
  const { world, time, devices, code, send } = await withRogue();
  const types =
    'do echo react stored held signal carry-on hello challenge proof report claim share enter';
  const fields =
    'n answered request pledge canStore stream revision peer code isOffer idleMs epoch proof protocol modes nonce role';
  const value = fc.oneof(fc.nat(5), fc.boolean(), fc.jsonValue({ maxDepth: 1 }));
  const message = fc.record({
    t: fc.constantFrom(...types.split(' ')),
    ...Object.fromEntries(fields.split(' ').map((name) => [name, value])),
  });
  const before = JSON.stringify(devices[1].state.match);
  const { platform } = world.addDevice();
  for (const junk of fc.sample(message, { seed: 1, numRuns: 150 })) {
    send(junk);
    (await time.result(platform.network.dial(code))).send(frameOf(junk));
  }
  expect(JSON.stringify(devices[1].state.match)).toBe(before);
  expect((await knock(world, code)).outcome).toBe('in');
});

test('a hello from any other protocol is told who is older, whatever else it holds', async () => {
  const { world, time, network, code } = await lobby(1);
  const visitor = world.addDevice();
  const heard = overhear(network, visitor);
  for (const protocol of [1, 1000]) {
    const link = await time.result(visitor.platform.network.dial(code));
    link.send(frameOf({ t: 'hello', protocol, modes: {}, novelty: [1] }));
    await time.run(100);
  }
  expect(heard('bye').map(({ reason }) => reason)).toEqual(['update-guest', 'update-host']);
});

test('a stranger on the freed code hears only hellos, and cannot send guests away', async () => {
  const { world, time, network, devices, code } = await playing(2);
  const [host, guest] = devices;
  const { roomId } = guest.disk.get(`${code} ticket`);
  host.crash();
  await time.run(1000);

  const stranger = world.addDevice();
  let isRude = false;
  const link = (incoming) => {
    if (isRude) return incoming.send(frameOf({ t: 'bye', reason: 'removed' }));
    new Contact(
      stranger.platform,
      incoming,
      'code',
      'callee',
      () => ({ roomId, roomSecret: 'a guess' }),
      () => {},
    );
  };
  const types = new Set();
  network.tap = (_, to, frame) =>
    to === stranger.node && types.add(JSON.parse(Buffer.from(frame.subarray(1))).t);
  const squat = await time.result(
    stranger.platform.network.register(code, 'mine', { link, lost() {} }),
  );
  await time.until(() => guest.state.status.failure === 'stranger');
  isRude = true;
  await time.run(30_000);
  expect([...types]).toEqual(['hello']);

  // The two find each other without the code.
  host.reopen();
  await time.until(() => guest.isPlaying, 10_000);
  expect(host.state.listing).toBe('taken');
  squat.close();
  await time.until(() => host.state.listing === 'listed', 5000);
});

test('a guest shows no view that breaks its schema, and asks for a whole one', async () => {
  const { world, time, network, devices } = await playing(2);
  const view = { t: 'view', now: 0, match: { view: { picks: ['<script>'] } } };
  network.endOf(devices[0].node, devices[1].node).send(frameOf(view));
  await time.run(3000);
  expect(world.errors.splice(0)).toHaveLength(1);
  expect(devices[1].isIn).toBe(true);
  expect(pickOf(devices[1])).toBeNull();
});
