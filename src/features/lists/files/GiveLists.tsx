import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { Button, Modal } from '../../../ui';
import { useListsFile } from '../sharing/useListsFile';
import { ListChecklist } from './ListChecklist';
import { t } from './messages';
import { t as sharingText } from '../sharing/messages';

export function GiveLists({ lists }: { lists: WordList[] }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const offered = lists.filter(({ rows }) => rows.length > 0);
  if (offered.length === 0) return null;
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>
        {t.give}
      </Button>
      {isOpen && <Choice lists={offered} onClose={() => setOpen(false)} />}
    </>
  );
}

function Choice({ lists, onClose }: { lists: WordList[]; onClose(): void }): VNode {
  const [ticked, setTicked] = useState(lists.map(({ id }) => id));
  const chosen = lists.filter(({ id }) => ticked.includes(id));
  const [saveLists, isSaving] = useListsFile();
  async function save(): Promise<void> {
    if (await saveLists(chosen, chosen.length === 1 ? chosen[0]!.name : t.fileName)) onClose();
  }
  return (
    <Modal title={t.give} onClose={onClose}>
      <p class="small">{t.holds}</p>
      <ListChecklist
        choices={lists.map(({ id, name, rows }) => ({
          id,
          name,
          note: sharingText.words({ count: rows.length }),
        }))}
        ticked={ticked}
        onTicked={setTicked}
      />
      <div class="modal-actions">
        <Button
          variant="primary"
          icon="download"
          block
          disabled={chosen.length === 0 || isSaving}
          onClick={save}
        >
          {t.save({ count: chosen.length })}
        </Button>
      </div>
    </Modal>
  );
}
