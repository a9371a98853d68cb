import type { ModeCard } from '../../../engine';

const SET_SIZE = 4;

export interface Wishes {
  people: number;
  withVocabulary: boolean;
  /** Each round begins further along every group. */
  round: number;
}

/** Games that seat exactly this many people, taking turns between the groups for variety. */
export function suggestPlaylist(
  cards: ModeCard[],
  { people, withVocabulary, round }: Wishes,
): string[] {
  const fitting = cards.filter(
    ({ seats, group }) =>
      seats.min <= people && people <= seats.max && (withVocabulary || group !== 'words'),
  );
  const groups = [...new Set(fitting.map(({ group }) => group))].map((group) =>
    fitting.filter((card) => card.group === group),
  );
  const inTurns = fitting.flatMap((_, turn) =>
    groups.flatMap((group) => (turn < group.length ? [group[(turn + round) % group.length]!] : [])),
  );
  return inTurns.slice(0, SET_SIZE).map(({ id }) => id);
}
