// Finds what this device could carry on with: its rooms, and the games that features have saved.
import { findMode } from '../../modes/catalogue';
import { forgetRoom, listRooms } from '../../shell/platform/stored-rooms';
import { addressOf, inRoom, visit } from '../../shell/visit/visit';
import { features, type UnfinishedGame } from '../../shell/feature';
import { t as common } from '../../shell/page/messages';
import { t } from './messages';

async function rooms(): Promise<UnfinishedGame[]> {
  const open = inRoom.peek() ? addressOf(visit.peek()!) : null;
  return (await listRooms()).map(({ role, code, mode, room, savedAt }) => {
    const address = `#/${role}/${code}`;
    const named = features.map((feature) => feature.nameStoredRoom?.(room)).find(Boolean);
    const kind = named || (role === 'tv' ? common.screen : t.room);
    const giveUp = async (): Promise<void> => {
      if (address === open) await visit.peek()!.end('leave');
      await forgetRoom(role, code);
    };
    return { mode, address, detail: `${kind} ${code}`, playedAt: savedAt, giveUp };
  });
}

/** The latest first. A part whose script does not arrive is left out. */
export async function findUnfinished(): Promise<UnfinishedGame[]> {
  const parts = await Promise.allSettled([
    rooms(),
    ...features.map((feature) => feature.unfinished?.() ?? []),
  ]);
  return parts
    .flatMap((part) => (part.status === 'fulfilled' ? part.value : []))
    .filter(({ mode }) => findMode(mode))
    .sort((a, b) => b.playedAt - a.playedAt);
}
