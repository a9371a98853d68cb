// A relayed link that moves to a data channel, with every order in which things can arrive.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MovingLink } from '../../src/net/relay/moving';
import { pipe } from '../../src/room/platform/pipe';
import { record } from './relay-rig';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Nothing arrives until its lane is advanced: two for the relay, two for the channel, two for its opening. */
function twoDevices({ calleeHasChannels = true } = {}) {
  const lanes = Array.from({ length: 6 }, () => []);
  const carried = [0, 0];
  const pipeOn = (way) =>
    pipe((from, frame, arrive) => {
      if (frame) carried[way]++;
      lanes[2 * way + from].push(arrive);
    });
  const [relayed, direct] = [pipeOn(0), pipeOn(1)];
  const settle = [];
  let offers = 0;
  const handshake = (side) => ({
    code: 'code',
    link: new Promise((resolve) => (settle[side] = resolve)),
    cancel: () => settle[side](null),
  });
  const channels = {
    offer: async () => ({
      ...(offers++, handshake(0)),
      async accept() {
        for (const side of [0, 1]) lanes[4 + side].push(() => settle[side](direct[side]));
      },
    }),
    answer: async () => handshake(1),
  };
  const links = [
    new MovingLink(relayed[0], 'caller', channels),
    new MovingLink(relayed[1], 'callee', calleeHasChannels ? channels : null),
  ];

  async function advance(lane) {
    lanes[lane].shift()?.();
    await vi.advanceTimersByTimeAsync(0);
  }
  async function drain(only = [0, 1, 2, 3, 4, 5]) {
    await vi.advanceTimersByTimeAsync(0);
    while (only.some((lane) => lanes[lane].length)) for (const lane of only) await advance(lane);
  }
  return { links, relayed, lanes, carried, advance, drain, offers: () => offers };
}

const step = fc.oneof(fc.record({ send: fc.nat(1) }), {
  arbitrary: fc.record({ lane: fc.nat(5) }),
  weight: 3,
});

test('no frame is lost, doubled or moved, and a close comes after them all', async () => {
  const steps = fc.array(step, { maxLength: 120, size: 'max' });
  const property = fc.asyncProperty(
    steps,
    fc.option(fc.nat(1), { freq: 2 }),
    async (steps, closer) => {
      vi.clearAllTimers();
      const { links, carried, advance, drain } = twoDevices();
      const heard = links.map(record);
      const sent = [[], []];
      function send(side) {
        sent[side].push(Uint8Array.of(sent[side].length));
        links[side].send(sent[side].at(-1));
      }
      for (const { send: side, lane } of steps)
        await (lane === undefined ? send(side) : advance(lane));
      if (closer !== null) {
        links[closer].close();
        await drain();
        await vi.advanceTimersByTimeAsync(30_000);
        expect(heard[1 - closer]).toEqual([...sent[closer], 'closed']);
        return;
      }
      await drain();
      const before = [...carried];
      [0, 1].forEach(send);
      await drain();
      expect(heard).toEqual(sent.toReversed());
      expect(carried).toEqual([before[0], before[1] + 2]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a link whose channel never opens stays, and tries three times', async () => {
  const { links, lanes, drain, offers } = twoDevices();
  const heard = links.map(record);
  for (let seconds = 0; seconds < 600; seconds += 5) {
    await drain([0, 1]);
    await vi.advanceTimersByTimeAsync(5000);
  }
  lanes[4].length = lanes[5].length = 0;
  links[0].send(Uint8Array.of(7));
  await drain();
  expect([heard, offers()]).toEqual([[[], [Uint8Array.of(7)]], 3]);
});

test('a device that must not show its address answers no offer, and is not asked again', async () => {
  const { lanes, drain, offers } = twoDevices({ calleeHasChannels: false });
  await drain([0, 1]);
  await vi.advanceTimersByTimeAsync(600_000);
  expect([lanes[4], offers()]).toEqual([[], 1]);
});

test('a channel that only one side has taken ends the link', async () => {
  const { links, lanes, drain } = twoDevices();
  const heard = links.map(record);
  await drain([0, 1, 5]);
  lanes[4].length = 0;
  await vi.advanceTimersByTimeAsync(16_000);
  await drain();
  expect(heard).toEqual([['closed'], ['closed']]);
});

test('whatever the other device sends, it gets three connections at most', async () => {
  const frame = fc.oneof(fc.uint8Array(), fc.uint8Array({ max: 3, maxLength: 4 }));
  const property = fc.asyncProperty(fc.array(frame, { minLength: 20 }), async (frames) => {
    const [near, far] = pipe();
    const answer = vi.fn(() => Promise.reject(new Error('Not an offer')));
    record(new MovingLink(near, 'callee', { offer: null, answer }));
    for (const bytes of frames) far.send(bytes);
    await vi.advanceTimersByTimeAsync(0);
    expect(answer.mock.calls.length).toBeLessThanOrEqual(3);
  });
  await fc.assert(property, { seed: 1 });
});
