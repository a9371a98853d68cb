// The chains are shown one beat at a time: each step, and then how the chain began and ended.
import { isPicture, lasting, type InPhase, type State, type Step } from './state';

/** "Mia drew…" stands alone this long, and then the step takes as long again to appear. */
export const LEAD_IN_MS = 1000;
const READING_MS_PER_LETTER = 20;
const SUMMARY_EXTRA_MS = 2000;
/** An owner who sets the pace may have put their phone down. */
const LONGEST_BEAT_MS = 60_000;

function beatMs({ settings }: State, step: Step | undefined): number {
  if (settings.pace === 'owner') return LONGEST_BEAT_MS;
  const plainMs = settings.stepSeconds * 1000;
  if (!step) return plainMs + SUMMARY_EXTRA_MS;
  const extraMs = isPicture(step.work) ? LEAD_IN_MS : step.work.de.length * READING_MS_PER_LETTER;
  return LEAD_IN_MS + plainMs + extraMs;
}

function startResults(state: State, now: number): State {
  const durationMs = state.chains.length > 0 ? state.settings.resultsSeconds * 1000 : 5000;
  return { ...lasting(state, now, durationMs), phase: 'results', over: false };
}

function show(state: State, chain: number, beat: number, now: number): State {
  const steps = state.chains[chain];
  if (!steps) return startResults(state, now);
  return { ...lasting(state, now, beatMs(state, steps[beat])), phase: 'reveal', chain, beat };
}

/** A chain that no person or bot has touched is not worth showing. */
const withTouchedChains = (state: State): State => ({
  ...state,
  chains: state.chains.filter((steps) => steps.some(({ seat }) => seat !== null)),
});

export const startReveal = (state: State, now: number): State =>
  show(withTouchedChains(state), 0, 0, now);

export const skipReveal = (state: State, now: number): State =>
  startResults(withTouchedChains(state), now);

export function nextBeat(state: InPhase<'reveal'>, now: number): State {
  const { chains, chain, beat } = state;
  const { length } = chains[chain]!;
  const hasMore = length > 1 && beat < length;
  return hasMore ? show(state, chain, beat + 1, now) : show(state, chain + 1, 0, now);
}

export function isRevealed(state: State, chain: number, step: number): boolean {
  if (!state.chains[chain]?.[step]) return false;
  if (state.phase !== 'reveal') return state.phase === 'results';
  return chain < state.chain || (chain === state.chain && step <= state.beat);
}
