import { edit, seatsOf, type Highlight, type Result, type SeatId } from '../../engine';
import { handedIn, worksBy, type OwnWork } from '../../kit/drawing';
import { rankByScore } from '../../kit/results';
import { onShow, promptFor, type Exhibit, type State, type Title } from './state';

export const POINTS = {
  finder: 1000,
  artistPerFinder: 500,
  liarPerFooled: 500,
  borrowerPerFooled: 250,
};

/** Those whose picks count: neither spectators nor the prompt's author. */
export const playersWhoPicked = (state: State, { pickers }: Title): SeatId[] =>
  pickers.filter(
    (picker) => seatsOf(state.players).includes(picker) && picker !== onShow(state).prompt.author,
  );

/** What a title brings each of its liars, or the truth its artist. Equal lies share the points. */
export function pointsFor(state: State, title: Title): number {
  const picks = playersWhoPicked(state, title).length;
  if (title.isTrue) return picks * POINTS.artistPerFinder;
  const each = title.isWritten ? POINTS.liarPerFooled : POINTS.borrowerPerFooled;
  return title.liars.length && Math.round((picks * each) / title.liars.length);
}

export function gainOf(state: State, titles: readonly Title[], seat: SeatId): number {
  return titles.reduce((sum, title) => {
    const isAuthor = title.isTrue
      ? onShow(state).prompt.artist === seat
      : title.liars.includes(seat);
    const found = title.isTrue && playersWhoPicked(state, title).includes(seat);
    return sum + (isAuthor ? pointsFor(state, title) : 0) + (found ? POINTS.finder : 0);
  }, 0);
}

export function withPointsGiven<Now extends State & { titles: Title[] }>(state: Now): Now {
  const players = state.players.map(({ seat, score }) => {
    return { seat, score: score + gainOf(state, state.titles, seat) };
  });
  return { ...state, players };
}

/** Likes score nothing. They honour, in the results, the lies that people invented. */
export function withLikesKept<Now extends State & { titles: Title[] }>(state: Now): Now {
  const liked = state.titles
    .filter(({ isWritten, likes, hidden }) => isWritten && likes.length > 0 && !hidden)
    .map(({ text, liars, likes }) => ({ text, liars, likes: likes.length }))
    .sort((a, b) => b.likes - a.likes);
  return edit(state, (draft) => (onShow(draft).liked = liked));
}

/** The indices of the lies that somebody fell for, the best last, and then of the truth. */
export function revealOrder(titles: readonly Title[]): number[] {
  const rank = (id: number): number => (titles[id]!.isTrue ? Infinity : titles[id]!.pickers.length);
  return [...titles.keys()].filter((id) => rank(id) > 0).sort((a, b) => rank(a) - rank(b));
}

const picturesOf = (exhibits: Exhibit[]): Highlight[] =>
  exhibits.map(({ prompt, picture }) => ({ seat: prompt.artist, picture, title: prompt.text }));

export function result(state: State): Result | null {
  if (state.phase !== 'results') return null;
  const ranking = state.exhibits.length > 0 ? rankByScore(state.players) : [];
  const shown = state.exhibits.filter(({ hidden, titleHidden }) => !hidden && !titleHidden);
  const highlights = ranking.flatMap(({ seat }) =>
    picturesOf(shown).filter((one) => one.seat === seat),
  );
  return { highlights, ranking };
}

export function record(state: State, seat: SeatId): OwnWork[] {
  const earlier = worksBy(seat, picturesOf(state.exhibits));
  if (state.phase !== 'drawing') return earlier;
  return [...earlier, ...handedIn(state.drawing, seat, promptFor(state, seat)!.text)];
}
