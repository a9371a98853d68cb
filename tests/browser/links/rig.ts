// A page with the networks and no app, for tests to drive through `window.rig`.
import { createNetwork, loadConfig, type Config } from '../../../src/net';
import type { Link, Network } from '../../../src/room/platform/link';
import { MemoryNetwork, newNode } from '../../sim/network';

const config = await loadConfig();

async function until(condition: () => unknown) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 10));
}

function record(link: Link) {
  const heard: (number[] | 'closed')[] = [];
  link.listen({ frame: (frame) => heard.push([...frame]), closed: () => heard.push('closed') });
  return heard;
}

async function host(network: Network, code: string, token = 'token') {
  const seen = { links: [] as Link[], lost: 0, missed: 0 };
  const registration = await network.register(code, token, {
    link: (link) => seen.links.push(link),
    lost: () => seen.lost++,
    missed: () => seen.missed++,
  });
  return Object.assign(seen, { registration });
}

async function dialled(hosting: Network, dialling: Network, code = 'PAIR') {
  const room = await host(hosting, code);
  const link = await dialling.dial(code);
  if (typeof link === 'string') throw new Error(link);
  await until(() => room.links[0]);
  return [room.links[0], link];
}

async function direct(offering: Network, answering: Network) {
  const offer = await offering.offer();
  const answer = await answering.answer(offer.code);
  await offer.accept(answer.code);
  return Promise.all([offer.link, answer.link]);
}

/** Whether the link carries a frame each way. */
async function works([a, b]: Link[]) {
  const heard = [record(a), record(b)];
  a.send(Uint8Array.of(1));
  b.send(Uint8Array.of(2));
  await until(() => heard[0][0] && heard[1][0]);
  return heard.join() === '2,1';
}

const browserNetwork = (changes?: Partial<Config>) => createNetwork({ ...config, ...changes });
const clock = { now: () => performance.now(), after: (ms, run) => void setTimeout(run, ms) };
const memory = new MemoryNetwork(clock);
const networks = {
  memory: () => memory.for(newNode(clock)),
  /** As the app has it. */
  both: browserNetwork,
  browser: (changes?: Partial<Config>) => browserNetwork({ socketRelay: null, ...changes }),
  relay: () => createNetwork(config, undefined, false),
  /** Its links begin at the relay, and move to a data channel. */
  moving: () => browserNetwork({ broker: null }),
};

const rig = { config, loadConfig, networks, until, record, host, dialled, direct, works };
Object.assign(window, { rig });
declare global {
  const rig: typeof import('./rig').default;
}
export default rig;
