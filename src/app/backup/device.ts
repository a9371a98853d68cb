import { CATALOGUE } from '../../modes/catalogue';
import { eraseRecords, makeBackup, type Backup, type OnProgress } from '../../storage/backup';
import { mergeUndoably } from '../../storage/exchange';
import type { Fault } from '../../storage/fault';
import { PREFERENCE_PREFIX, PREFERENCES } from '../../ui';

/** Belongs to the drawing phase that is under way. */
const TRANSIENT = 'draft';

/** A shelf is known only once its module has run, and most load on demand. */
export async function loadFormats(): Promise<void> {
  await Promise.all([
    import('../../storage/classes'),
    import('../../storage/gallery').then(({ adoptOldMarks }) => adoptOldMarks()),
    import('../../storage/lists'),
    import('../results/tally'),
    ...CATALOGUE.map((entry) => entry.screens()),
  ]);
}

const keysIn = (storage: Storage): string[] =>
  Object.keys(storage).filter((key) => key.startsWith(PREFERENCE_PREFIX));

/** Blocked storage throws on any use, and a stored value may not be JSON. Neither stops a backup. */
function ifPossible(work: () => unknown): void {
  try {
    work();
  } catch {
    // That preference stays as it is.
  }
}

export function exportDevice(): ReturnType<typeof makeBackup> {
  const preferences: Backup['preferences'] = {};
  ifPossible(() => {
    for (const key of keysIn(localStorage)) {
      const name = key.slice(PREFERENCE_PREFIX.length);
      ifPossible(() => (preferences[name] = JSON.parse(localStorage[key])));
    }
  });
  for (const [name, { value }] of PREFERENCES) preferences[name] = value.peek();
  delete preferences[TRANSIENT];
  return makeBackup(preferences);
}

export async function importDevice(
  backup: Backup,
  onProgress: OnProgress,
  signal: AbortSignal,
): ReturnType<typeof mergeUndoably> {
  const outcome = await mergeUndoably(backup.records, { onProgress, signal });
  if (typeof outcome === 'string') return outcome;
  for (const [name, value] of Object.entries(backup.preferences)) {
    const loaded = PREFERENCES.get(name);
    if (loaded) loaded.value.value = value;
    // Its module checks it on loading, as it does any stored value.
    else ifPossible(() => localStorage.setItem(PREFERENCE_PREFIX + name, JSON.stringify(value)));
  }
  return outcome;
}

/** The page must reload afterwards, since its preferences still hold their values. */
export async function eraseDevice(): Promise<Fault | null> {
  const fault = await eraseRecords();
  if (fault) return fault;
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of keysIn(storage)) storage.removeItem(key);
  }
  return null;
}
