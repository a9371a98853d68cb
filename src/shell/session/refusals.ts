import type { ModeUi } from '../../kit/screens';
import { toast } from '../../ui';
import { inRoomParts } from '../feature';
import type { RoomRefusal } from '../../room';
import { t } from './messages';

/** Only a class refuses with `owner-stays`, so the classroom words it. */
const roomRefusals = (): Record<Exclude<RoomRefusal, 'owner-stays'>, string> => t.refusals;

const wordsIn = <T>(table: Record<string, T>, reason: string): T | undefined =>
  Object.hasOwn(table, reason) ? table[reason] : undefined;

/** Shows why a request was refused, if the mode or the room has words for it. Passes it on. */
export function showRefusal(reason: string | null, ui?: ModeUi): string | null {
  if (reason === null) return null;
  const own = wordsIn(ui?.refusals() ?? {}, reason);
  if (own === 'silent') return reason;
  const tables = [roomRefusals(), ...inRoomParts.map((part) => part.refusals?.())];
  const text = own ?? wordsIn<string>(Object.assign({}, ...tables), reason);
  if (text) toast(text, 'warning');
  return reason;
}
