// One class as a backup of its own, which Import reads like any other.
import { BACKUP_FORMAT, type Backup } from '../../../storage/exchange/backup';
import { handIns, schoolClasses, type SchoolClass } from '../shelves/classes';
import type { Copy } from '../../../storage/exchange/copy';
import { erasedShelf } from '../../../storage/shelf/erasure';
import { readCopies } from '../../../storage/exchange';
import { StorageError } from '../../../storage/database/fault';
import { givenLists, lists } from '../../../storage/lists';
import { reports, type SavedReport } from '../shelves/reports';

/** Rejects with a `StorageError` rather than give a file with gaps. */
export async function backupOfClass(of: SchoolClass): Promise<Backup> {
  const isItsList = ({ key, value }: Copy): boolean =>
    value !== undefined && of.lists.includes(key);
  const belongs: Record<string, (copy: Copy) => boolean> = {
    // Ids alone. With them, an older file that is imported later brings nobody back.
    [erasedShelf.name]: () => true,
    [schoolClasses.name]: ({ key }) => key === of.id,
    [lists.name]: isItsList,
    [givenLists.name]: isItsList,
    // The mark of a deleted report does not say whose it was.
    [reports.name]: ({ value }) => !value || (value as SavedReport).classId === of.id,
    [handIns.name]: ({ key }) => key.startsWith(`${of.id}/`),
  };
  const copies = await readCopies(Object.keys(belongs));
  if (typeof copies === 'string') throw new StorageError(copies);
  return {
    app: 'pixel-parlor',
    format: BACKUP_FORMAT,
    exportedAt: new Date().toISOString(),
    preferences: {},
    records: copies.filter((copy) => belongs[copy.shelf]!(copy)),
  };
}
