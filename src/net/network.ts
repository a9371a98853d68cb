import type { Network } from '../room/link';
import { loadConfig, rtcConfiguration, type Config } from './config';

/** The browser's network. Its code, PeerJS included, loads on first use. */
export function createNetwork(config: Config): Network {
  const outage = () => (navigator.onLine ? 'broker-down' : 'offline');

  async function loadBroker() {
    // A page that opened without its settings must not stay cut off once the network is back.
    if (config.problem) config = await loadConfig();
    if (!config.broker) return null;
    const code = await import('./broker').catch(() => null);
    return code && { ...code, server: { url: config.broker, rtc: rtcConfiguration(config) } };
  }

  return {
    async dial(code) {
      const broker = await loadBroker();
      const result = await broker?.dial(broker.server, code);
      return result ?? outage();
    },
    async register(code, token, listener) {
      const broker = await loadBroker();
      const result = await broker?.register(broker.server, code, token, listener);
      return result ?? outage();
    },
    offer: async () => (await import('./direct')).offer(rtcConfiguration(config)),
    answer: async (offer) => (await import('./direct')).answer(rtcConfiguration(config), offer),
  };
}
