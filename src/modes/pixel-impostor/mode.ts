import { identityOf, type Mode } from '../../engine';
import { writtenIn } from '../../kit/writing';
import { loadPhrasebook, type PhraseContent } from '../../pixels/phrasebook';
import { bot, type Memory } from './bot';
import { card } from './card';
import { rules, seatLatecomer, setup } from './phases';
import { result } from './scoring';
import {
  ActionSchema,
  settings,
  type Action,
  type Reason,
  type Settings,
  type State,
} from './state';
import { view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, PhraseContent, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide', 'next'] },
  writing: { inAction: writtenIn },
  content: { load: async () => ({ phrasebook: await loadPhrasebook() }) },
  setup,
  ...rules,
  seatLatecomer,
  view,
  result,
  bot,
};
