import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { requestPersistence } from '../../../storage';
import {
  lists,
  newListId,
  removeList,
  reviseList,
  type ListDraft,
  type WordList,
} from '../../../storage/lists';
import { tidy } from '../../../text/tidy';
import { playSound, toast } from '../../../ui';
import { MAX_LIST_NAME_LENGTH, MIN_LIST_ANSWERS } from '../../../words/list';
import { lazy } from '../../../shell/page/lazy';
import { Page } from '../../../shell/page/Page';
import { Unread } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { Slot } from '../../../shell/feature';
import { Importer } from './Importer';
import { ListEditor } from './ListEditor';
import { SavedLists, type Entry } from './SavedLists';
import { firstOf } from './first-of';
import { t } from './messages';
import './lists.css';

const PrintList = lazy(async () => (await import('../print/PrintList')).PrintList, 'part');

const savedAt = (entry: Entry): number => (entry.status === 'ok' ? entry.value.savedAt : 0);

const loadEntries = async (): Promise<Entry[]> =>
  (await lists.list()).sort((a, b) => savedAt(b) - savedAt(a));

const emptyList = (): ListDraft => ({
  id: newListId(),
  name: '',
  languages: [null, null],
  rows: Array.from({ length: MIN_LIST_ANSWERS }, () => ['', '']),
});

const NONE: Entry[] = [];

export function ListsPage(): VNode {
  const [entries = NONE, refresh, isUnread] = useLoaded(loadEntries);
  const [notice, setNotice] = useState<string | null>(null);
  const [edited, setEdited] = useState<ListDraft | null>(null);
  const [printed, setPrinted] = useState<WordList | null>(null);

  useEffect(() => void scrollTo(0, 0), [edited ?? printed ?? entries.length]);

  async function save(draft: ListDraft): Promise<void> {
    const name = tidy(draft.name).slice(0, MAX_LIST_NAME_LENGTH) || t.untitled;
    // Another tab may have saved the list since the editor was opened.
    const { isSaved, keptTwice } = await reviseList(edited ?? undefined, { ...draft, name });
    setNotice(
      keptTwice.length > 0
        ? t.keptTwice({ name, count: keptTwice.length, terms: firstOf(keptTwice) })
        : null,
    );
    refresh();
    setEdited(null);
    toast(isSaved ? t.saved({ name }) : t.notSaved, isSaved ? 'success' : 'error');
    playSound(isSaved ? 'submit' : 'wrong');
    void requestPersistence();
  }

  async function remove(key: string): Promise<void> {
    if (!(await removeList(key))) toast(t.notDeleted, 'error');
    refresh();
  }

  return (
    <Page title={t.title} class="lists">
      {edited && <ListEditor list={edited} save={save} cancel={() => setEdited(null)} />}
      {printed && <PrintList list={printed} close={() => setPrinted(null)} />}
      {/* Only hidden while editing, so that pasted text is not lost. */}
      <div class="stack" hidden={edited !== null || printed !== null}>
        <p class="muted">{t.intro}</p>
        {notice && (
          <p class="banner tone-warning" role="alert">
            {notice}
          </p>
        )}
        {isUnread && <Unread />}
        {entries.length > 0 && (
          <SavedLists
            entries={entries}
            edit={setEdited}
            print={setPrinted}
            remove={remove}
            refresh={refresh}
          />
        )}
        <Importer startEmpty={() => setEdited(emptyList())} save={save} refresh={refresh} />
        <Slot name={entries.length > 0 ? 'safekeeping' : 'otherDevice'} />
      </div>
    </Page>
  );
}
