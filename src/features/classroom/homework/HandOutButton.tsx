import type { VNode } from 'preact';
import type { WordList } from '../../../storage/lists';
import { Button, toast } from '../../../ui';
import { showRefusal } from '../../../shell/session/refusals';
import { inRoom, visit } from '../../../shell/visit/visit';
import { packList } from '../../lists/sharing/list-link';
import { t as listText } from '../../lists/sharing/messages';
import { t } from './messages';

/** Photos and recordings fill a hand-out up to this length. The host sends it to every device. */
const MAX_HANDOUT_LENGTH = 1_500_000;

/** Shows while this tab owns a room, also one that stays open behind another page. */
export function HandOutButton({ list }: { list: WordList }): VNode | null {
  const current = visit.value;
  const { room, me } = current?.state.value ?? {};
  if (!current || !inRoom.value || current.kind === 'solo' || room?.isPublic || room?.owner !== me)
    return null;
  async function handOut(): Promise<void> {
    const { data, carried, filesLeft, rowsLeft } = await packList(list, MAX_HANDOUT_LENGTH);
    if (!data)
      return toast(filesLeft > 0 ? listText.needsFile : listText.tooLongToShare, 'warning');
    const refusal = showRefusal(await current!.session.command({ type: 'hand-out', data }));
    if (refusal) return;
    if (filesLeft === 0) return toast(t.handedOut, 'success');
    const left = listText.staysBehind({
      files: filesLeft,
      total: filesLeft + carried,
      rows: rowsLeft,
    });
    toast(`${t.handedOutInPart} ${left} ${t.shareTheRest}`, 'warning');
  }
  return (
    <Button icon="people" onClick={handOut}>
      {t.handOut}
    </Button>
  );
}
