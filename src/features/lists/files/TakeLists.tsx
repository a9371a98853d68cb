import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { orFalse } from '../../../storage/database/fault';
import { fill, Button, Modal, playSound, toast } from '../../../ui';
import type { SharedList } from '../../../words/lists/homework';
import { keepList, relationOf } from '../sharing/lists';
import { Unread } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import type { ListsFile } from './file';
import { ListChecklist } from './ListChecklist';
import { t } from './messages';
import { LIMITS } from './file';
import { t as sharingText } from '../sharing/messages';

interface Props {
  contents: ListsFile;
  onKept(): void;
  onClose(): void;
}

/** What a colleague's file holds, with the choice to keep it. */
export function TakeLists({ contents, onKept, onClose }: Props): VNode {
  return (
    <Modal title={t.offer} onClose={onClose}>
      {typeof contents === 'string' ? (
        <p role="alert">{fill(t.problems[contents], LIMITS)}</p>
      ) : (
        <Offer
          lists={contents}
          onDone={() => {
            onKept();
            onClose();
          }}
        />
      )}
    </Modal>
  );
}

function Offer({ lists, onDone }: { lists: SharedList[]; onDone(): void }): VNode | null {
  const [relations, , isUnread] = useLoaded(() => Promise.all(lists.map(relationOf)), lists);
  const [picked, setPicked] = useState<string[]>();
  const [isSaving, setSaving] = useState(false);
  if (!relations) return isUnread ? <Unread /> : null;
  const isWanted = (at: number): boolean => ['new', 'correction'].includes(relations[at]!);
  const ticked = picked ?? lists.filter((_, at) => isWanted(at)).map(({ id }) => id);

  async function keep(): Promise<void> {
    setSaving(true);
    let failed = 0;
    for (const list of lists.filter(({ id }) => ticked.includes(id))) {
      const kept = await orFalse(keepList(list));
      if (!kept) failed++;
      else if (kept.keptTwice > 0)
        toast(sharingText.kept({ name: list.name, keptTwice: kept.keptTwice }), 'warning');
    }
    toast(
      failed > 0 ? t.notKept({ count: failed }) : t.kept({ count: ticked.length }),
      failed > 0 ? 'error' : 'success',
    );
    playSound(failed > 0 ? 'wrong' : 'submit');
    onDone();
  }
  const choices = lists.map(({ id, name, rows }, at) => {
    const relation = relations[at] === 'new' ? '' : `. ${sharingText.relations[relations[at]!]}`;
    return { id, name, note: sharingText.words({ count: rows.length }) + relation };
  });
  return (
    <>
      <ListChecklist choices={choices} ticked={ticked} onTicked={setPicked} />
      <div class="modal-actions">
        <Button
          variant="primary"
          icon="download"
          block
          disabled={ticked.length === 0 || isSaving}
          onClick={keep}
        >
          {t.keep({ count: ticked.length })}
        </Button>
      </div>
    </>
  );
}
