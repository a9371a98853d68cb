import { edit, refuse, seatsOf, type Refusal, type Seat, type SeatId } from '../../engine';
import { leftOut, validSubmissions } from '../../pixels/submission';
import { blankSheets, drawingPhase } from '../../kit/drawing';
import { hideIn, type HideAction } from '../../kit/hiding';
import { COUNTDOWN_MS, fromPhases, lasting, skipTo } from '../../kit/phases';
import type { Move, Progress } from '../../kit/phases';
import { findScene } from '../../kit/prompts/built-in';
import { resultsPhase } from '../../kit/results';
import { takeVote, type Ballot } from '../../kit/voting';
import { writingPhase } from '../../kit/writing';
import { deal } from './deal';
import { revealOrder, withPointsGiven } from './scoring';
import type { Settings } from './settings';
import { liars, onShow, pickers, promptFor, StateSchema } from './state';
import type { Action, Content, Ctx, InPhase, Reason, State } from './state';
import { titlesFor } from './titles';
import { isTruth, languageOf, levelled } from './wording';

const LIE_MS = 5500;
const TRUTH_MS = 7500;
const SCORES_MS = 6000;

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  const { canvas, drawSeconds, writeSeconds, pickSeconds, resultsSeconds } = settings;
  const artists = seats.map(({ id }) => id);
  return {
    phase: 'countdown',
    ...lasting(COUNTDOWN_MS, ctx),
    settings: { canvas, drawSeconds, writeSeconds, pickSeconds, resultsSeconds },
    players: artists.map((seat) => ({ seat, score: 0 })),
    prompts: deal(settings, artists, ctx),
    round: 0,
    exhibits: [],
    current: 0,
    missed: [],
    leftOut: [],
  };
}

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
    lying: { ...writingPhase(liars, takeLie), next: startPicking },
    picking: {
      waitsFor: pickers,
      on: { vote: takeVote(ballotOf) },
      hides: { line: hideTitle },
      next: (state, ctx) => reveal(withMissed(state, pickers(state)), ctx),
    },
    reveal: {
      on: { next: skipTo(reveal) },
      hides: { line: hideTitle },
      next: reveal,
      finish: (state, ctx) => startResults(withPointsGiven(state), ctx),
    },
    scores: { on: { next: skipTo(nextPicture) }, hides: { line: hideTitle }, next: nextPicture },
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
    return { prompt: promptFor(state, seat)!, picture, hidden: false, titleHidden: false };
  });
  const missed = leftOut(state.drawing);
  return { ...state, exhibits: [...state.exhibits, ...drawn], missed, leftOut: missed };
}

/** The current picture, or else the next round, or else the results. */
function showPicture(state: State, ctx: Ctx): State {
  const { settings, exhibits, current, prompts, round } = state;
  if (current < exhibits.length)
    return { ...state, ...lasting(settings.writeSeconds * 1000, ctx), phase: 'lying', lies: [] };
  if (round + 1 === prompts.length) return startResults(state, ctx);
  return { ...state, ...lasting(COUNTDOWN_MS, ctx), phase: 'countdown', round: round + 1 };
}

function nextPicture(state: State, ctx: Ctx): State {
  return showPicture({ ...state, current: state.current + 1 }, ctx);
}

function takeLie(
  state: InPhase<'lying'>,
  { seat, action: { text, language } }: Move<Action & { type: 'write' }>,
  ctx: Ctx,
): State | Refusal<Reason> {
  const book = ctx.content.phrasebook;
  if (levelled(text, book) === '') return refuse('no-words');
  if (isTruth(text, onShow(state).prompt.text, book)) return refuse('is-truth');
  const scene = language === null && findScene(ctx.content, text);
  const onDevice = Object.keys(book).find((code) => code === language);
  const told = scene
    ? { text: scene.text, language: null }
    : { text: { text }, language: languageOf(text, book) ?? onDevice ?? 'en' };
  return { ...state, lies: [...state.lies, { seat, ...told }] };
}

function withMissed<Now extends State>(state: Now, { asked, done }: Progress): Now {
  const earlier = state.missed.filter((seat) => !asked.includes(seat));
  return { ...state, missed: [...earlier, ...asked.filter((seat) => !done.includes(seat))] };
}

function startPicking(state: InPhase<'lying'>, ctx: Ctx): State {
  const timer = lasting(state.settings.pickSeconds * 1000, ctx);
  const titles = titlesFor(state, ctx);
  return { ...withMissed(state, liars(state)), ...timer, phase: 'picking', titles, leftOut: [] };
}

function ballotOf(state: InPhase<'picking'>, voter: SeatId): Ballot<State> | null {
  const { artist, author } = onShow(state).prompt;
  if (voter === artist || voter === author) return null;
  return {
    hasVoted: state.titles.some((title) => title.pickers.includes(voter)),
    isOwn: (id) => !!state.titles[id]?.liars.includes(voter),
    isOffered: (id) => state.titles[id]?.hidden === false,
    cast: (id) => edit(state, ({ titles }) => titles[id]!.pickers.push(voter)),
  };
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
  const isOnShow = action.id <= state.current || state.phase === 'results';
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
