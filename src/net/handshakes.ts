// Links between devices that can pass each other codes, directly or through the socket relay. An
// offer is a direct link's code and a name at the relay; its answer adds the caller's name.
import type { Handshake, Link, Offer } from '../room/platform/link';
import { Arrivals, type Call } from './calls/arrivals';
import { firstLink } from './race';
import { randomName } from './random-name';
import type { Services } from './services';

const NAME = /^g[\da-z]{2,26}$/;

export async function offer(services: Services): Promise<Offer> {
  const { channels } = services;
  if (!services.hasRelay && channels) return channels.offer();
  if (!services.hasRelay) throw new Error('No way to another device');

  const direct = await channels?.offer().catch(() => null);
  const name = randomName();
  let settle: (link: Link | null) => void;
  let expect: (caller: string | null) => void;
  const link = new Promise<Link | null>((resolve) => (settle = resolve));
  const expected = new Promise<string | null>((resolve) => (expect = resolve));
  const arrivals = new Arrivals({ link: settle! });
  const claiming = services.atRelay((relay, server) =>
    relay.register(server, name, randomName(), { call: hear, lost() {} }),
  );

  async function hear(call: Call): Promise<void> {
    if (call.caller === (await expected)) arrivals.relayed(call);
    else call.refuse();
  }

  function cancel(): void {
    arrivals.close();
    direct?.cancel();
    void claiming.then((claim) => claim !== 'taken' && claim?.close());
    expect(null);
    settle(null);
  }

  void link.then(cancel);
  void direct?.link.then(
    async (opened) => opened && arrivals.direct((await expected) ?? '', opened),
  );
  return {
    code: `${direct?.code ?? ''}.${name}`,
    link,
    cancel,
    async accept(code) {
      const [signal, answered, caller = ''] = code.split('.');
      if (answered !== name || !NAME.test(caller)) throw new Error('Not our answer');
      expect(caller);
      if (signal) await direct?.accept(signal);
    },
  };
}

export async function answer(services: Services, code: string): Promise<Handshake> {
  const { channels } = services;
  const [signal, name, ...rest] = code.split('.');
  if (name === undefined && channels) return channels.answer(code);
  if (!name || !NAME.test(name) || rest.length > 0) throw new Error('Not an offer');

  const direct = signal ? await channels?.answer(signal).catch(() => null) : null;
  const caller = randomName();
  const stopping = new AbortController();
  stopping.signal.addEventListener('abort', () => direct?.cancel());
  const racing = firstLink(
    async () => direct?.link ?? null,
    (stop) => services.atRelay((relay, server) => relay.dial(server, name, caller, stop), stop),
    stopping,
  );
  return {
    code: `${direct?.code ?? ''}.${name}.${caller}`,
    link: racing.then((outcome) => (Array.isArray(outcome) ? null : outcome)),
    cancel: () => stopping.abort(),
  };
}
