import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../room/model/names';
import type { WordList } from '../../storage/lists';
import { readCards } from '../../storage/word-progress';
import { Modal, TextField } from '../../ui';
import { pack } from './packing';
import { enrolments } from '../classes/enrolments';
import { profile } from '../profile';
import { Unread } from '../Unread';
import { useLoaded } from '../useLoaded';
import { ownAddress } from './links';
import { progressOn } from './lists';
import { ShareLink } from './ShareLink';
import { strings } from './strings';

/** A pupil's progress on a list, as a link for the teacher. */
export function ProgressDialog({ list, onClose }: { list: WordList; onClose(): void }): VNode {
  const t = strings();
  const [name, setName] = useState(
    Object.values(enrolments.value).at(-1)?.name ?? profile.value.name,
  );
  const [progress, , isUnread] = useLoaded(async () => progressOn(list, await readCards(), ''));
  return (
    <Modal title={t.sendProgress} onClose={onClose}>
      <TextField label={t.yourName} maxLength={MAX_NAME_LENGTH} value={name} onValue={setName} />
      {isUnread && <Unread />}
      {progress && (
        <>
          <p>
            <bdi>{list.name}</bdi>: {t.knows(progress.known, progress.total)}
          </p>
          <p class="muted">{t.holdsProgress}</p>
          <ShareLink link={`${ownAddress()}#/progress/${pack({ ...progress, name })}`} />
        </>
      )}
    </Modal>
  );
}
