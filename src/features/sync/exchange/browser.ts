import { createNetwork } from '../../../net';
import { StorageError } from '../../../storage/database/fault';
import { currentConfig } from '../../../shell/platform/config';
import { createClock } from '../../../shell/platform/clock';
import { noteCopyOfAll } from '../../backup/safekeeping/last-copy';
import { deviceName } from './device-name';
import { devices } from './devices';
import { loadRecords } from './records';
import { Sync } from './sync';

const clock = createClock();

/** Null if some of the app, and so of its shelves, could not be loaded. */
export async function openSync(): Promise<Sync | null> {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const loading = loadRecords().catch((error: unknown) => {
    if (error instanceof StorageError) throw error;
    return null;
  });
  const [config, records] = await Promise.all([currentConfig(), loading]);
  if (!records) return null;
  return new Sync({
    clock,
    network: createNetwork(config),
    randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    records,
    devices,
    name: deviceName(navigator.userAgent, navigator.maxTouchPoints > 1, isInstalled),
    today: Date.now,
    onCopied: (withClasses) => void noteCopyOfAll('device', withClasses),
  });
}
