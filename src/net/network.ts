import type { BrokerFailure, DialFailure, Network } from '../room/platform/link';
import type * as Broker from './broker';
import { loadConfig, type Config } from './config';
import { firstLink } from './race';
import { randomName } from './random-name';
import { servicesOf } from './services';
import { DIAL_MS } from './calls/timing';

/** For loading a script, or a head start. */
const GRACE_MS = 800;
/** By then a guest's lobby has what it needs. */
const LOAD_AHEAD_MS = 5000;
/** What says most about the room comes first. */
const FINDINGS: DialFailure[] = ['no-route', 'unreachable', 'no-room'];

const loadRest = () => import('./beyond-dialling');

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
        (stop, isSlow) =>
          atBroker((broker, server) => broker.dial(server, code, caller, stop, isSlow), stop),
        (stop) => atRelay((relay, server) => relay.dial(server, code, caller, stop), stop),
        stopping,
      );
      clearTimeout(deadline);
      if (Array.isArray(outcome))
        return FINDINGS.find((finding) => outcome.some((it) => it === finding)) ?? whyNoService();
      setTimeout(() => Promise.allSettled([loadRest(), ...loadAhead()]), LOAD_AHEAD_MS);
      return outcome;
    },

    async register(...claim) {
      const [rest] = await Promise.all([loadRest().catch(() => null), mendConfig()]);
      return (await rest?.register(services, ...claim)) ?? whyNoService();
    },
    offer: async () => (await loadRest()).offer(services),
    answer: async (code) => (await loadRest()).answer(services, code),
  };
}
