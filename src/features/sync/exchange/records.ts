import * as v from 'valibot';
import { BACKUP_FORMAT } from '../../../storage/exchange/backup';
import { CopySchema, type Copy } from '../../../storage/exchange/copy';
import { fingerprint, mergeCopies, readCopies, travellingShelves } from '../../../storage/exchange';
import { SHELVES } from '../../../storage/shelf';
import { loadFormats } from '../../backup/file/device';
import type { Records } from './transfer';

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
      ...Object.fromEntries(all.map((name) => [name, SHELVES.get(name)!.version])),
    },
    read: (withClasses) => readCopies(chosen(withClasses)),
    fingerprint,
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
