import type { UnfinishedGame } from '../../shell/feature';
import { matches } from './shelves';
import { t } from './messages';

async function giveUp(mode: string): Promise<unknown> {
  const { dropMatch, Sitting } = await import('./sitting');
  const sitting = await Sitting.resume(mode);
  return typeof sitting === 'string' ? dropMatch(mode) : sitting.close();
}

export async function findUnfinished(): Promise<UnfinishedGame[]> {
  return (await matches.atHand.list()).flatMap((saved) => {
    if (saved.status !== 'ok' || saved.value.isFinished) return [];
    const { key: mode, value } = saved;
    const game = { mode, address: `#/together/${mode}`, playedAt: value.playedAt };
    return { ...game, detail: t.onOnePhone, giveUp: () => giveUp(mode) };
  });
}
