import { CATALOGUE, findMode } from '../../modes/catalogue';
import type { UnfinishedGame } from '../../shell/feature';
import { dropMatch, listMatches, SAVED_MATCH } from './saves';
import { t } from './messages';

async function savedByApp(): Promise<UnfinishedGame[]> {
  return (await listMatches()).map(({ mode, playedAt }) => {
    const isSolo = findMode(mode)?.card.seats.max === 1;
    const address = isSolo ? `#/new/${mode}/${SAVED_MATCH}` : `#/alone/${mode}`;
    const detail = isSolo ? t.begun : t.againstBots;
    return { mode, address, detail, playedAt, giveUp: () => dropMatch(mode) };
  });
}

const savedByModes = (): Promise<UnfinishedGame[]>[] =>
  CATALOGUE.map(async ({ card: { id: mode }, saves }) => {
    const listed = (await (await saves?.())?.unfinished()) ?? [];
    return listed.map(({ id, ...game }) => ({
      ...game,
      mode,
      address: `#/new/${mode}/${encodeURIComponent(id)}`,
    }));
  });

/** A mode whose script does not arrive is left out. */
export async function findUnfinished(): Promise<UnfinishedGame[]> {
  const parts = await Promise.allSettled([savedByApp(), ...savedByModes()]);
  return parts.flatMap((part) => (part.status === 'fulfilled' ? part.value : []));
}
