import { identityOf, type Mode } from '../../engine';
import { loadScenes, type SceneContent } from '../../kit/prompts/built-in';
import { bot, type Memory } from './bot';
import { card } from './card';
import { isOver, reduce, setup, wakeAt } from './rules';
import { settings, type Settings } from './settings';
import { record, result } from './standings';
import { ActionSchema, StateSchema, type Action, type Reason, type State } from './state';
import { finish } from './turns';
import { view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, SceneContent, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  states: StateSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide', 'next'], spectators: ['heart'] },
  writing: { inAction: (action) => (action.type === 'write' ? [action.text] : []) },
  content: { load: loadScenes },
  setup,
  reduce,
  finish,
  wakeAt,
  // One key for a whole chain, so that a heart is not late because the next step has come.
  phaseKey: (state) => `${state.phase}:${state.phase === 'reveal' ? state.chain : state.turn}`,
  view,
  result,
  record,
  isOver,
  bot,
};
