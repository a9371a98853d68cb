import type { Match, Snapshot } from '../../../src/engine';

/** Plays a match of bots as far as it goes. Gives each phase's moments, in the order the phases first came. */
export function momentsOf(match: Match): Map<string, Snapshot[]> {
  const moments = new Map<string, Snapshot[]>();
  for (let next = match.nextAt(); next !== null; next = match.nextAt()) {
    const { phase } = match.view(null);
    if (!moments.has(phase)) moments.set(phase, []);
    moments.get(phase)!.push(match.snapshot());
    match.advance(next);
  }
  return moments;
}
