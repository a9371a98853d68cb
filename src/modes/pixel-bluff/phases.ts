// What follows each phase, and how long it lasts.
import { seatsOf, type Context, type SeatId } from '../../engine';
import { leftOut, startDrawing, validSubmissions } from '../../pixels/submission';
import { sideFor } from '../../kit/drawing/size';
import { gainOf } from './scoring';
import { onShow, type Content, type InPhase, type State, type Title } from './state';
import { titlesFor } from './titles';

type Ctx = Context<Content>;

export const COUNTDOWN_MS = 5000;
/** A title stands alone, then its pickers appear, and then the verdict. */
export const BEAT = { pickersAtMs: 1200, verdictAtMs: 2600, lieMs: 5500, truthMs: 7500 };
const SCORES_MS = 6000;

/** What every phase has, for one that begins now. */
function lasting(
  state: State,
  now: number,
  durationMs: number,
): Omit<InPhase<'countdown'>, 'phase'> {
  const { settings, players, prompts, round, exhibits, current, missed, leftOut } = state;
  const timed = { startsAt: now, endsAt: now + durationMs };
  return { settings, players, prompts, round, exhibits, current, missed, leftOut, ...timed };
}

export const liarsOf = (state: State): SeatId[] =>
  seatsOf(state.players).filter((seat) => seat !== onShow(state).prompt.artist);

export const pickersOf = (state: State): SeatId[] =>
  liarsOf(state).filter((seat) => seat !== onShow(state).prompt.author);

export const whoPicked = (titles: readonly Title[]): SeatId[] =>
  titles.flatMap(({ pickers }) => pickers).sort((a, b) => a - b);

/** The indices of the lies that somebody fell for, the best last, and then of the truth. */
export function revealOrder(titles: readonly Title[]): number[] {
  const rank = (id: number): number => (titles[id]!.isTrue ? Infinity : titles[id]!.pickers.length);
  return [...titles.keys()].filter((id) => rank(id) > 0).sort((a, b) => rank(a) - rank(b));
}

const missedAfter = ({ missed }: State, asked: SeatId[], done: SeatId[]): SeatId[] => [
  ...missed.filter((seat) => !asked.includes(seat)),
  ...asked.filter((seat) => !done.includes(seat)),
];

/** The next picture, or else the next round, or else the results. */
function showNext(state: State, now: number): State {
  const { settings, exhibits, current, prompts, round } = state;
  if (current < exhibits.length) {
    return { ...lasting(state, now, settings.writeSeconds * 1000), phase: 'lying', lies: [] };
  }
  if (round + 1 < prompts.length) {
    return { ...lasting(state, now, COUNTDOWN_MS), phase: 'countdown', round: round + 1 };
  }
  return startResults(state, now);
}

function startResults(state: State, now: number): State {
  const durationMs = state.exhibits.length > 0 ? state.settings.resultsSeconds * 1000 : SCORES_MS;
  return { ...lasting(state, now, durationMs), phase: 'results', over: false };
}

function withPicturesHung(state: InPhase<'drawing'>, { random }: Ctx): State {
  const drawn = random.shuffled(validSubmissions(state.drawing)).map(({ seat, picture }) => ({
    prompt: state.prompts[state.round]!.find(({ artist }) => artist === seat)!,
    picture,
    hidden: false,
    titleHidden: false,
  }));
  const missed = leftOut(state.drawing);
  return { ...state, exhibits: [...state.exhibits, ...drawn], missed, leftOut: missed };
}

function withPointsGiven(state: InPhase<'picking' | 'reveal'>): State {
  const players = state.players.map(({ seat, score }) => ({
    seat,
    score: score + gainOf(state, state.titles, seat),
  }));
  return { ...state, players };
}

function reveal(state: InPhase<'picking' | 'reveal'>, beat: number, now: number): State {
  const { titles } = state;
  const title = titles[revealOrder(titles)[beat] ?? -1];
  if (title) {
    const durationMs = title.isTrue ? BEAT.truthMs : BEAT.lieMs;
    return { ...lasting(state, now, durationMs), phase: 'reveal', titles, beat };
  }
  return { ...lasting(withPointsGiven(state), now, SCORES_MS), phase: 'scores', titles };
}

/** A picture scores once everyone has had the time to pick. All pictures are shown, with their titles. */
export function finish(state: State, ctx: Ctx): State {
  switch (state.phase) {
    case 'results':
      return state;
    case 'drawing':
      return startResults(withPicturesHung(state, ctx), ctx.now);
    case 'reveal':
      return startResults(withPointsGiven(state), ctx.now);
    default:
      return startResults(state, ctx.now);
  }
}

export function nextPhase(state: State, ctx: Ctx): State {
  const { now } = ctx;
  const { settings } = state;
  switch (state.phase) {
    case 'countdown': {
      const durationMs = settings.drawSeconds * 1000;
      const drawing = startDrawing(
        seatsOf(state.players),
        now,
        durationMs,
        sideFor(settings.canvas),
      );
      return { ...lasting(state, now, durationMs), phase: 'drawing', drawing };
    }
    case 'drawing':
      return showNext(withPicturesHung(state, ctx), now);
    case 'lying':
      return {
        ...lasting(state, now, settings.pickSeconds * 1000),
        phase: 'picking',
        titles: titlesFor(state, ctx),
        missed: missedAfter(state, liarsOf(state), seatsOf(state.lies)),
        leftOut: [],
      };
    case 'picking': {
      const missed = missedAfter(state, pickersOf(state), whoPicked(state.titles));
      return reveal({ ...state, missed }, 0, now);
    }
    case 'reveal':
      return reveal(state, state.beat + 1, now);
    case 'scores':
      return showNext({ ...state, current: state.current + 1 }, now);
    case 'results':
      return { ...state, over: true };
  }
}
