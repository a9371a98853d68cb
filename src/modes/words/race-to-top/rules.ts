import * as v from 'valibot';
import type { ValuesOf } from '../../../engine';
import { answeringBot } from '../shared/steps/bot';
import { raceToTopCard } from '../cards';
import { defineShow } from '../shared/flow/define';
import {
  ANONYMITY_SETTINGS,
  count,
  PACE_SETTINGS,
  TYPING_SETTINGS,
  WORD_SETTINGS,
} from '../shared/model/settings';
import { Count } from '../shared/model/state';
import { answerTogether, ask, standingSeats, tally } from '../shared/steps/questions';

const MAX_QUESTIONS = 60;

const SETTINGS = {
  ...WORD_SETTINGS,
  ...TYPING_SETTINGS,
  target: count({ en: 'Right answers to win', de: 'Richtige Antworten zum Sieg' }, 20, 50),
  ...PACE_SETTINGS,
  ...ANONYMITY_SETTINGS,
};

const ShownSchema = v.object({ target: Count });
export type RaceView = v.InferOutput<typeof ShownSchema>;

export const mode = defineShow<null, RaceView, ValuesOf<typeof SETTINGS>>({
  card: raceToTopCard,
  settings: SETTINGS,
  own: v.null(),
  shown: ShownSchema,
  start: () => null,
  ask,
  play: answerTogether,
  settle: (game) => tally(game, standingSeats(game)),
  isDecided: ({ log, players, settings }) =>
    log.length >= MAX_QUESTIONS || players.some(({ score }) => score >= settings.target),
  // A latecomer starts at the foot, and may answer the open word.
  welcome: () => {},
  view: ({ settings }) => ({ target: settings.target }),
  bot: answeringBot,
});
