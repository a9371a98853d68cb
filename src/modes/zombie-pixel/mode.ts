import { identityOf, type Mode, upgrades } from '../../engine';
import { bot } from './bot';
import { card } from './card';
import { codec } from './codec';
import { finish, onlyWatches, reduce, setup, wakeAt } from './rules';
import { SETTINGS, type Settings } from './settings';
import { result } from './standings';
import {
  ActionSchema,
  StateSchema,
  ViewSchema,
  type Action,
  type Reason,
  type State,
  type View,
} from './state';
import { fromVersion1 } from './upgrade';
import { view } from './view';

export const mode: Mode<State, Action, View, Settings, unknown, number, Reason> = {
  ...identityOf(card),
  settings: SETTINGS,
  actions: ActionSchema,
  states: StateSchema,
  views: ViewSchema,
  realTime: { codec },
  seating: { fillTo: (settings) => settings.players, botCoversAway: true },
  upgrade: upgrades({ 1: fromVersion1 }),
  setup,
  reduce,
  finish,
  onlyWatches,
  wakeAt,
  phaseKey: (state) => state.phase,
  view,
  result,
  isOver: (state) => state.phase === 'over',
  bot,
};
