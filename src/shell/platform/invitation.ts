// A first visit by invitation calls the host while the room's script is still on its way.
import type { Network } from '../../room/platform/link';
import { readCode } from '../../room/code';
import { firstConfig } from './config';
import { route } from '../address/route';

let dialling: Promise<Network | null> | null = null;

async function dialAhead(code: string): Promise<Network> {
  const [config, { createNetwork, withHeadStart }, broker] = await Promise.all([
    firstConfig,
    import('../../net'),
    import('../../net/broker'),
  ]);
  return withHeadStart(createNetwork(config, broker), code);
}

/** Call once, as the page opens. A public room's code is not read, since it needs consent first. */
export function answerInvitation(): void {
  const { page, id } = route.value;
  const code = page === 'join' && readCode(id);
  // A page that is reloaded has its script already, and may be the host itself.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (code && arrival?.type === 'navigate') dialling = dialAhead(code).catch(() => null);
}

/** Resolves once the call has what it needs, so that other downloads do not share the line with it. */
export const invitationDialled = (): Promise<unknown> | null => dialling;

/** The network on which the invitation is being answered, for the first who asks. */
export function takeInvitedNetwork(): Promise<Network | null> | null {
  const network = dialling;
  dialling = null;
  return network;
}
