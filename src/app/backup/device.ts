import { CATALOGUE } from '../../modes/catalogue';
import { eraseRecords, makeBackup, restoreRecords, type Backup } from '../../storage/backup';
import { PREFERENCE_PREFIX, PREFERENCES } from '../../ui';

/** Belongs to the drawing phase that is under way. */
const TRANSIENT = 'draft';

/** A shelf or preference is known only once its module has run, and most load on demand. */
export async function loadFormats(): Promise<void> {
  await Promise.all([
    import('../../storage/gallery'),
    import('../../storage/lists'),
    import('../home/Doodle'),
    import('../play/HowTo'),
    import('../profile'),
    ...CATALOGUE.map((entry) => entry.screens()),
  ]);
}

export function exportDevice(): ReturnType<typeof makeBackup> {
  const kept = [...PREFERENCES].filter(([name]) => name !== TRANSIENT);
  return makeBackup(Object.fromEntries(kept.map(([name, { value }]) => [name, value.peek()])));
}

export async function importDevice(backup: Backup): Promise<boolean> {
  if (!(await restoreRecords(backup))) return false;
  for (const [name, value] of Object.entries(backup.preferences)) {
    const known = PREFERENCES.get(name);
    if (known) known.value.value = value;
  }
  return true;
}

/** The page must reload afterwards, since its preferences still hold their values. */
export async function eraseDevice(): Promise<boolean> {
  if (!(await eraseRecords())) return false;
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) {
      if (key.startsWith(PREFERENCE_PREFIX)) storage.removeItem(key);
    }
  }
  return true;
}
