import type { ModeCard } from '../../engine';

const SET_SIZE = 4;

/**
 * Games that seat exactly this many people, taking turns between the groups for variety.
 * Each `round` begins further along every group.
 */
export function suggestPlaylist(cards: ModeCard[], people: number, round = 0): string[] {
  const fitting = cards.filter(({ seats }) => seats.min <= people && people <= seats.max);
  const groups = [...new Set(fitting.map(({ group }) => group))].map((group) =>
    fitting.filter((card) => card.group === group),
  );
  const inTurns = fitting.flatMap((_, turn) =>
    groups.flatMap((group) => (turn < group.length ? [group[(turn + round) % group.length]!] : [])),
  );
  return inTurns.slice(0, SET_SIZE).map(({ id }) => id);
}
