import type { VNode } from 'preact';
import type { WordList } from '../../../storage/lists';
import { Button, toast } from '../../../ui';
import { showRefusal } from '../../../shell/session/refusals';
import { inRoom, visit } from '../../../shell/visit/visit';
import { packList } from '../../lists/sharing/lists';
import { t as listText } from '../../lists/sharing/messages';
import { t } from './messages';

/** Shows while this tab owns a room, also one that stays open behind another page. */
export function HandOutButton({ list }: { list: WordList }): VNode | null {
  const current = visit.value;
  const { room, me } = current?.state.value ?? {};
  if (!current || !inRoom.value || current.kind === 'solo' || room?.isPublic || room?.owner !== me)
    return null;
  async function handOut(): Promise<void> {
    const data = packList(list);
    if (!data) return toast(listText.tooLongToShare, 'warning');
    const refusal = showRefusal(await current!.session.command({ type: 'hand-out', data }));
    if (!refusal) toast(t.handedOut, 'success');
  }
  return (
    <Button icon="people" onClick={handOut}>
      {t.handOut}
    </Button>
  );
}
