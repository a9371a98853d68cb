// What keeps a match short in a crowd: one round, and lies for several pictures at a time.
import { seatsOf } from '../../engine';
import type { Settings } from './settings';
import type { Ctx, State, Task } from './state';

const MOST_PLAYERS_FOR_TWO_ROUNDS = 5;

export function roundsFor({ rounds }: Settings, players: number): number {
  if (rounds !== 'auto') return Number(rounds);
  return players > MOST_PLAYERS_FOR_TWO_ROUNDS ? 1 : 2;
}

/** So that a picture gets about four lies. */
export const picturesAtOnce = (players: number): number => (players > 9 ? 3 : players > 6 ? 2 : 1);

/** Shares the players out evenly among the next pictures, and gives nobody their own. */
export function nextTasks({ players, exhibits, current }: State, ctx: Ctx): Task[] {
  const left = exhibits.length - current;
  const turns = Math.max(1, Math.floor(left / picturesAtOnce(players.length)));
  const next = [...exhibits.keys()].slice(current, current + Math.ceil(left / turns));
  const artistOf = (exhibit: number): number => exhibits[exhibit]!.prompt.artist;
  // Artists have the least choice, and those who are gone must not leave a picture without lies.
  const rank = (seat: number): number =>
    ['away', 'left'].includes(ctx.presence(seat)) ? 2 : Number(!next.map(artistOf).includes(seat));
  const tasks: Task[] = [];
  const liarsAt = (id: number): number => tasks.filter(({ exhibit }) => exhibit === id).length;
  for (const seat of ctx.random.shuffled(seatsOf(players)).sort((a, b) => rank(a) - rank(b))) {
    const [exhibit] = ctx.random
      .shuffled(next.filter((id) => artistOf(id) !== seat))
      .sort((a, b) => liarsAt(a) - liarsAt(b));
    if (exhibit !== undefined) tasks.push({ seat, exhibit });
  }
  return tasks.sort((a, b) => a.seat - b.seat);
}
