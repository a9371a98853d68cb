import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { WordList } from '../../../storage/lists';
import { Button, download, Modal, TextField } from '../../../ui';
import { QrCode } from '../../../ui/atoms/QrCode';
import { Slot } from '../../../shell/feature';
import { ownAddress } from '../../../shell/platform/config';
import { MAX_PASTED_LENGTH, MAX_SCANNED_LENGTH } from './packing';
import { homeworkAddress, isLocalAddress, publishedAddress, readAddress } from './links';
import { packList } from './lists';
import { ShareLink } from './ShareLink';
import { t } from './messages';

export function ShareDialog({ list, onClose }: { list: WordList; onClose(): void }): VNode {
  const data = useMemo(() => packList(list), [list]);
  const link = `${homeworkAddress()}#/list/${data}`;
  const isScannable = link.length <= MAX_SCANNED_LENGTH;
  const isFileFirst = link.length > MAX_PASTED_LENGTH;
  const file = (
    <Button
      variant={isFileFirst ? 'primary' : 'secondary'}
      icon="download"
      onClick={() => download(`${list.name}.txt`, `${link}\n\n${t.fileText}\n`)}
    >
      {t.file}
    </Button>
  );
  return (
    <Modal
      title={list.name}
      class={data && isScannable ? 'share-list' : undefined}
      onClose={onClose}
    >
      {!data && <p role="alert">{t.tooLongToShare}</p>}
      {data && (
        <div class="share-layout">
          {isScannable && <QrCode text={link} label={t.scan} />}
          <div class="stack">
            <p>{isFileFirst ? t.tooLongToPost : isScannable ? t.holdsList : t.tooLongToScan}</p>
            {isFileFirst && file}
            {isLocalAddress(ownAddress()) && <PublishedAddress />}
            <ShareLink link={link} />
            {!isFileFirst && file}
            <Slot name="shareList" list={list} />
          </div>
        </div>
      )}
    </Modal>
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
