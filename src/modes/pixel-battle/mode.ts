import { identityOf, upgrades, type Mode } from '../../engine';
import { promptSources } from '../../kit/prompts';
import { bot, type Memory } from './bot';
import { card } from './card';
import { content, type Content } from './content';
import { rules, setup } from './phases';
import { settings, type Settings } from './settings';
import { record, result } from './standings';
import { ActionSchema, type Action, type Reason, type State } from './state';
import { fromVersion1, fromVersion2, fromVersion3 } from './upgrade';
import { view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, Content, Memory, Reason> = {
  ...identityOf(card),
  writing: promptSources.writing,
  content,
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
  upgrade: upgrades({ 1: fromVersion1, 2: fromVersion2, 3: fromVersion3 }),
};
