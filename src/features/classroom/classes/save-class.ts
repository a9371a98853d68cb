import type { Session } from '../../../room';
import { schoolClasses } from '../shelves/classes';
import { orFalse } from '../../../storage/database/fault';
import { writeBackup } from '../../../storage/exchange/backup';
import { download, toast } from '../../../ui';
import { storeDeliveries } from '../reports/store-deliveries';
import { backupOfClass } from './class-file';
import { noteCopy } from '../../backup/safekeeping/last-copy';
import { askForPersistence } from '../../backup/safekeeping/persistence';
import { t } from '../../backup/safekeeping/messages';

/** False if the class could not be read. */
async function downloadClass(id: string, message: typeof t.saved): Promise<boolean> {
  const of = await schoolClasses.value(id);
  if (!of) return false;
  const backup = await backupOfClass(of);
  const { file, complete } = await writeBackup(backup);
  if (!complete) return false;
  const name = `pixel-parlor-${of.name}-${backup.exportedAt.slice(0, 10)}.json`;
  // Inside another app a dialog takes over, and nobody knows whether a copy comes of it.
  if (download(name, file)) {
    await noteCopy('file', [id]);
    toast(message({ name: of.name }), 'success');
  }
  return true;
}

export async function saveClassFile(id: string, message = t.saved): Promise<void> {
  if (!(await orFalse(downloadClass(id, message)))) toast(t.notSaved, 'error');
}

/** Where the browser will not promise to keep the class, it is also saved as a file. */
export async function copyAfterLesson(session: Session, id: string): Promise<void> {
  // The last game's report belongs in it.
  await storeDeliveries(session);
  if (!(await askForPersistence())) await saveClassFile(id, t.savedAfterLesson);
}
