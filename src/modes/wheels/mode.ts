import { identityOf, type Mode, upgrades } from '../../engine';
import { bot, type Memory } from './bot';
import { card } from './card';
import { finish, reduce, setup, wakeAt } from './rules';
import { settings, type Settings } from './settings';
import {
  actionSchema,
  stateSchema,
  viewSchema,
  type Action,
  type Reason,
  type State,
  type View,
} from './state';
import { result, view } from './view';

export const mode: Mode<State, Action, View, Settings, undefined, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: actionSchema,
  states: stateSchema,
  views: viewSchema,
  setup,
  reduce,
  finish,
  wakeAt,
  phaseKey: ({ phase, game, round }) => `${phase}:${game}:${round}`,
  view,
  result,
  isOver: ({ phase }) => phase === 'over',
  seating: { ranksLeavers: true },
  bot,
  // Version 1 knew only the original figures.
  upgrade: upgrades({ 1: (state) => ({ ...(state as object), figures: 'original' }) }),
};
