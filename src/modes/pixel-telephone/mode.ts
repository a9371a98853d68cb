import { identityOf, upgradePhrases, upgrades, type Mode } from '../../engine';
import { loadScenes, type SceneContent } from '../../kit/prompts/built-in';
import { writingSettings, writtenIn } from '../../kit/writing';
import { bot, type Memory } from './bot';
import { card } from './card';
import { rules, setup } from './phases';
import { settings, type Settings } from './settings';
import { record, result } from './standings';
import { ActionSchema, type Action, type Reason, type State } from './state';
import { view, ViewSchema, type View } from './view';

/** It had no room's language, and a step for each player. */
function fromVersion2(saved: unknown): State {
  const old = saved as State;
  return {
    ...old,
    settings: { ...old.settings, writingLanguage: writingSettings.writingLanguage.default },
    turns: Math.min(old.seats.length, old.settings.longestChain),
  };
}

export const mode: Mode<State, Action, View, Settings, SceneContent, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide', 'next'], spectators: ['heart'] },
  writing: { inAction: writtenIn },
  content: { load: loadScenes },
  setup,
  ...rules,
  view,
  result,
  record,
  bot,
  upgrade: upgrades({ 1: upgradePhrases, 2: fromVersion2 }),
};
