import { signal } from '@preact/signals';
import { CATALOGUE, loadRules } from '../../modes/catalogue';
import { createNetwork, createPublicNetwork, withoutServers, type Config } from '../../net';
import type { Platform } from '../../room/platform';
import { features, loadInRoom } from '../feature';
import { currentConfig } from './config';
import { takeInvitedNetwork } from './invitation';
import type { VisitKind } from '../visit/visit';
import { createClock } from './clock';
import { played } from './played';
import { createRoomStore } from './room-store';
import { measureSpeed } from './speed';
import { roomsTidied } from './tidying';

/** Null until a platform has been loaded. */
export const config = signal<Config | null>(null);

const clock = createClock();

/** A public room needs `isPublic`, or strangers would learn this device's address. */
export async function loadPlatform(kind: VisitKind, isPublic = false): Promise<Platform> {
  const [loaded, invited, parts] = await Promise.all([
    // On Wi-Fi without internet the file takes seconds, and a game alone calls nobody.
    kind === 'solo' ? withoutServers(document.baseURI, null) : currentConfig(),
    takeInvitedNetwork(),
    Promise.all(features.flatMap(({ room }) => room?.() ?? [])),
    roomsTidied,
    loadInRoom(),
  ]);
  if (kind !== 'solo') config.value = loaded;
  return {
    clock,
    network: isPublic
      ? createPublicNetwork(loaded, new URL('./', document.baseURI).href)
      : (invited ?? createNetwork(loaded)),
    store: createRoomStore(kind),
    played,
    measureSpeed,
    randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    features: parts.map(({ feature }) => feature),
    modes: CATALOGUE.map(({ card }) => card),
    loadMode: loadRules,
    loadFilter: async () => (await import('../../words/rude')).isRude,
    report: (error) => console.error(error),
  };
}
