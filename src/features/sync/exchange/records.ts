import * as v from 'valibot';
import { BACKUP_FORMAT } from '../../../storage/exchange/backup';
import { CopySchema, type Copy } from '../../../storage/exchange/copy';
import { fingerprint, mergeCopies, readCopies, travellingShelves } from '../../../storage/exchange';
import { StorageError } from '../../../storage/database/fault';
import { addFiles, openFile, readFiles, recordOfFile, storedFileIds } from '../../../storage/files';
import { SHELVES } from '../../../storage/shelf';
import { FILES, filesNamedIn } from '../../../storage/unused-files';
import type { FileId, MediaFile } from '../../../words/media';
import { loadFormats } from '../../backup/file/device';
import type { Files, Records } from './transfer';

const filesFor = (chosen: (withClasses: boolean) => string[]): Files<Copy> => ({
  held: storedFileIds,
  async neededOf(offered, withClasses) {
    const copies = await readCopies(chosen(withClasses));
    if (typeof copies === 'string') throw new StorageError(copies);
    return [...new Set(copies.flatMap(filesNamedIn))].filter((id) => offered.has(id));
  },
  async *read(ids) {
    // One that is damaged goes without its bytes, for the other device to count.
    for await (const [key, file] of readFiles(ids))
      yield { shelf: FILES, key, ...(file ? recordOfFile(file) : { version: 0 }) };
  },
  check: (data) => (v.is(CopySchema, data) && data.shelf === FILES ? data : null),
  async merge(copies) {
    const files = copies.flatMap((copy): [FileId, MediaFile][] => {
      const file = openFile(copy.key, copy);
      return file ? [[copy.key, file]] : [];
    });
    const added = await addFiles(files);
    if (typeof added === 'string') return added;
    const leftOut = copies.length - files.length;
    return { changed: added.length, leftOut, details: [], isFollowedUp: false };
  },
});

/** This device's shelves. */
export async function loadRecords(): Promise<Records<Copy>> {
  await loadFormats();
  const shelves = travellingShelves();
  const all = shelves.map(({ name }) => name);
  // Erasures count too: unless classes are synced, nothing about a class changes on either device.
  const withoutClasses = shelves.filter((one) => !one.isAboutPupils).map(({ name }) => name);
  const chosen = (withClasses: boolean): string[] => (withClasses ? all : withoutClasses);
  return {
    formats: {
      // A copy has the shape of a backup's record.
      '': BACKUP_FORMAT,
      ...Object.fromEntries([...all, FILES].map((name) => [name, SHELVES.get(name)!.version])),
    },
    read: (withClasses) => readCopies(chosen(withClasses)),
    fingerprint,
    files: filesFor(chosen),
    check: (data, withClasses) =>
      v.is(CopySchema, data) && chosen(withClasses).includes(data.shelf) ? data : null,
    async merge(copies) {
      const report = await mergeCopies(copies);
      if (typeof report === 'string') return report;
      return {
        changed: report.added + report.changed + report.deleted,
        leftOut: report.unreadable + report.newer,
        details: report.details,
        isFollowedUp: report.isFollowedUp,
      };
    },
  };
}
