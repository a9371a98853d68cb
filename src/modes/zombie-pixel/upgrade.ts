import { NEW_RUNNER } from './crowd';
import type { State } from './state';

/** Version 1 knew only the classic game in the graveyard, and not which seats were people's. */
export function fromVersion1(old: unknown): State {
  const state = old as State;
  return {
    ...state,
    arena: 'graveyard',
    night: null,
    people: [],
    figures: state.figures.map((figure) => ({ ...figure, effect: null })),
    runners: state.runners.map((runner) => ({ ...NEW_RUNNER, ...runner })),
  };
}
