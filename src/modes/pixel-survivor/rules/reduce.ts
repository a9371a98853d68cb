import { clone, refuse, type Context, type MatchEvent, type Refusal } from '../../../engine';
import { MIN_PAINTED, paintedCount } from '../../../pixels/picture';
import { EVENTS } from '../content/events';
import { isFight, type Action, type Reason, type Run } from './state';
import { createHero } from './character';
import { advanceFight, choose } from './combat';
import {
  attempt,
  buy,
  canUse,
  endDay,
  learn,
  leaveFight,
  outcomeOfRest,
  setOut,
  take,
  takePath,
  usePotion,
} from './journey';
import { applyOutcome, type Turn } from './outcomes';

/** A rule that has nothing to refuse returns nothing. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type
type Verdict = Refusal<Reason> | void;

/** The log starts anew each day. This is enough for the longest boss fights. */
const LOG_LINES = 400;
const NOT_NOW = refuse('not-available');

function goOn(turn: Turn): Verdict {
  const { scene } = turn.run;
  if (isFight(scene))
    return scene.until === null && scene.phase !== 'player_turn'
      ? leaveFight(turn, scene)
      : NOT_NOW;
  if (scene.phase === 'boon' || scene.phase === 'spoils') return take(turn, null);
  if (scene.phase === 'event') return EVENTS[scene.event].forced ? NOT_NOW : endDay(turn);
  if (scene.phase === 'event-result') return endDay(turn, scene.event);
  if (scene.phase === 'trader') return endDay(turn);
  if (scene.phase !== 'summary') return NOT_NOW;
  scene.closed = true;
}

function act(turn: Turn, action: Exclude<Action, { type: 'pace' }>): Verdict {
  const { run } = turn;
  const { scene } = run;
  switch (action.type) {
    case 'create':
      if (scene.phase !== 'character') return NOT_NOW;
      if (paintedCount(action.picture) < MIN_PAINTED) return refuse('too-few-cells');
      run.hero = createHero(action.picture);
      if (run.rules === 'adventure' && action.legacy) run.legacy = action.legacy;
      return setOut(run);
    case 'go': {
      const path = scene.phase === 'path' && scene.paths[action.path];
      return path ? takePath(turn, path) : NOT_NOW;
    }
    case 'learn': {
      const offer = scene.phase === 'level-up' && scene.offers[action.offer];
      return offer ? learn(turn, offer) : NOT_NOW;
    }
    case 'take': {
      const offer =
        (scene.phase === 'boon' || scene.phase === 'spoils') && scene.offers[action.offer];
      return offer ? take(turn, offer) : NOT_NOW;
    }
    case 'rest':
      if (scene.phase !== 'rest') return NOT_NOW;
      applyOutcome(turn, 'hero', outcomeOfRest(run, action.rest));
      return endDay(turn);
    case 'try':
      if (scene.phase !== 'event') return NOT_NOW;
      return attempt(turn, scene.event, action.approach, action.picture);
    case 'buy':
      return scene.phase === 'trader' ? buy(run, scene, action.item) : NOT_NOW;
    case 'use':
      return canUse(run, action.item) ? usePotion(turn, action.item) : NOT_NOW;
    case 'continue':
      return goOn(turn);
    default:
      if (scene.phase !== 'player_turn') return NOT_NOW;
      return choose(turn, scene, action.type === 'ability' ? action.ability : action.type);
  }
}

export function reduce(
  state: Run,
  event: MatchEvent<Action>,
  { now, random }: Context<unknown>,
): Run | Refusal<Reason> {
  if (event.type !== 'action' && event.type !== 'wake') return state;
  // Lines never change once written, so the draft shares them.
  const run: Run = clone({ ...state, log: [], step: state.step + 1 });
  run.log = state.log.slice(-LOG_LINES);
  const turn = { run, now, random };
  if (event.type === 'wake') {
    if (isFight(run.scene)) advanceFight(turn, run.scene);
    return run;
  }
  if (event.action.type === 'pace') return { ...state, pace: event.action.pace };
  return act(turn, event.action) ?? run;
}
