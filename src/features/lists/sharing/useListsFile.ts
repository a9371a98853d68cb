import { useState } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { download, fill, toast } from '../../../ui';
import { sharedFormOf } from './lists';
import { LIMITS, writeListsFile } from './lists-file';
import { t } from './messages';

/** Downloads lists with their photos and recordings, or says why not and gives false. */
export function useListsFile(): [
  save: (lists: WordList[], name: string) => Promise<boolean>,
  isSaving: boolean,
] {
  const [isSaving, setSaving] = useState(false);
  async function save(lists: WordList[], name: string): Promise<boolean> {
    setSaving(true);
    const written = await writeListsFile(lists.map(sharedFormOf)).finally(() => setSaving(false));
    if (typeof written === 'string') {
      toast(fill(t.noFile[written], LIMITS), 'error');
      return false;
    }
    download(`${name}.json`, written.file);
    if (written.leftOut > 0) toast(t.lostFiles({ count: written.leftOut }), 'warning');
    return true;
  }
  return [save, isSaving];
}
