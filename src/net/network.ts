import type { BrokerFailure, DialFailure, Network } from '../room/link';
import { Arrivals } from './arrivals';
import type * as Broker from './broker';
import { claimAtAll } from './claim';
import { loadConfig, type Config } from './config';
import { answer, offer } from './handshakes';
import { firstLink } from './race';
import { randomName } from './random-name';
import { servicesOf } from './services';
import { DIAL_MS } from './timing';

/** For loading a script, or a head start. */
const GRACE_MS = 800;
/** By then a guest's lobby has what it needs. */
const LOAD_AHEAD_MS = 5000;
/** What says most about the room comes first. */
const FINDINGS: DialFailure[] = ['no-route', 'unreachable', 'no-room'];

/** The browser's network. PeerJS loads on first use, unless the caller has it as `loaded`. */
export function createNetwork(
  config: Config,
  loaded?: typeof Broker,
  usesWebRtc = Boolean(globalThis.RTCPeerConnection),
): Network {
  let services = servicesOf(config, usesWebRtc, loaded);

  /** A page that opened without its settings must not stay cut off once the network is back. */
  async function mendConfig(): Promise<void> {
    if (config.problem) services = servicesOf((config = await loadConfig()), usesWebRtc, loaded);
  }

  function whyNoService(): BrokerFailure {
    if (!usesWebRtc && !config.socketRelay && !config.problem) return 'no-webrtc';
    return !navigator.onLine ? 'offline' : config.problem ? 'bad-config' : 'broker-down';
  }

  return {
    async dial(code) {
      await mendConfig();
      const { atBroker, atRelay, loadAhead } = services;
      const caller = randomName();
      const stopping = new AbortController();
      const deadline = setTimeout(() => stopping.abort(), DIAL_MS + GRACE_MS);
      const outcome = await firstLink(
        (stop) => atBroker((broker, server) => broker.dial(server, code, caller, stop), stop),
        (stop) => atRelay((relay, server) => relay.dial(server, code, caller, stop), stop),
        stopping,
      );
      clearTimeout(deadline);
      if (Array.isArray(outcome))
        return FINDINGS.find((finding) => outcome.some((it) => it === finding)) ?? whyNoService();
      setTimeout(loadAhead, LOAD_AHEAD_MS);
      return outcome;
    },

    async register(code, token, listener) {
      await mendConfig();
      const { atBroker, atRelay } = services;
      const arrivals = new Arrivals(listener);
      const heard = (caller: string) => arrivals.heard(caller);
      const link = arrivals.direct.bind(arrivals);
      const call = arrivals.relayed.bind(arrivals);
      const claim = await claimAtAll(
        [
          (lost) => atBroker((it, at) => it.register(at, code, token, { heard, link, lost })),
          (lost) => atRelay((it, at) => it.register(at, code, token, { call, lost })),
        ],
        () => listener.lost(),
      );
      if (!claim || claim === 'taken') {
        arrivals.close();
        return claim ?? whyNoService();
      }
      return {
        holds: claim.holds,
        close() {
          arrivals.close();
          claim.close();
        },
      };
    },

    offer: () => offer(services),
    answer: (code) => answer(services, code),
  };
}
