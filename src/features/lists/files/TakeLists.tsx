import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { orFalse } from '../../../storage/database/fault';
import { addFiles, type FileSource } from '../../../storage/files';
import { fill, Button, Modal, playSound, ProgressBar, toast } from '../../../ui';
import { filesOfRows } from '../../../words/list';
import type { FileId, MediaFile } from '../../../words/media';
import { compareList, keepList } from '../sharing/lists';
import { LIMITS, readListsFile, type ListsFile } from '../sharing/lists-file';
import { Unread } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { ListChecklist } from './ListChecklist';
import { t } from './messages';
import { t as sharingText } from '../sharing/messages';

interface Props {
  file: Blob;
  onKept(): void;
  onClose(): void;
}

/** What a colleague's file holds, with the choice to keep it. */
export function TakeLists({ file, onKept, onClose }: Props): VNode {
  const [contents, setContents] = useState<ListsFile | keyof typeof t.problems>();
  const [checked, setChecked] = useState(0);
  useEffect(
    () => void readListsFile(file, setChecked).then(setContents, () => setContents('unreadable')),
    [file],
  );
  return (
    <Modal title={t.offer} onClose={onClose}>
      {!contents ? (
        <>
          <p role="status">{t.checking}</p>
          <ProgressBar value={checked} max={file.size} label={t.checking} />
        </>
      ) : typeof contents === 'string' ? (
        <p role="alert">{fill(t.problems[contents], LIMITS)}</p>
      ) : (
        <Offer
          {...contents}
          onDone={() => {
            onKept();
            onClose();
          }}
        />
      )}
    </Modal>
  );
}

async function* only(
  wanted: ReadonlySet<FileId>,
  files: FileSource,
): AsyncGenerator<[FileId, MediaFile]> {
  for await (const file of files) if (wanted.has(file[0])) yield file;
}

function Offer({ lists, files, onDone }: ListsFile & { onDone(): void }): VNode | null {
  const [compared, , isUnread] = useLoaded(
    () => Promise.all(lists.map((list) => compareList(list, files.sizes.keys()))),
    lists,
  );
  const [picked, setPicked] = useState<string[]>();
  /** The share of the photos and recordings that is stored, once saving has begun. */
  const [stored, setStored] = useState<number | null>(null);
  if (!compared) return isUnread ? <Unread /> : null;
  const isWanted = (at: number): boolean => ['new', 'correction'].includes(compared[at]!.relation);
  const ticked = picked ?? lists.filter((_, at) => isWanted(at)).map(({ id }) => id);

  async function keep(): Promise<void> {
    setPicked(ticked);
    setStored(0);
    const chosen = lists.filter(({ id }) => ticked.includes(id));
    const wanted = filesOfRows(chosen.flatMap(({ rows }) => rows));
    const added = await addFiles(only(wanted, files.read()), {
      onProgress: (done) => setStored(done / Math.max(1, wanted.size)),
    }).catch(() => 'unreadable');
    let failed = 0;
    for (const list of chosen) {
      const kept = typeof added !== 'string' && (await orFalse(keepList(list)));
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
  const choices = compared.map(({ shared: { id, name, rows }, relation, delivery }) => {
    const { filesLeft, rowsLeft } = delivery;
    const notes = [
      sharingText.words({ count: rows.length }),
      [
        relation !== 'new' && sharingText.relations[relation],
        filesLeft > 0 && sharingText.lacks({ files: filesLeft, rows: rowsLeft }),
      ]
        .filter(Boolean)
        .join(' '),
    ];
    return { id, name, note: notes.filter(Boolean).join('. ') };
  });
  return (
    <>
      <ListChecklist choices={choices} ticked={ticked} onTicked={setPicked} />
      {stored !== null && files.sizes.size > 0 && <ProgressBar value={stored} label={t.storing} />}
      <div class="modal-actions">
        <Button
          variant="primary"
          icon="download"
          block
          disabled={ticked.length === 0 || stored !== null}
          onClick={keep}
        >
          {t.keep({ count: ticked.length })}
        </Button>
      </div>
    </>
  );
}
