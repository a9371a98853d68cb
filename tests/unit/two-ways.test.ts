// A dial that tries the broker and the socket relay at once, and a claim that is made at both.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Arrivals } from '../../src/net/calls/arrivals';
import { claimAtAll } from '../../src/net/claim';
import { firstLink } from '../../src/net/race';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
const newLink = () => ({ close: vi.fn() });

test('a quick direct link spares the relay, a slow one loses to it, and a failure does not wait', async () => {
  const [direct, relayed] = [newLink(), newLink()];
  async function race(directMs, outcome) {
    const relay = vi.fn(() => after(100, relayed));
    const racing = firstLink(() => after(directMs, outcome), relay, new AbortController());
    await pass(directMs + 100);
    return [await racing, relay.mock.calls.length];
  }
  const [quick, slow, failed] = [
    await race(300, direct),
    await race(2000, direct),
    await race(1, null),
  ];
  expect([quick[0] === direct, slow[0] === relayed, failed[0] === relayed]).toEqual([
    true,
    true,
    true,
  ]);
  expect([quick[1], direct.close.mock.calls.length]).toEqual([0, 1]);
});

test('a direct way that finds itself slow gives up its head start, and can still win', async () => {
  const direct = newLink();
  const relay = vi.fn(() => after(1000, newLink()));
  const slow = (_, isSlow) =>
    after(150)
      .then(isSlow)
      .then(() => after(700, direct));
  const racing = firstLink(slow, relay, new AbortController());
  await pass(150);
  expect(relay).toHaveBeenCalledOnce();
  await pass(1000);
  expect(await racing).toBe(direct);
  expect(relay).toHaveBeenCalledOnce();
});

function arriving() {
  const listener = { link: vi.fn(), missed: vi.fn() };
  const call = (answer) => ({ caller: 'ada', answer: vi.fn(() => answer), refuse: vi.fn() });
  return { listener, arrivals: new Arrivals(listener), call };
}

test.each(['relayed', 'direct'])(
  'of two open links, the %s one that the caller kept arrives',
  async (kept) => {
    const { listener, arrivals, call } = arriving();
    const links = { direct: newLink(), relayed: newLink() };
    arrivals.heard('ada');
    arrivals.relayed(call(after(50, kept === 'relayed' ? links.relayed : null)));
    void arrivals.direct('ada', links.direct);
    await pass(20_000);
    expect(listener.link.mock.calls.map(([link]) => link === links[kept])).toEqual([true]);
    expect(links.direct.close).toHaveBeenCalledTimes(kept === 'relayed' ? 1 : 0);
    expect(listener.missed).not.toHaveBeenCalled();
  },
);

test('a caller who has a direct link is refused at the relay', async () => {
  const { arrivals, call } = arriving();
  await arrivals.direct('ada', newLink());
  const late = call(null);
  arrivals.relayed(late);
  expect([late.answer.mock.calls.length, late.refuse.mock.calls.length]).toEqual([0, 1]);
});

test('only a caller who got no link is missed', async () => {
  const { listener, arrivals, call } = arriving();
  arrivals.relayed(call(after(0, newLink())));
  await pass(100);
  arrivals.heard('ada');
  arrivals.heard('bob');
  await pass(20_000);
  expect(listener.missed).toHaveBeenCalledTimes(1);
});

/** A service that answers as its `outcome` says at the time. */
function service(outcome, delayMs = 0) {
  const self = { outcome, open: 0, lose: null };
  self.claim = async (lost) => {
    await after(delayMs);
    if (self.outcome !== 'claimed') return self.outcome;
    self.open++;
    self.lose = () => (self.open--, lost());
    return { holds: async () => true, close: () => self.open-- };
  };
  return self;
}

async function claim(services, lost = () => {}) {
  let outcome = 'pending';
  const claimers = services.map((one) => one.claim);
  void claimAtAll(claimers, lost).then((result) => (outcome = result));
  await pass(2000);
  return outcome;
}

test('a name that either service has given away is taken, and is held at neither', async () => {
  const services = [service('claimed'), service('taken', 500)];
  expect([await claim(services), services[0].open]).toEqual(['taken', 0]);
  expect(await claim([service(null), service(null)])).toBeNull();
});

test('a slow service holds no claim up, and its word still counts', async () => {
  const registration = await claim([service('claimed'), service('taken', 5000)]);
  expect(await registration.holds()).toBe(true);
  await pass(5000);
  expect(await registration.holds()).toBe(false);
});

test('a claim outlasts one service, goes back to it, and is lost with the last', async () => {
  const services = [service('claimed'), service(null)];
  const lost = vi.fn();
  const registration = await claim(services, lost);
  services[1].outcome = 'claimed';
  await registration.holds();
  await pass(1);
  services[0].lose();
  expect([services[1].open, lost.mock.calls.length]).toEqual([1, 0]);
  services[1].lose();
  expect(lost).toHaveBeenCalledTimes(1);
});
