import { identityOf, type Mode } from '../../engine';
import { promptSources } from '../../kit/prompts';
import { loadScenes } from '../../kit/prompts/built-in';
import { writtenIn } from '../../kit/writing';
import { bot, type Memory } from './bot';
import { card } from './card';
import { rules, setup } from './phases';
import { record, result } from './scoring';
import { settings, type Settings } from './settings';
import { ActionSchema, type Action, type Content, type Reason, type State } from './state';
import { upgrade } from './upgrade';
import { view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, Content, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide', 'next'], spectators: ['vote', 'like'] },
  writing: { ...promptSources.writing, inAction: writtenIn },
  content: {
    attachment: promptSources.content.attachment,
    load: async (chosen, attachment) => ({
      ...(await promptSources.content.load(chosen, attachment)),
      ...(await loadScenes(chosen)),
    }),
    inLanguages: promptSources.content.inLanguages,
  },
  setup,
  ...rules,
  view,
  result,
  record,
  bot,
  upgrade,
};
