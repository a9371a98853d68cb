// Finds what this device could carry on with: rooms, matches that the app saved, and modes' own saves.
import { CATALOGUE, findMode } from '../../modes/catalogue';
import { defineStrings } from '../../ui';
import { dropMatch, listMatches, SAVED_MATCH } from '../../features/alone/saves';
import { forgetRoom, listRooms } from '../../shell/platform/stored-rooms';
import { common } from '../../shell/page/strings';
import { addressOf, inRoom, visit } from '../../shell/visit/visit';

export interface UnfinishedGame {
  mode: string;
  address: string;
  detail: string;
  playedAt: number;
  giveUp?(): Promise<unknown>;
}

const strings = defineStrings({
  en: { room: 'Room', screen: 'Big screen', withBots: 'Against bots', underWay: 'Under way' },
  de: { room: 'Raum', screen: 'Großer Bildschirm', withBots: 'Gegen Bots', underWay: 'Angefangen' },
});

async function rooms(): Promise<UnfinishedGame[]> {
  const t = strings();
  const open = inRoom.peek() ? addressOf(visit.peek()!) : null;
  return (await listRooms()).map(({ role, code, mode, isParty, savedAt }) => {
    const address = `#/${role}/${code}`;
    const kind = isParty ? common().partyNight : role === 'tv' ? t.screen : t.room;
    const giveUp = async (): Promise<void> => {
      if (address === open) await visit.peek()!.end('leave');
      await forgetRoom(role, code);
    };
    return { mode, address, detail: `${kind} ${code}`, playedAt: savedAt, giveUp };
  });
}

async function matches(): Promise<UnfinishedGame[]> {
  const t = strings();
  return (await listMatches()).map(({ mode, playedAt }) => {
    const isSolo = findMode(mode)?.card.seats.max === 1;
    const address = isSolo ? `#/new/${mode}/${SAVED_MATCH}` : `#/alone/${mode}`;
    return {
      mode,
      address,
      detail: isSolo ? t.underWay : t.withBots,
      playedAt,
      giveUp: () => dropMatch(mode),
    };
  });
}

const ownSaves = (): Promise<UnfinishedGame[]>[] =>
  CATALOGUE.map(async ({ card: { id: mode }, saves }) => {
    const listed = (await (await saves?.())?.unfinished()) ?? [];
    return listed.map(({ id, ...game }) => ({
      ...game,
      mode,
      address: `#/new/${mode}/${encodeURIComponent(id)}`,
    }));
  });

/** The latest first. A part whose script does not arrive is left out. */
export async function findUnfinished(): Promise<UnfinishedGame[]> {
  const parts = await Promise.allSettled([rooms(), matches(), ...ownSaves()]);
  return parts
    .flatMap((part) => (part.status === 'fulfilled' ? part.value : []))
    .filter(({ mode }) => findMode(mode))
    .sort((a, b) => b.playedAt - a.playedAt);
}
