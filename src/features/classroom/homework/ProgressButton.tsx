import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../room/model/names';
import type { WordList } from '../../../storage/lists';
import { Modal, TextField, Button, labelled } from '../../../ui';
import { OWNER_IDS_SENT } from '../../../words/lists/homework';
import { pack } from '../../lists/sharing/packing';
import { enrolments } from '../pupils/enrolments';
import { profile } from '../../../shell/profile/profile';
import { Unread } from '../../../shell/stored-data/Unread';
import { useLoaded } from '../../../shell/stored-data/useLoaded';
import { readProgress } from './progress';
import { ShareLink } from '../../lists/sharing/ShareLink';
import { ownAddress } from '../../../shell/platform/config';
import { t } from './messages';

/** Shows for a list that came from somebody else. */
export function ProgressButton({ list }: { list: WordList }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (list.edition === undefined) return null;
  return (
    <>
      <Button
        icon="chart"
        label={labelled(t.sendProgress, list.name)}
        onClick={() => setOpen(true)}
      >
        {t.sendProgress}
      </Button>
      {isOpen && <ProgressDialog list={list} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A pupil's progress on a list, as a link for the teacher. */
function ProgressDialog({ list, onClose }: { list: WordList; onClose(): void }): VNode {
  const owners = Object.values(enrolments.value).slice(-OWNER_IDS_SENT);
  const owner = owners.map(({ pupil }) => pupil);
  const [name, setName] = useState(owners.at(-1)?.name ?? profile.value.name);
  const [progress, , isUnread] = useLoaded(async () => (await readProgress([list]))[0]);
  return (
    <Modal title={t.sendProgress} onClose={onClose}>
      <TextField label={t.yourName} maxLength={MAX_NAME_LENGTH} value={name} onValue={setName} />
      {isUnread && <Unread />}
      {progress && (
        <>
          <p>
            <bdi>{list.name}</bdi>: {t.knows({ known: progress.known, total: progress.total })}
          </p>
          <p class="muted">{t.holdsProgress}</p>
          <ShareLink link={`${ownAddress()}#/progress/${pack({ ...progress, name, owner })}`} />
        </>
      )}
    </Modal>
  );
}
