import { identityOf, type Mode } from '../../engine';
import type { Plan } from '../../kit/bots/pacing';
import { writtenIn } from '../../kit/writing';
import { loadPhrasebook, withPhrasesIn, type PhraseContent } from '../../pixels/phrasebook';
import { bot } from './bot';
import { card } from './card';
import { rules, seatLatecomer, setup } from './phases';
import { record, result } from './rounds';
import { ActionSchema, settings } from './state';
import type { Action, Reason, Settings, State } from './state';
import { view, ViewSchema, type View } from './view';

export const mode: Mode<State, Action, View, Settings, PhraseContent, Plan<Action>, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide', 'next'] },
  writing: { inAction: writtenIn },
  content: {
    load: async () => ({ phrasebook: await loadPhrasebook([]) }),
    inLanguages: withPhrasesIn,
  },
  setup,
  ...rules,
  seatLatecomer,
  view,
  result,
  record,
  bot,
};
