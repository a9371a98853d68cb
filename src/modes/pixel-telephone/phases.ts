import { edit, refuse, seatsOf, type Refusal, type Seat, type SeatId } from '../../engine';
import { wordingIn } from '../../pixels/phrasebook';
import { validSubmissions } from '../../pixels/submission';
import { blankSheets, drawingPhase } from '../../kit/drawing';
import type { HideAction } from '../../kit/hiding';
import { fromPhases, lasting, skipTo, type Move } from '../../kit/phases';
import { findScene, idsOf, type SceneContent } from '../../kit/prompts/built-in';
import { resultsPhase } from '../../kit/results';
import { writingPhase } from '../../kit/writing';
import type { Settings } from './settings';
import {
  carriers,
  isPicture,
  LEAD_IN_MS,
  StateSchema,
  stepWith,
  turnCount,
  writers,
} from './state';
import type { Action, Ctx, InPhase, Reason, State, Step, Turn, Work } from './state';

const COUNTDOWN_MS = 3000;
const SUGGESTIONS_EACH = 4;
const READING_MS_PER_LETTER = 20;
const SUMMARY_EXTRA_MS = 2000;
/** An owner who sets the pace may have put their phone down. */
const LONGEST_BEAT_MS = 60_000;
const EMPTY_RESULTS_MS = 5000;

export function setup(settings: Settings, seats: Seat[], ctx: Ctx): State {
  return {
    phase: 'countdown',
    ...lasting(COUNTDOWN_MS, ctx),
    settings,
    seats: ctx.random.shuffled(seats.map(({ id }) => id)),
    chains: seats.map(() => []),
    turn: 0,
    turns: turnCount(seats.length, settings.longestChain),
    missed: [],
  };
}

const turn = {
  next: (state: Turn, ctx: Ctx) => startTurn(withTurnAdded(state), ctx),
  finish: (state: Turn, ctx: Ctx) => startResults(withTurnAdded(state), ctx),
};

export const rules = fromPhases<State, Action, Reason, SceneContent>({
  states: StateSchema,
  // One key for a whole chain, so that a heart is not late because the next step has come.
  key: (state) => `${state.phase}:${state.phase === 'reveal' ? state.chain : state.turn}`,
  missed: ({ missed }) => missed,
  always: { finish: startResults, hides: { picture: hideStep, line: hideStep } },
  phases: {
    countdown: { next: startTurn },
    writing: { ...writingPhase(writers, takeLine), ...turn },
    drawing: { ...drawingPhase, ...turn },
    describing: { ...writingPhase(writers, takeLine), ...turn },
    reveal: { on: { heart: takeHeart, next: skipTo(nextBeat) }, next: nextBeat },
    results: resultsPhase,
  },
});

function startTurn(state: State, ctx: Ctx): State {
  const { settings, seats, turn } = state;
  if (turn >= state.turns) return show(withTouchedChains(state), 0, 0, ctx);
  if (turn % 2) {
    const sheets = blankSheets(seats, settings.drawSeconds, settings.canvas, ctx);
    return { ...state, ...sheets, phase: 'drawing' };
  }
  const writing = { ...state, ...lasting(settings.writeSeconds * 1000, ctx), lines: [] };
  if (turn > 0) return { ...writing, phase: 'describing' };
  const deck = ctx.deal(idsOf(ctx.content.scenes), seats.length * SUGGESTIONS_EACH);
  const suggestions = seats.map(() => deck.splice(0, SUGGESTIONS_EACH).map((id) => ({ id })));
  return { ...writing, phase: 'writing', suggestions };
}

function takeLine(
  state: InPhase<'writing' | 'describing'>,
  { seat, action: { text } }: Move<Action & { type: 'write' }>,
  ctx: Ctx,
): State {
  // A scene stays an id, so that whoever draws it can read it in their own language.
  const scene = findScene(ctx.content, { text }, state.settings.writingLanguage);
  if (scene) ctx.deal([scene.text.id], 1);
  const line = scene?.text ?? { text };
  return { ...state, lines: [...state.lines, { seat, line }] };
}

function withTurnAdded(state: Turn): State {
  const works: { seat: SeatId; work: Work }[] =
    state.phase === 'drawing'
      ? validSubmissions(state.drawing).map(({ seat, picture }) => ({ seat, work: picture }))
      : state.lines.map(({ seat, line }) => ({ seat, work: line }));
  const chains = carriers(state).map((carrier, chain) => {
    const suggested = state.phase === 'writing' && state.suggestions[chain]![0];
    const own = works.find(({ seat }) => seat === carrier);
    const added = own ?? (suggested && { seat: null, work: suggested });
    const steps = state.chains[chain]!;
    return added ? [...steps, { ...added, hidden: false, hearts: [] }] : steps;
  });
  const missed = state.seats.filter((seat) => !seatsOf(works).includes(seat));
  return { ...state, chains, missed, turn: state.turn + 1 };
}

/** A chain that no person or bot has touched is not worth showing. */
function withTouchedChains(state: State): State {
  const chains = state.chains.filter((steps) => steps.some(({ seat }) => seat !== null));
  return { ...state, chains };
}

function beatMs({ settings }: State, step: Step | undefined, { content }: Ctx): number {
  if (settings.pace === 'owner') return LONGEST_BEAT_MS;
  const plainMs = settings.stepSeconds * 1000;
  if (!step) return plainMs + SUMMARY_EXTRA_MS;
  if (isPicture(step.work)) return 2 * LEAD_IN_MS + plainMs;
  const { length } = wordingIn(content.phrasebook, step.work, settings.writingLanguage);
  return LEAD_IN_MS + plainMs + length * READING_MS_PER_LETTER;
}

function show(state: State, chain: number, beat: number, ctx: Ctx): State {
  const steps = state.chains[chain];
  if (!steps) return startResults(state, ctx);
  return {
    ...state,
    ...lasting(beatMs(state, steps[beat], ctx), ctx),
    phase: 'reveal',
    chain,
    beat,
  };
}

/** A chain is shown one beat at a time: each step, and then how it began and ended. */
function nextBeat(state: InPhase<'reveal'>, ctx: Ctx): State {
  const { chains, chain, beat } = state;
  const { length } = chains[chain]!;
  const hasMore = length > 1 && beat < length;
  return hasMore ? show(state, chain, beat + 1, ctx) : show(state, chain + 1, 0, ctx);
}

function startResults(all: State, ctx: Ctx): State {
  const state = withTouchedChains(all);
  const { chains, settings } = state;
  const durationMs = chains.length > 0 ? settings.resultsSeconds * 1000 : EMPTY_RESULTS_MS;
  return { ...state, ...lasting(durationMs, ctx), phase: 'results', over: false };
}

function isRevealed(state: State, chain: number, step: number): boolean {
  if (!state.chains[chain]?.[step]) return false;
  if (state.phase !== 'reveal') return state.phase === 'results';
  return chain < state.chain || (chain === state.chain && step <= state.beat);
}

function takeHeart(
  state: State,
  { seat: giver, action: { chain, step } }: Move<Action & { type: 'heart' }>,
): State | Refusal<Reason> {
  if (!isRevealed(state, chain, step)) return refuse('not-revealed');
  const steps = state.chains[chain]!;
  const { seat, hearts } = steps[step]!;
  if (seat === giver) return refuse('own-step');
  if (hearts.includes(giver)) return refuse('already-hearted');
  const hearted = steps.with(step, { ...steps[step]!, hearts: [...hearts, giver] });
  return { ...state, chains: state.chains.with(chain, hearted) };
}

function hideStep(state: State, { id, hidden }: HideAction): State | null {
  const [chain, step] = stepWith(id);
  if (!isRevealed(state, chain, step)) return null;
  return edit(state, ({ chains }) => (chains[chain]![step]!.hidden = hidden));
}
