import * as v from 'valibot';
import { Match, Random, Refusal, withDefaults } from '../../src/engine';

export function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** The mode, but failing loudly on rules that change their input or break their own schema. */
export function strictly(mode) {
  const checked = (state) => {
    if (!(state instanceof Refusal)) v.assert(mode.states, deepFreeze(state));
    return state;
  };
  return {
    ...mode,
    setup: (...args) => checked(mode.setup(...args)),
    reduce: (...args) => checked(mode.reduce(...args)),
    finish: mode.finish && ((...args) => checked(mode.finish(...args))),
  };
}

export async function contentFor(mode, options) {
  const { settings, attachment = null, languages = { 0: 'en', 1: 'de' } } = options;
  const content = await mode.content?.load(withDefaults(mode.settings, settings), attachment);
  return (await mode.content?.inLanguages?.(content, languages)) ?? content;
}

/** A match for rule tests. People take the seats from 0; bots (a list of levels) follow. */
export async function startMatch(mode, options = {}) {
  const { people = mode.seats.min, bots = [], settings, seed = 1 } = options;
  const match = Match.start(strictly(mode), {
    seats: [...Array(people).fill(null), ...bots].map((bot, id) => ({ id, bot })),
    seed: Random.from(seed).save(),
    settings,
    played: options.played,
    content: await contentFor(mode, options),
  });
  if (match instanceof Refusal) throw new Error(`Setup refused: ${match.reason}`);
  match.onFault = (error) => {
    throw error;
  };
  return match;
}

/** Lets timers and bots run until `done(match)` holds. */
export function runUntil(match, done) {
  while (!done(match)) {
    const next = match.nextAt();
    if (next === null) throw new Error(`Nothing more happens in ${match.key}`);
    match.advance(next);
  }
}

export const runToPhase = (match, phase) => runUntil(match, () => match.view(null).phase === phase);
