import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { orFalse } from '../../../storage/database/fault';
import { Button, Modal, toast } from '../../../ui';
import { unpackList } from '../../lists/sharing/list-link';
import type { RoomProps } from '../../../shell/visit/context';
import { isEnrolled } from '../room/pupils';
import { ListOffer } from '../../lists/sharing/ListOffer';
import { compareList, keepList } from '../../lists/sharing/lists';
import { t as listText } from '../../lists/sharing/messages';
import { t } from './messages';

const answered = new WeakSet<object>();

/** A list that the owner has sent to everyone. A pupil keeps it at once; others are asked between games. */
export function Handout({ context }: RoomProps): VNode | null {
  const handout = context.handout!;
  const link = useMemo(() => unpackList(handout.data), [handout]);
  const [offered, setOffered] = useState<object | null>(null);
  const me = context.members.find(({ id }) => id === context.me);
  const isPupil = !!me && me.pupil !== null;

  function close(): void {
    answered.add(handout);
    setOffered(null);
  }
  async function receive(): Promise<void> {
    if (typeof link === 'string') return toast(listText.problems[link][0]!, 'warning');
    const { list, files } = link;
    const { relation } = (await orFalse(compareList(list, files.keys()))) || {};
    if (relation === 'same') return;
    if (!isPupil || !relation || relation === 'own' || relation === 'older')
      return setOffered(handout);
    close();
    const kept = await orFalse(keepList(list, files));
    if (kept) toast(listText.kept({ name: list.name, keptTwice: kept.keptTwice }), 'success');
    else toast(listText.notSaved, 'error');
  }
  useEffect(() => void (answered.has(handout) || receive()), [handout, isPupil]);

  // The offer must not cover the choice of a name, after which a pupil needs none.
  const isAtDoor = !!context.room.class && !!me && !isEnrolled(me);
  if (offered !== handout || typeof link === 'string' || context.match || isAtDoor) return null;
  const { list } = link;
  return (
    <Modal title={list.name} onClose={close}>
      <ListOffer
        link={link}
        onKept={({ keptTwice }) => {
          close();
          toast(listText.kept({ name: list.name, keptTwice }), 'success');
        }}
      />
      <Button onClick={close}>{t.notNow}</Button>
    </Modal>
  );
}
