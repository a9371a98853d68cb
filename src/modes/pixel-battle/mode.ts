import { identityOf, type Mode } from '../../engine';
import { bot, type Memory } from './bot';
import { card } from './card';
import { isOver, reduce, setup, wakeAt } from './rules';
import { settings, type Settings } from './settings';
import { result } from './standings';
import { ActionSchema, StateSchema, type Action, type Reason, type State } from './state';
import { view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, undefined, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  states: StateSchema,
  views: ViewSchema,
  spectatorActions: ['vote'],
  ownerActions: ['hide'],
  setup,
  reduce,
  wakeAt,
  phaseKey: (state) => (state.phase === 'voting' ? `voting:${state.round}` : state.phase),
  view,
  result,
  isOver,
  bot,
};
