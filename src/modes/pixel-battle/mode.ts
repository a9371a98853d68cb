import { identityOf, upgrades, type Mode } from '../../engine';
import { promptSources, type PromptContent } from '../../kit/prompts';
import { bot, type Memory } from './bot';
import { card } from './card';
import { rules, setup } from './phases';
import { settings, type Settings } from './settings';
import { record, result } from './standings';
import { ActionSchema, type Action, type Reason, type State } from './state';
import { fromVersion1, fromVersion2 } from './upgrade';
import { view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, PromptContent, Memory, Reason> = {
  ...identityOf(card),
  ...promptSources,
  settings,
  actions: ActionSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide'], spectators: ['vote'] },
  setup,
  ...rules,
  view,
  result,
  record,
  bot,
  upgrade: upgrades({ 1: fromVersion1, 2: fromVersion2 }),
};
