import { ranked, type Result } from '../../engine';
import { promptText } from '../../pixels';
import { byRating } from './elo';
import type { Entry, InPhase, State } from './state';

export interface Standing extends Entry {
  id: number;
  place: number;
  /** Null for an entry that did not reach the finale. */
  votes: number | null;
}

/** Finalists by their votes and then by rating; after them the others, by rating. */
export function standings({ entries, finalists, votes }: InPhase<'results'>): Standing[] {
  const counted = entries.map((entry, id) => ({
    ...entry,
    id,
    votes: finalists.includes(id) ? votes.filter((vote) => vote.entry === id).length : null,
  }));
  return ranked(counted, (a, b) => (b.votes ?? -1) - (a.votes ?? -1) || byRating(a, b));
}

export function result(state: State): Result | null {
  if (state.phase !== 'results') return null;
  const title = promptText(state.prompt);
  return {
    ranking: standings(state).map(({ seat, place }) => ({ seat, place })),
    records: Object.fromEntries(
      state.entries.map(({ seat, picture }) => [seat, [{ picture, title }]]),
    ),
  };
}
