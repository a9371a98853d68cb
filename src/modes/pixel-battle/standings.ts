import { ranked, seatsOf, winnersOf } from '../../engine';
import type { Placing, Placings, Result, SeatId } from '../../engine';
import { handedIn, type OwnWork } from '../../kit/drawing';
import { rankByScore } from '../../kit/results';
import { byRating } from './elo';
import type { DrawnWord, Entry, Heat, InPhase, State } from './state';

const HIGHLIGHTED_PLACES = 3;

export interface RankedEntry extends Entry {
  id: number;
  place: number;
  /** Null for an entry that did not reach the finale. */
  votes: number | null;
}

/** Finalists by their votes and then by rating; after them the others, by rating. */
export function standings({ entries, finalists, votes }: InPhase<'results'>): RankedEntry[] {
  const counted = entries.map((entry, id) => ({
    ...entry,
    id,
    votes: finalists.includes(id) ? votes.filter((vote) => vote.entry === id).length : null,
  }));
  return ranked(counted, (a, b) => (b.votes ?? -1) - (a.votes ?? -1) || byRating(a, b));
}

export const heatOf = (state: InPhase<'results'>): Heat => ({
  prompt: state.prompt,
  rows: standings(state).map(({ seat, picture, hidden, place }) => {
    return { seat, picture, hidden, place };
  }),
});

/** Those whose results have been shown, or are showing. */
export const judgedHeats = (state: State): Heat[] =>
  state.phase === 'results' ? [...state.finished, heatOf(state)] : state.finished;

export const heatCount = ({ phase, finished, toCome }: State): number =>
  finished.length + Number(phase !== 'standings') + toCome.length;

/** Last place earns one point and each place above it one more, so a bigger field is worth more. */
export const pointsFor = (place: number, entries: number): number => entries - place + 1;

/** Everyone who has handed in a picture, by their points over all prompts. */
export function totals(heats: readonly Heat[]): Required<Placing>[] {
  const scores = new Map<SeatId, number>();
  for (const { rows } of heats)
    for (const { seat, place } of rows)
      scores.set(seat, (scores.get(seat) ?? 0) + pointsFor(place, rows.length));
  return rankByScore([...scores].map(([seat, score]) => ({ seat, score })));
}

/** The only one to hand in a picture has beaten all who did not. */
export const placingsOf = (ranking: Placing[]): Placings => ({
  ranking,
  winners: ranking.length === 1 ? seatsOf(ranking) : winnersOf({ ranking }),
});

/** For each of a list's words, the best-placed pictures that a person drew and the owner has not hidden. */
export function drawnWords({ list, finished }: Pick<State, 'list' | 'finished'>): DrawnWord[] {
  return (list?.words ?? []).flatMap((word, heat) => {
    const rows = (finished[heat]?.rows ?? []).filter(
      ({ seat, hidden }) => !hidden && !list!.bots.includes(seat),
    );
    const best = rows
      .filter(({ place }) => place === rows[0]!.place)
      .map(({ seat, picture }) => ({ seat, picture }));
    return best.length > 0 ? { word, best } : [];
  });
}

export function result(state: State): Result | null {
  const heats = judgedHeats(state);
  if (heats.length === 0) return null;
  const ranking = totals(heats);
  const places = ranking.map(({ seat, place }) => ({ seat, place }));
  const highlights = heats
    .flatMap(({ prompt, rows }) => rows.map((row) => ({ ...row, title: prompt })))
    .filter(({ hidden, place }) => !hidden && place <= HIGHLIGHTED_PLACES)
    .sort((a, b) => a.place - b.place)
    .map(({ seat, picture, title }) => ({ seat, picture, title }));
  const showsPoints = heatCount(state) > 1 || state.phase === 'standings';
  return { ...placingsOf(showsPoints ? ranking : places), highlights };
}

export function record(state: State, artist: SeatId): OwnWork[] {
  const heats = [...state.finished, { prompt: state.prompt, rows: state.entries }];
  const judged = heats.flatMap(({ prompt, rows }) =>
    rows.flatMap(({ seat, picture }) => (seat === artist ? { picture, title: prompt } : [])),
  );
  if (state.phase !== 'drawing') return judged;
  return [...judged, ...handedIn(state.drawing, artist, state.prompt)];
}
