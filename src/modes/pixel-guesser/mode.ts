import { identityOf, type Mode, upgrades, upgradePhrases } from '../../engine';
import { bot, type Memory } from './bot';
import { card } from './card';
import {
  chatAudience,
  finish,
  isOver,
  record,
  reduce,
  result,
  seatLatecomer,
  setup,
  turnNumber,
  wakeAt,
} from './rules';
import { settings, type Settings } from './settings';
import { ActionSchema, StateSchema, type Action, type Reason, type State } from './state';
import { fromVersion1 } from './upgrade';
import { view, ViewSchema, type View } from './view';
import { CustomWordsSchema, type Content, loadContent } from './words';

export const mode: Mode<State, Action, View, Settings, Content, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  states: StateSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide-guess', 'hide-drawing'] },
  writing: { inAction: (action) => (action.type === 'guess' ? [action.text] : []), chatAudience },
  content: {
    attachment: CustomWordsSchema,
    load: loadContent,
  },
  setup,
  reduce,
  seatLatecomer,
  finish,
  wakeAt,
  phaseKey: (state) => `${state.phase}:${turnNumber(state)}`,
  view,
  result,
  record,
  isOver,
  bot,
  upgrade: upgrades({ 1: fromVersion1, 2: upgradePhrases }),
};
