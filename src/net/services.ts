// What config.json names, and the script for each. Nothing loads before it is needed.
import type * as Broker from './broker';
import type { Config } from './config';
import { IceSource } from './ice';
import { mayBeBack } from './knock';
import type * as Relay from './relay';
import type { Channels } from './relay/moving';
import { within } from './calls/timing';

/** After this long a socket is tried anyway, in case a server answers nothing else. */
const KNOCK_FOR_MS = 30_000;
const LOAD_MS = 8000;

/** Null if the service is not named, does not answer, or is no longer wanted. */
type At<Api, Server> = <Result>(
  use: (api: Api, server: Server) => Promise<Result | null>,
  stop?: AbortSignal,
) => Promise<Result | null>;

export interface Services {
  channels: Channels;
  hasRelay: boolean;
  atBroker: At<typeof Broker, Broker.BrokerServer>;
  atRelay: At<typeof Relay, Relay.RelayServer>;
  /** Fetches what may be needed later, when the site could be out of reach. */
  loadAhead(): Promise<unknown>[];
}

function service<Api, Rest>(
  url: string | null | undefined,
  load: () => Promise<Api>,
  rest: Rest,
): At<Api, Rest & { url: string }> {
  let downAt = -Infinity;
  return async (use, stop) => {
    if (!url || (performance.now() - downAt < KNOCK_FOR_MS && !(await mayBeBack(url)))) return null;
    const api = await within(LOAD_MS, load(), null).catch(() => null);
    if (!api || stop?.aborted) return null;
    // A browser may refuse a socket outright, as it does a plain one to a page on HTTPS.
    const result = await use(api, { ...rest, url }).catch(() => null);
    if (!stop?.aborted) downAt = result === null ? performance.now() : -Infinity;
    return result;
  };
}

export function servicesOf(config: Config, usesWebRtc: boolean, loaded?: typeof Broker): Services {
  const ice = new IceSource(config);
  const [loadDirect, loadRelay] = [() => import('./direct'), () => import('./relay')];
  const channels: Channels = usesWebRtc
    ? {
        offer: async () => (await loadDirect()).offer(await ice.configuration()),
        answer: async (code) => (await loadDirect()).answer(await ice.configuration(), code),
      }
    : null;
  return {
    channels,
    hasRelay: Boolean(config.socketRelay),
    atBroker: service(channels && config.broker, async () => loaded ?? import('./broker'), { ice }),
    atRelay: service(config.socketRelay, loadRelay, { channels }),
    loadAhead: () => [loadDirect(), ...(config.socketRelay ? [loadRelay()] : [])],
  };
}
