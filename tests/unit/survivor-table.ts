import { expect } from 'vitest';
import { edit } from '../../src/engine';
import { mode } from '../../src/modes/pixel-survivor/mode';
import { startMatch } from './table';

export const GREY_BLOCK = '22220000'.repeat(4).padEnd(64, '0');

/** A hero without luck or speed, on a day whose only path is `path`. `more` changes the run. */
export async function facing(path, hero = {}, seed = 1, more = {}) {
  const match = await startMatch(mode, { seed, settings: { rules: 'classic' } });
  match.act(0, { type: 'create', picture: GREY_BLOCK });
  match.state = edit(match.state, (run) => {
    Object.assign(run.hero, {
      ...hero,
      base: { ...run.hero.base, luck: 0, speed: 30, ...hero.base },
    });
    Object.assign(run, more);
    run.scene.paths = [path];
  });
  match.act(0, { type: 'go', path: 0 });
  return match;
}

export const fighting = (monster, hero?, seed?) => facing({ kind: 'fight', monster }, hero, seed);

/** Acts, lets the animations run, and gives the phases that were passed. */
export function play(match, action) {
  expect(match.act(0, action)).toBeNull();
  const phases = [match.state.scene.phase];
  while (match.nextAt() !== null) {
    match.advance(match.nextAt());
    phases.push(match.state.scene.phase);
  }
  return phases;
}

export const lines = (match, kind) => match.state.log.filter((line) => line.kind === kind);
