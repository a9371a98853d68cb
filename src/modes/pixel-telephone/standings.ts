import { ranked, type Highlight, type Placing, type Result } from '../../engine';
import { card } from './card';
import { isPicture, type State, type Step } from './state';

/** By hearts. Somebody who added nothing to any chain has no place. */
export function standings({ seats, chains }: State): Required<Placing>[] {
  const scores = seats.flatMap((seat) => {
    const own = chains.flat().filter((step) => step.seat === seat);
    const score = own.reduce((sum, { hearts }) => sum + hearts.length, 0);
    return own.length > 0 ? [{ seat, score }] : [];
  });
  return ranked(scores, (a, b) => b.score - a.score);
}

/** Each under the last line before it, the most loved first. */
function picturesOf({ chains }: State): (Step & Highlight)[] {
  const pictures = chains.flatMap((steps) => {
    let title = card.name;
    return steps.flatMap((step) => {
      const { seat, work, hidden } = step;
      if (isPicture(work)) return [{ ...step, seat: seat!, picture: work, title }];
      title = hidden ? card.name : work;
      return [];
    });
  });
  return pictures.sort((a, b) => b.hearts.length - a.hearts.length);
}

export function result(state: State): Result | null {
  if (state.phase !== 'results') return null;
  const pictures = picturesOf(state);
  const records = state.seats.map((artist) => [
    artist,
    pictures
      .filter(({ seat }) => seat === artist)
      .map(({ picture, title }) => ({ picture, title })),
  ]);
  const highlights = pictures
    .filter(({ hidden, hearts }) => !hidden && hearts.length > 0)
    .map(({ seat, picture, title }) => ({ seat, picture, title }));
  return { ranking: standings(state), records: Object.fromEntries(records), highlights };
}
