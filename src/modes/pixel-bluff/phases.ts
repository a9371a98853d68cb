import { edit, refuse, seatsOf, type Refusal, type Seat, type SeatId } from '../../engine';
import { leftOut, validSubmissions } from '../../pixels/submission';
import { blankSheets, drawingPhase } from '../../kit/drawing';
import { hideIn, type HideAction } from '../../kit/hiding';
import { COUNTDOWN_MS, fromPhases, lasting, skipTo, withMissed } from '../../kit/phases';
import type { Move } from '../../kit/phases';
import { resultsPhase } from '../../kit/results';
import { takeVote, type Ballot } from '../../kit/voting';
import { writingPhase } from '../../kit/writing';
import { deal } from './deal';
import { nextTasks } from './length';
import { revealOrder, withLikesKept, withPointsGiven } from './scoring';
import type { Settings } from './settings';
import { lastShown, liars, onShow, pickers, promptFor, StateSchema, taskOf } from './state';
import type { Action, Content, Ctx, InPhase, Reason, State } from './state';
import { titlesFor } from './titles';
import { isTruth, levelled } from './wording';

const LIE_MS = 5500;
const TRUTH_MS = 7500;
const SCORES_MS = 6000;

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const { rounds, writePrompts, ...kept } = settings;
  return {
    phase: 'countdown',
    ...lasting(COUNTDOWN_MS, ctx),
    settings: kept,
    players: seats.map(({ id }) => ({ seat: id, score: 0 })),
    prompts: deal(settings, seats, ctx),
    round: 0,
    exhibits: [],
    current: 0,
    tasks: [],
    lies: [],
    missed: [],
    leftOut: [],
  };
}

const lying = writingPhase(liars, takeLie);

export const rules = fromPhases<State, Action, Reason, Content>({
  states: StateSchema,
  key: ({ phase, round, current }) => `${phase}:${round}:${current}`,
  missed: ({ missed }) => missed,
  always: { finish: startResults, hides: { picture: hidePicture } },
  phases: {
    countdown: { next: startDrawing },
    drawing: {
      ...drawingPhase,
      next: (state, ctx) => showPicture(withPictures(state, ctx), ctx),
      finish: (state, ctx) => startResults(withPictures(state, ctx), ctx),
    },
    lying: {
      ...lying,
      on: { ...lying.on, borrow: takeBorrowing },
      next: (state, ctx) => startPicking(withMissed(state, liars(state)), ctx),
    },
    picking: {
      waitsFor: pickers,
      on: { vote: takeVote(ballotOf), like: takeLike },
      hides: { line: hideTitle },
      next: (state, ctx) => reveal(withMissed(state, pickers(state)), ctx),
    },
    reveal: {
      on: { next: skipTo(reveal), like: takeLike },
      hides: { line: hideTitle },
      next: reveal,
      finish: (state, ctx) => startResults(withLikesKept(withPointsGiven(state)), ctx),
    },
    scores: {
      on: { next: skipTo(nextPicture), like: takeLike },
      hides: { line: hideTitle },
      next: nextPicture,
      finish: (state, ctx) => startResults(withLikesKept(state), ctx),
    },
    results: resultsPhase,
  },
});

function startDrawing(state: State, ctx: Ctx): State {
  const { drawSeconds, canvas } = state.settings;
  const sheets = blankSheets(seatsOf(state.players), drawSeconds, canvas, ctx);
  return { ...state, ...sheets, phase: 'drawing' };
}

function withPictures(state: InPhase<'drawing'>, { random }: Ctx): State {
  const drawn = random.shuffled(validSubmissions(state.drawing)).map(({ seat, picture }) => {
    const prompt = promptFor(state, seat)!;
    return { prompt, picture, hidden: false, titleHidden: false, liked: [] };
  });
  const missed = leftOut(state.drawing);
  return { ...state, exhibits: [...state.exhibits, ...drawn], missed, leftOut: missed };
}

/** The current picture, or else the next round, or else the results. */
function showPicture(state: State, ctx: Ctx): State {
  const { settings, exhibits, current, prompts, round } = state;
  if (state.tasks.some(({ exhibit }) => exhibit === current)) return startPicking(state, ctx);
  if (current < exhibits.length) {
    const timer = lasting(settings.writeSeconds * 1000, ctx);
    return { ...state, ...timer, phase: 'lying', tasks: nextTasks(state, ctx), lies: [] };
  }
  if (round + 1 === prompts.length) return startResults(state, ctx);
  return { ...state, ...lasting(COUNTDOWN_MS, ctx), phase: 'countdown', round: round + 1 };
}

function nextPicture(state: InPhase<'scores'>, ctx: Ctx): State {
  return showPicture({ ...withLikesKept(state), current: state.current + 1 }, ctx);
}

function takeLie(
  state: InPhase<'lying'>,
  { seat, action: { text } }: Move<Action & { type: 'write' }>,
  { content: { phrasebook } }: Ctx,
): State | Refusal<Reason> {
  const { prompt } = state.exhibits[taskOf(state, seat)!.exhibit]!;
  if (levelled(text, phrasebook, state.settings.writingLanguage) === '') return refuse('no-words');
  if (isTruth(text, prompt.text, phrasebook)) return refuse('is-truth');
  return { ...state, lies: [...state.lies, { seat, text: { text } }] };
}

/** The title is chosen only with the others, so it is no hint to the borrower. */
function takeBorrowing(state: InPhase<'lying'>, { seat }: Move<Action>): State | Refusal<Reason> {
  if (!taskOf(state, seat)) return refuse('not-asked');
  if (seatsOf(state.lies).includes(seat)) return refuse('already-written');
  return { ...state, lies: [...state.lies, { seat, text: null }] };
}

function startPicking(state: State, ctx: Ctx): State {
  const timer = lasting(state.settings.pickSeconds * 1000, ctx);
  const titles = titlesFor(state, ctx);
  return { ...state, ...timer, phase: 'picking', titles, leftOut: [] };
}

function ballotOf(state: InPhase<'picking'>, voter: SeatId): Ballot<State> | null {
  if (voter === onShow(state).prompt.artist) return null;
  return {
    hasVoted: state.titles.some((title) => title.pickers.includes(voter)),
    isOwn: (id) => !!state.titles[id]?.liars.includes(voter),
    isOffered: (id) => state.titles[id]?.hidden === false,
    cast: (id) => edit(state, ({ titles }) => titles[id]!.pickers.push(voter)),
  };
}

/** Any title takes a like, or a refusal would tell the truth from the lies. */
function takeLike(
  state: InPhase<'picking' | 'reveal' | 'scores'>,
  { seat, action: { entry } }: Move<Action & { type: 'like' }>,
): State | Refusal<Reason> {
  const title = state.titles[entry];
  if (!title || title.hidden) return refuse('no-such-entry');
  if (title.liars.includes(seat)) return refuse('own-entry');
  if (title.likes.includes(seat)) return refuse('already-hearted');
  return edit(state, ({ titles }) => titles[entry]!.likes.push(seat));
}

/** The next title that was picked, and after the truth the scores. */
function reveal(state: InPhase<'picking' | 'reveal'>, ctx: Ctx): State {
  const beat = state.phase === 'reveal' ? state.beat + 1 : 0;
  const title = state.titles[revealOrder(state.titles)[beat] ?? -1];
  if (!title) return { ...withPointsGiven(state), ...lasting(SCORES_MS, ctx), phase: 'scores' };
  return { ...state, ...lasting(title.isTrue ? TRUTH_MS : LIE_MS, ctx), phase: 'reveal', beat };
}

function startResults(state: State, ctx: Ctx): State {
  const durationMs = state.exhibits.length > 0 ? state.settings.resultsSeconds * 1000 : SCORES_MS;
  return { ...state, ...lasting(durationMs, ctx), phase: 'results', over: false };
}

function hidePicture(state: State, action: HideAction): State | null {
  const isOnShow = action.id <= lastShown(state) || state.phase === 'results';
  const next = isOnShow ? hideIn(state, 'exhibits', action) : null;
  // The results show picture and title as one.
  if (next?.phase !== 'results') return next;
  return edit(next, ({ exhibits }) => (exhibits[action.id]!.titleHidden = action.hidden));
}

function hideTitle(state: Extract<State, { titles: unknown }>, action: HideAction): State | null {
  const next = hideIn(state, 'titles', action);
  if (!next?.titles[action.id]!.isTrue) return next;
  return edit(next, (draft) => (onShow(draft).titleHidden = action.hidden));
}
