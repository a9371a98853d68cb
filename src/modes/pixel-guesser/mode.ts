import { identityOf, type Mode, upgrades } from '../../engine';
import { writtenIn } from '../../kit/writing';
import { withPhrasesIn } from '../../pixels/phrasebook';
import { bot, type Memory } from './bot';
import { card } from './card';
import { rules, seatLatecomer, setup } from './phases';
import { record, result } from './scoring';
import { settings, type Settings } from './settings';
import { ActionSchema, type Action, type Reason, type State } from './state';
import { fromVersion1, fromVersion2, fromVersion3 } from './upgrade';
import { view, ViewSchema, type View, chatAudience } from './view';
import { CustomWordsSchema, type Content, loadContent } from './words';

export const mode: Mode<State, Action, View, Settings, Content, Memory, Reason> = {
  ...identityOf(card),
  settings,
  actions: ActionSchema,
  views: ViewSchema,
  actionsFor: { owner: ['hide'] },
  writing: { inAction: writtenIn, chatAudience },
  content: {
    attachment: CustomWordsSchema,
    load: loadContent,
    inLanguages: withPhrasesIn,
  },
  setup,
  ...rules,
  seatLatecomer,
  view,
  result,
  record,
  bot,
  upgrade: upgrades({ 1: fromVersion1, 2: fromVersion2, 3: fromVersion3 }),
};
