import { signal } from '@preact/signals';
import { gamesOf, type Games } from './night';
import { nights, TONIGHT } from './shelves';

/** The games that count tonight, as last read or written. */
export const tonight = signal<Games>([]);

export async function readTonight(): Promise<void> {
  tonight.value = gamesOf(await nights.atHand.value(TONIGHT), Date.now());
}

/** Safe to repeat. */
export async function countGame(game: Games[number]): Promise<void> {
  if ((await nights.atHand.get(TONIGHT)).status === 'damaged') await nights.remove(TONIGHT);
  await nights.update(TONIGHT, (night) => {
    const playedAt = Date.now();
    const others = gamesOf(night, playedAt).filter(({ id }) => id !== game.id);
    return { playedAt, games: [...others, game] };
  });
  await readTonight();
}

export async function startNewNight(): Promise<void> {
  await nights.remove(TONIGHT);
  await readTonight();
}
