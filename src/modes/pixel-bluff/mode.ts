import { identityOf, type Mode } from '../../engine';
import { promptSources } from '../../kit/prompts';
import { loadScenes } from '../../kit/prompts/built-in';
import { bot, type Memory } from './bot';
import { card } from './card';
import { finish } from './phases';
import { isOver, reduce, setup, wakeAt } from './rules';
import { record, result } from './scoring';
import { settings, type Settings } from './settings';
import { ActionSchema, StateSchema } from './state';
import type { Action, Content, Reason, State } from './state';
import { view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, Content, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  states: StateSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide-picture', 'hide-title', 'next'], spectators: ['pick'] },
  writing: {
    ...promptSources.writing,
    inAction: (action) => (action.type === 'lie' ? [action.text] : []),
  },
  content: {
    attachment: promptSources.content.attachment,
    load: async (chosen, attachment) => ({
      ...(await promptSources.content.load(chosen, attachment)),
      ...(await loadScenes()),
    }),
  },
  setup,
  reduce,
  finish,
  wakeAt,
  phaseKey: ({ phase, round, current }) => `${phase}:${round}:${current}`,
  view,
  result,
  record,
  isOver,
  bot,
};
