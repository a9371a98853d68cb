import type { Highlight, Phrase, Placing, Result, SeatId } from '../../engine';
import { handedIn, type OwnWork } from '../../kit/drawing';
import { rankByScore } from '../../kit/results';
import { carriers, isPicture, type State, type Step, GAME_TITLE } from './state';

/** By hearts. Somebody who added nothing to any chain has no place. */
function standings({ seats, chains }: State): Required<Placing>[] {
  const scores = seats.flatMap((seat) => {
    const own = chains.flat().filter((step) => step.seat === seat);
    const score = own.reduce((sum, { hearts }) => sum + hearts.length, 0);
    return own.length > 0 ? [{ seat, score }] : [];
  });
  return rankByScore(scores);
}

/** Each under the last line before it, the most loved first. */
function picturesOf({ chains }: State): (Step & Highlight)[] {
  const pictures = chains.flatMap((steps) => {
    let title = GAME_TITLE;
    return steps.flatMap((step) => {
      const { seat, work, hidden } = step;
      if (isPicture(work)) return [{ ...step, seat: seat!, picture: work, title }];
      title = hidden ? GAME_TITLE : work;
      return [];
    });
  });
  return pictures.sort((a, b) => b.hearts.length - a.hearts.length);
}

export function result(state: State): Result | null {
  if (state.phase !== 'results') return null;
  const highlights = picturesOf(state)
    .filter(({ hidden, hearts }) => !hidden && hearts.length > 0)
    .map(({ seat, picture, title }) => ({ seat, picture, title }));
  return { ranking: standings(state), highlights };
}

/** Only the step before a picture may name it: its artist has not seen the earlier ones yet. */
function titleAfter(given: Step | undefined): Phrase {
  return !given || given.hidden || isPicture(given.work) ? GAME_TITLE : given.work;
}

export function record(state: State, artist: SeatId): OwnWork[] {
  const added = state.chains.flatMap((steps) =>
    steps.flatMap(({ seat, work }, at) =>
      seat === artist && isPicture(work) ? { picture: work, title: titleAfter(steps[at - 1]) } : [],
    ),
  );
  if (state.phase !== 'drawing') return added;
  const given = state.chains[carriers(state).indexOf(artist)]?.at(-1);
  return [...added, ...handedIn(state.drawing, artist, titleAfter(given))];
}
