import { loadGameShelves } from 'virtual:game-shelves';
import { features } from '../../../shell/feature';
import {
  eraseRecords,
  holdsAnything,
  makeBackup,
  type Backup,
  type OnProgress,
  type OpenBackup,
} from '../../../storage/exchange/backup';
import {
  mergeUndoably,
  previewCopies,
  type MergeReport,
  type Undo,
} from '../../../storage/exchange';
import { faultOf, type Fault } from '../../../storage/database/fault';
import { addFiles, storedFileIds, takeBackFiles } from '../../../storage/files';
import { isSame } from '../../../storage/database/digest';
import { PREFERENCE_PREFIX, PREFERENCES } from '../../../ui';

/** Unfinished drawings belong to a running match, so they go into no backup. */
const TRANSIENT = 'draft';
/** Says something about this device, so it goes into no backup. */
const HAS_EXPORTED = 'has-exported';

/** A shelf is known only once its module has run, and most load on demand. */
export async function loadFormats(): Promise<void> {
  await Promise.all([
    import('../../../storage/gallery').then(({ adoptOldMarks }) => adoptOldMarks()),
    import('../../../storage/lists'),
    import('../../../shell/results/tally'),
    ...features.map((feature) => feature.shelves?.()),
    loadGameShelves(),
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

function storedPreferences(): Backup['preferences'] {
  const preferences: Backup['preferences'] = {};
  ifPossible(() => {
    for (const key of keysIn(localStorage)) {
      const name = key.slice(PREFERENCE_PREFIX.length);
      ifPossible(() => (preferences[name] = JSON.parse(localStorage[key])));
    }
  });
  return preferences;
}

function currentPreferences(): Backup['preferences'] {
  const preferences = storedPreferences();
  for (const [name, { value }] of PREFERENCES) preferences[name] = value.peek();
  delete preferences[TRANSIENT];
  delete preferences[HAS_EXPORTED];
  return preferences;
}

export function exportDevice(): ReturnType<typeof makeBackup> {
  setPreference(HAS_EXPORTED, true);
  return makeBackup(currentPreferences());
}

/** What an import would do, and what there is to choose. */
export interface Plan {
  backup: OpenBackup;
  report: MergeReport;
  /** How many of its photos and recordings the device lacks. */
  newFiles: number;
  /** True if the backup has another name or other settings than were set here. */
  hasOtherPreferences: boolean;
  /** A device that is new to the player: it has saved nothing, and made no backup. */
  isFreshDevice: boolean;
}

export interface Choices {
  /** The shelves on which deleted things come back. */
  restore: string[];
  takesPreferences: boolean;
}

export async function planImport(backup: OpenBackup): Promise<Plan | Fault> {
  const report = await previewCopies(backup.records);
  if (typeof report === 'string') return report;
  const stored = storedPreferences();
  const held = await storedFileIds().catch(faultOf);
  if (typeof held === 'string') return held;
  return {
    backup,
    report,
    newFiles: [...backup.files.sizes.keys()].filter((id) => !held.has(id)).length,
    hasOtherPreferences: Object.entries(backup.preferences).some(
      ([name, value]) => name in stored && !isSame(stored[name], value),
    ),
    isFreshDevice: !stored[HAS_EXPORTED] && !(await holdsAnything()),
  };
}

/** A `value` of undefined removes the preference from storage. */
function setPreference(name: string, value: unknown, shown = value): void {
  const loaded = PREFERENCES.get(name);
  if (loaded && shown !== undefined) loaded.value.value = shown;
  // A module that has yet to load checks it then, as it does any stored value.
  ifPossible(() =>
    value === undefined
      ? localStorage.removeItem(PREFERENCE_PREFIX + name)
      : localStorage.setItem(PREFERENCE_PREFIX + name, JSON.stringify(value)),
  );
}

/** Takes all of them, or only those never set here. Gives an undo for those that have not changed since. */
function takePreferences(
  preferences: Backup['preferences'],
  takesAll: boolean,
): (() => void) | null {
  const [stored, shown] = [storedPreferences(), currentPreferences()];
  const taken = Object.entries(preferences).filter(
    ([name, value]) => (takesAll || !(name in stored)) && !isSame(shown[name], value),
  );
  if (taken.length === 0) return null;
  for (const [name, value] of taken) setPreference(name, value);
  return () => {
    const now = currentPreferences();
    for (const [name, value] of taken) {
      if (isSame(now[name], value)) setPreference(name, stored[name], shown[name]);
    }
  };
}

export async function importDevice(
  { files, ...backup }: OpenBackup,
  { restore, takesPreferences }: Choices,
  onProgress: OnProgress,
  signal: AbortSignal,
): ReturnType<typeof mergeUndoably> {
  const { size } = files.sizes;
  const added = await addFiles(files.read(), {
    onProgress: (done) => onProgress(done, size + backup.records.length),
    signal,
  });
  if (typeof added === 'string') return added === 'unconfirmed' ? 'silent' : added;
  const outcome = await mergeUndoably(backup.records, {
    restore,
    onProgress: (done, total) => onProgress(size + done, size + total),
    signal,
  });
  if (typeof outcome === 'string') return takeBackFiles(added).then(() => outcome);
  const putBackPreferences = takePreferences(backup.preferences, takesPreferences);
  const { report, undo: undoRecords } = outcome;
  async function undo(): ReturnType<Undo> {
    const left = (await undoRecords?.()) ?? 0;
    if (typeof left === 'number') putBackPreferences?.();
    return left;
  }
  return { report, undo: undoRecords || putBackPreferences ? undo : null };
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
