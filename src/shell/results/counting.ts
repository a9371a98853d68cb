import { signal } from '@preact/signals';
import { winnersOf, type BotLevel, type SeatId } from '../../engine';
import type { ModeUi, ShownMatch } from '../../kit/screens';
import { count, type Counted, type Tally } from './tally';

const latest = signal<{ matchId: string; tally: Tally } | null>(null);

/** Null until that match's result has been counted, and for one that counts towards nothing. */
export const tallyAfter = (matchId: string): Tally | null =>
  latest.value?.matchId === matchId ? latest.value.tally : null;

function countedOf(
  ui: ModeUi,
  { view, result }: ShownMatch,
  me: SeatId,
): Omit<Counted, 'mode' | 'level'> {
  const own = result!.ranking.find(({ seat }) => seat === me);
  const winners = winnersOf(result!);
  const { course = null, figures = {}, place = own?.place ?? null } = ui.achieved?.(view, me) ?? {};
  return {
    course,
    hasWon: winners.includes(me),
    place: winners.length > 0 ? place : null,
    figures: own?.score === undefined ? figures : { ...figures, score: own.score },
  };
}

/** `level` is that of the bots in a game alone, and null in a room. */
export async function countResult(
  mode: string,
  ui: ModeUi,
  shown: ShownMatch,
  level: BotLevel | null,
): Promise<void> {
  const { matchId, me, result } = shown;
  if (!result || me === null) return;
  const counted = { mode, level, ...countedOf(ui, shown, me) };
  if (level === null && counted.course === null) return;
  latest.value = { matchId, tally: await count(matchId, counted) };
}
