// The score across a night of games. People are known by their names.
import * as v from 'valibot';
import { gainsOf, placingsAmong, ranked, winnersOf, type Placings } from '../../engine';

/** A night is over when nothing has been finished for this long. */
const NIGHT_MS = 12 * 3_600_000;

export const NightSchema = v.object({
  playedAt: v.number(),
  games: v.array(
    v.object({
      id: v.string(),
      gains: v.array(v.object({ name: v.string(), points: v.number() })),
    }),
  ),
});
export type Night = v.InferOutput<typeof NightSchema>;
export type Games = Night['games'];

export const gamesOf = (night: Night | undefined, now: number): Games =>
  night && now - night.playedAt < NIGHT_MS ? night.games : [];

/** `names` are the people's, by seat. Bots take no points, and places are counted without them. */
export function scoreGame(id: string, names: readonly string[], result: Placings): Games[number] {
  const { ranking } = placingsAmong(result, (seat) => seat < names.length);
  const gains = gainsOf({ ranking, winners: winnersOf(result) });
  return { id, gains: names.map((name, seat) => ({ name, points: gains.get(seat) ?? 0 })) };
}

export interface NightRow {
  name: string;
  place: number;
  score: number;
  /** In the latest game. */
  gained: number;
  played: number;
}

export function standingsOf(games: Games): NightRow[] {
  const gains = games.flatMap((game) => game.gains);
  const rows = [...new Set(gains.map(({ name }) => name))].map((name) => {
    const own = gains.filter((gain) => gain.name === name);
    const gained = games.at(-1)!.gains.find((gain) => gain.name === name)?.points ?? 0;
    const score = own.reduce((sum, { points }) => sum + points, 0);
    return { name, score, gained, played: own.length };
  });
  return ranked(rows, (a, b) => b.score - a.score);
}
