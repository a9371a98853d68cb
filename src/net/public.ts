import { fnvHash } from '../engine';
import type { Network } from '../room/platform/link';
import type { Config } from './config';
import { createNetwork } from './network';

/**
 * For rooms of strangers. No link shows this device's address, whatever the other end asks for, and
 * names are the site's own. `page` is the folder that the app was loaded from.
 */
export function createPublicNetwork(config: Config, page: string): Network {
  // With a problem, the network would read the file again and forget this.
  const hiding = { ...config, relayOnly: true, problem: null };
  const network = createNetwork(hiding, undefined, config.socketRelay ? false : undefined);
  // A command that serves the app itself is one site under all of its addresses.
  const site = (config.socketRelay ?? config.broker) === page ? '' : config.inviteBase;
  const prefix = fnvHash([...new TextEncoder().encode(site)]).toString(36);
  return {
    ...network,
    dial: (code) => network.dial(`${prefix}-${code}`),
    register: (code, ...rest) => network.register(`${prefix}-${code}`, ...rest),
  };
}
