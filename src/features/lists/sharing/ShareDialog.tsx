import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { Button, download, Modal, TextField, Toggle } from '../../../ui';
import { QrCode } from '../../../ui/atoms/QrCode';
import { filesOfRows } from '../../../words/list';
import { Slot } from '../../../shell/feature';
import { ownAddress } from '../../../shell/platform/config';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { MAX_MESSAGED_LENGTH, MAX_PASTED_LENGTH, MAX_SCANNED_LENGTH } from './packing';
import { homeworkAddress, isLocalAddress, publishedAddress, readAddress } from './links';
import { packList, type ListLink } from './list-link';
import { useListsFile } from './useListsFile';
import { ShareLink } from './ShareLink';
import { t } from './messages';

export function ShareDialog({ list, onClose }: { list: WordList; onClose(): void }): VNode {
  const [links] = useLoaded(async () => {
    const full = await packList(list, MAX_MESSAGED_LENGTH);
    return { full, short: full.carried > 0 ? await packList(list, 0) : full };
  }, list);
  const [wantsFiles, setWantsFiles] = useState(true);
  const chosen = links?.[wantsFiles ? 'full' : 'short'];
  const link = chosen?.data ? `${homeworkAddress()}#/list/${chosen.data}` : null;
  const isScannable = link !== null && link.length <= MAX_SCANNED_LENGTH;
  return (
    <Modal title={list.name} class={isScannable ? 'share-list' : undefined} onClose={onClose}>
      {!chosen && <p role="status">{t.packing}</p>}
      {links && links.full.carried > 0 && links.short.data && (
        <Toggle label={t.withFiles} checked={wantsFiles} onValue={setWantsFiles} />
      )}
      {chosen && (
        <div class="share-layout">
          {isScannable && <QrCode text={link} label={t.scan} />}
          <Ways list={list} link={link} contents={chosen} />
        </div>
      )}
    </Modal>
  );
}

function adviceOn(link: string | null, { carried, filesLeft }: ListLink): string | null {
  if (filesLeft > 0 && !link) return t.needsFile;
  if (!link) return t.tooLongToShare;
  if (link.length > MAX_PASTED_LENGTH) return carried > 0 ? t.forMessengers : t.tooLongToPost;
  if (link.length > MAX_SCANNED_LENGTH) return t.tooLongToScan;
  return filesLeft > 0 ? null : t.holdsList;
}

function Ways(props: { list: WordList; link: string | null; contents: ListLink }): VNode {
  const { list, link, contents } = props;
  const { carried, filesLeft, rowsLeft } = contents;
  const [saveLists, isSaving] = useListsFile();
  const hasFiles = filesOfRows(list.rows).size > 0;
  const isPartial = link !== null && filesLeft > 0;
  const isFileFirst = !link || isPartial || link.length > MAX_PASTED_LENGTH;
  const advice = adviceOn(link, contents);
  const save = (): unknown =>
    hasFiles
      ? saveLists([list], list.name)
      : download(`${list.name}.txt`, `${link}\n\n${t.fileText}\n`);
  const file = (link !== null || hasFiles) && (
    <Button
      variant={isFileFirst ? 'primary' : 'secondary'}
      icon="download"
      disabled={isSaving}
      onClick={save}
    >
      {t.file}
    </Button>
  );
  return (
    <div class="stack">
      {isPartial && (
        <p class="banner tone-warning" data-left-behind>
          {t.staysBehind({ files: filesLeft, total: filesLeft + carried, rows: rowsLeft })}{' '}
          {t.fileHasAll}
        </p>
      )}
      {isPartial && file}
      {advice && <p role={link ? undefined : 'alert'}>{advice}</p>}
      {isFileFirst && !isPartial && file}
      {link && isLocalAddress(ownAddress()) && <PublishedAddress />}
      {link && <ShareLink link={link} />}
      {!isFileFirst && file}
      <Slot name="shareList" list={list} />
    </div>
  );
}

function PublishedAddress(): VNode {
  const typed = publishedAddress.value;
  const isLocal = isLocalAddress(homeworkAddress());
  return (
    <>
      <div class={`banner tone-${isLocal ? 'warning' : 'accent'}`} role="status">
        <p>{isLocal ? t.local : t.publishedHint}</p>
      </div>
      <TextField
        clear
        label={t.published}
        inputMode="url"
        placeholder="https://…"
        value={typed}
        error={typed.trim() && !readAddress(typed) ? t.badAddress : null}
        onValue={(text) => (publishedAddress.value = text)}
      />
    </>
  );
}
