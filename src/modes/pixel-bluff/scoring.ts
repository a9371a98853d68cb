import { ranked, seatsOf, type Placing, type Result, type SeatId } from '../../engine';
import { handedIn, type OwnWork } from '../../kit/drawing/record';
import { onShow, type State, type Title } from './state';

export const POINTS = { finder: 1000, artistPerFinder: 500, liarPerFooled: 500 };

export const playersWhoPicked = ({ players }: State, { pickers }: Title): SeatId[] =>
  pickers.filter((picker) => seatsOf(players).includes(picker));

/** What a title brings each of its liars, or the truth its artist. Equal lies share the points. */
export function pointsFor(state: State, title: Title): number {
  const picks = playersWhoPicked(state, title).length;
  if (title.isTrue) return picks * POINTS.artistPerFinder;
  return title.liars.length && Math.round((picks * POINTS.liarPerFooled) / title.liars.length);
}

export function gainOf(state: State, titles: readonly Title[], seat: SeatId): number {
  return titles.reduce((sum, title) => {
    const isAuthor = title.isTrue
      ? onShow(state).prompt.artist === seat
      : title.liars.includes(seat);
    const found = title.isTrue && title.pickers.includes(seat);
    return sum + (isAuthor ? pointsFor(state, title) : 0) + (found ? POINTS.finder : 0);
  }, 0);
}

export const standings = ({ players }: State): Required<Placing>[] =>
  ranked(players, (a, b) => b.score - a.score);

export function result(state: State): Result | null {
  if (state.phase !== 'results') return null;
  const highlights = standings(state).flatMap(({ seat }) =>
    state.exhibits
      .filter(
        ({ prompt, hidden, titleHidden }) => prompt.artist === seat && !hidden && !titleHidden,
      )
      .map(({ picture, prompt }) => ({ seat, picture, title: prompt.text })),
  );
  return { highlights, ranking: state.exhibits.length > 0 ? standings(state) : [] };
}

export function record(state: State, seat: SeatId): OwnWork[] {
  const hung = state.exhibits.flatMap(({ picture, prompt }) =>
    prompt.artist === seat ? { picture, title: prompt.text } : [],
  );
  if (state.phase !== 'drawing') return hung;
  const prompt = state.prompts[state.round]!.find(({ artist }) => artist === seat)!;
  return [...hung, ...handedIn(state.drawing, seat, prompt.text)];
}
