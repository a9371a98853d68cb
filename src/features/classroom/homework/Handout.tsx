import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { orFalse } from '../../../storage/database/fault';
import { Button, Modal, toast } from '../../../ui';
import { SharedListSchema } from '../../../words/lists/homework';
import { unpack } from '../../lists/sharing/packing';
import type { RoomProps } from '../../../shell/visit/context';
import { ListOffer } from '../../lists/sharing/ListOffer';
import { keepList, relationOf } from '../../lists/sharing/lists';
import { t as listText } from '../../lists/sharing/messages';
import { t } from './messages';

const answered = new WeakSet<object>();

/** A list that the owner has sent to everyone. A pupil keeps it at once; others are asked between games. */
export function Handout({ context }: RoomProps): VNode | null {
  const handout = context.handout!;
  const list = useMemo(() => unpack(SharedListSchema, handout.data), [handout]);
  const [offered, setOffered] = useState<object | null>(null);
  const isPupil = context.members.some(({ id, pupil }) => id === context.me && pupil !== null);

  function close(): void {
    answered.add(handout);
    setOffered(null);
  }
  async function receive(): Promise<void> {
    if (typeof list === 'string') return toast(listText.problems[list][0]!, 'warning');
    const relation = await orFalse(relationOf(list));
    if (relation === 'same') return;
    if (!isPupil || !relation || relation === 'own' || relation === 'older')
      return setOffered(handout);
    close();
    const kept = await orFalse(keepList(list));
    if (kept) toast(listText.kept({ name: list.name, keptTwice: kept.keptTwice }), 'success');
    else toast(listText.notSaved, 'error');
  }
  useEffect(() => void (answered.has(handout) || receive()), [handout, isPupil]);

  if (offered !== handout || typeof list === 'string' || context.match) return null;
  return (
    <Modal title={list.name} onClose={close}>
      <ListOffer
        list={list}
        onKept={({ keptTwice }) => {
          close();
          toast(listText.kept({ name: list.name, keptTwice }), 'success');
        }}
      />
      <Button onClick={close}>{t.notNow}</Button>
    </Modal>
  );
}
