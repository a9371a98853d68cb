// Tries each part that a connection depends on, for the connection check in the settings.
import { lacksBroker, type BrokerFailure, type Link, type Network } from '../room/platform/link';
import { namesServer, type Config } from './config';
import { gather } from './gather';
import { IceSource } from './ice';
import { createNetwork } from './network';
import { randomName } from './random-name';
import type { Candidate } from './signal';

export interface Findings {
  /** Milliseconds to register, or why that failed. */
  broker: number | 'none' | BrokerFailure;
  /** Median milliseconds from this device to itself through the socket relay. */
  socketRelay: number | 'none' | 'silent';
  /** `hidden` is behind an mDNS name. */
  local: 'open' | 'hidden' | 'missing' | 'unused';
  stun: ServerFinding;
  /** `no-login`: config.json's `iceServersUrl` gave nothing of use. */
  relay: ServerFinding | 'no-login';
  /** Median milliseconds over a link from this device to itself, through TURN if that works. */
  roundTrip: number | null;
}

type ServerFinding = 'works' | 'silent' | 'none';

const PINGS = 5;
const ROUND_TRIP_DEADLINE_MS = 8000;

async function checkBroker(config: Config): Promise<Findings['broker']> {
  if (!config.broker) return 'none';
  const started = performance.now();
  const ignore = { link: (link: Link) => link.close(), lost() {} };
  const claim = await createNetwork(config).register(randomName(), randomName(), ignore);
  if (lacksBroker(claim)) return claim;
  if (claim !== 'taken') claim.close();
  return performance.now() - started;
}

async function findCandidates(rtc: RTCConfiguration): Promise<Candidate[]> {
  const connection = new RTCPeerConnection(rtc);
  connection.createDataChannel('check');
  return gather(connection, rtc).finally(() => connection.close());
}

async function ping(near: Link, far: Link): Promise<number> {
  far.listen({ frame: (frame) => far.send(frame), closed() {} });
  const times: number[] = [];
  while (times.length < PINGS) {
    const sent = performance.now();
    await new Promise((frame) => {
      near.listen({ frame, closed() {} });
      near.send(new Uint8Array(1));
    });
    times.push(performance.now() - sent);
  }
  return times.sort((a, b) => a - b)[PINGS >> 1]!;
}

async function measureRoundTrip(network: Network): Promise<number | null> {
  const offer = await network.offer();
  const answer = await network.answer(offer.code);
  await offer.accept(answer.code);
  const time = await Promise.race([
    Promise.all([offer.link, answer.link]).then(([near, far]) => near && far && ping(near, far)),
    new Promise<null>((resolve) => setTimeout(resolve, ROUND_TRIP_DEADLINE_MS, null)),
  ]);
  for (const handshake of [offer, answer]) {
    handshake.cancel();
    void handshake.link.then((link) => link?.close());
  }
  return time;
}

async function checkSocketRelay(config: Config): Promise<Findings['socketRelay']> {
  if (!config.socketRelay) return 'none';
  return (await measureRoundTrip(createNetwork(config, undefined, false))) ?? 'silent';
}

/** `detail` is for whoever runs the site: the mistake in its settings, if there is one. */
export async function checkConnection(
  settings: Config,
): Promise<{ findings: Findings; detail: string | null }> {
  const ice = new IceSource(settings);
  const rtc = await ice.configuration();
  const loginProblem = ice.problem;
  const config = {
    ...settings,
    iceServers: rtc.iceServers ?? [],
    iceServersUrl: null,
    socketRelay: null,
  };
  const [broker, socketRelay, candidates] = await Promise.all([
    checkBroker(config),
    checkSocketRelay(settings),
    findCandidates(rtc).catch((): Candidate[] => []),
  ]);
  const has = (type: Candidate['type']) => candidates.some((found) => found.type === type);
  const isOpen = candidates.some(
    ({ type, address }) => type === 'host' && !address.endsWith('.local'),
  );
  const asksStun = !config.relayOnly && config.iceServers.length > 0;
  const route = { ...config, relayOnly: has('relay') };
  const missingRelay = loginProblem
    ? 'no-login'
    : namesServer(config.iceServers, 'turn')
      ? 'silent'
      : 'none';
  const findings: Findings = {
    broker,
    socketRelay,
    local: config.relayOnly ? 'unused' : isOpen ? 'open' : has('host') ? 'hidden' : 'missing',
    stun: has('srflx') ? 'works' : asksStun ? 'silent' : 'none',
    relay: has('relay') ? 'works' : missingRelay,
    roundTrip:
      candidates.length > 0 ? await measureRoundTrip(createNetwork(route)).catch(() => null) : null,
  };
  return { findings, detail: config.problem?.detail ?? loginProblem };
}
