import { signal } from '@preact/signals';
import { CATALOGUE, loadRules } from '../../modes/catalogue';
import { createNetwork, type Config } from '../../net';
import type { Platform } from '../../room/platform';
import { currentConfig } from '../config';
import { takeInvitedNetwork } from '../invitation';
import type { VisitKind } from '../visit';
import { createClock } from './clock';
import { createRoomStore } from './room-store';
import { roomsTidied } from './tidying';

/** Null until a platform has been loaded. */
export const config = signal<Config | null>(null);

const clock = createClock();

export async function loadPlatform(kind: VisitKind): Promise<Platform> {
  const [loaded, invited] = await Promise.all([currentConfig(), takeInvitedNetwork(), roomsTidied]);
  config.value = loaded;
  return {
    clock,
    network: invited ?? createNetwork(loaded),
    store: createRoomStore(kind),
    randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    modes: CATALOGUE.map(({ card }) => card),
    loadMode: loadRules,
    loadFilter: async () => (await import('../../words/rude')).isRude,
    report: (error) => console.error(error),
  };
}
