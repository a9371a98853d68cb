import { identityOf, type Mode } from '../../engine';
import { promptSources } from '../../kit/prompts';
import { writtenIn } from '../../kit/writing';
import { bot, type Memory } from './bot';
import { card } from './card';
import { content, type Content } from './content';
import { rules, seatLatecomer, setup } from './phases';
import { ActionSchema, settings } from './state';
import type { Action, Reason, Settings, State } from './state';
import { result, view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, Content, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide', 'next'], spectators: ['vote'] },
  writing: { ...promptSources.writing, inAction: writtenIn },
  content,
  setup,
  ...rules,
  seatLatecomer,
  view,
  result,
  bot,
};
