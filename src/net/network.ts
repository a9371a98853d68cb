import type { BrokerFailure, Network } from '../room/link';
import type * as Broker from './broker';
import { loadConfig, type Config } from './config';
import { answer, offer } from './direct';
import { IceSource } from './ice';
import { mayBeBack } from './knock';

/** After this long a socket is tried anyway, in case a broker answers nothing else. */
const KNOCK_FOR_MS = 30_000;

/** The browser's network. PeerJS loads on first use, unless the caller has it as `loaded`. */
export function createNetwork(config: Config, loaded?: typeof Broker): Network {
  let ice = new IceSource(config);
  let downAt = -Infinity;

  async function atBroker<Result>(
    use: (broker: typeof Broker, server: Broker.BrokerServer) => Promise<Result | null>,
  ): Promise<Result | BrokerFailure> {
    if (!globalThis.RTCPeerConnection) return 'no-webrtc';
    // A page that opened without its settings must not stay cut off once the network is back.
    if (config.problem) {
      config = await loadConfig();
      ice = new IceSource(config);
    }
    if (config.problem && navigator.onLine) return 'bad-config';
    const url = config.broker;
    const worthTrying =
      url && (performance.now() - downAt > KNOCK_FOR_MS || (await mayBeBack(url)));
    const broker = worthTrying && (loaded ?? (await import('./broker').catch(() => null)));
    const result = broker ? await use(broker, { url, ice }) : null;
    if (broker) downAt = result === null ? performance.now() : -Infinity;
    return result ?? (navigator.onLine ? 'broker-down' : 'offline');
  }

  return {
    dial: (code) => atBroker((broker, server) => broker.dial(server, code)),
    register: (...claim) => atBroker((broker, server) => broker.register(server, ...claim)),
    offer: async () => offer(await ice.configuration()),
    answer: async (code) => answer(await ice.configuration(), code),
  };
}
