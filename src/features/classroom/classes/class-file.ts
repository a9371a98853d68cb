// One class as a backup of its own, which Import reads like any other.
import { BACKUP_FORMAT, type Backup } from '../../../storage/exchange/backup';
import { handIns, handInsOf, schoolClasses, type SchoolClass } from '../shelves/classes';
import type { Only } from '../../../storage/database/records';
import { erasedShelf } from '../../../storage/shelf/erasure';
import { readCopies } from '../../../storage/exchange';
import { StorageError } from '../../../storage/database/fault';
import { givenLists, lists } from '../../../storage/lists';
import { onlyOfClass, reports } from '../shelves/reports';

/** Rejects with a `StorageError` rather than give a file with gaps. */
export async function backupOfClass(of: SchoolClass): Promise<Backup> {
  const itsLists: Only = {
    keys: (key) => of.lists.includes(key),
    values: (value) => value !== undefined,
  };
  const only: Record<string, Only> = {
    // Ids alone. With them, an older file that is imported later brings nobody back.
    [erasedShelf.name]: {},
    [schoolClasses.name]: { keys: (key) => key === of.id },
    [lists.name]: itsLists,
    [givenLists.name]: itsLists,
    // The mark of a deleted report does not say whose it was.
    [reports.name]: onlyOfClass(of.id),
    [handIns.name]: handInsOf(of.id),
  };
  const copies = await readCopies(Object.keys(only), only);
  if (typeof copies === 'string') throw new StorageError(copies);
  return {
    app: 'pixel-parlor',
    format: BACKUP_FORMAT,
    exportedAt: new Date().toISOString(),
    preferences: {},
    records: copies,
  };
}
