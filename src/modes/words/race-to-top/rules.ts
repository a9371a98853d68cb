import * as v from 'valibot';
import type { ValuesOf } from '../../../engine';
import { raceToTopCard } from '../cards';
import { defineWordGame } from '../shared/flow/define';
import { count, groupSettings } from '../shared/model/settings';
import { Count } from '../shared/model/state';
import { answerTogether, tally } from '../shared/steps/answers';
import { answeringBot } from '../shared/steps/bot';
import { ask } from '../shared/steps/questions';

const MAX_QUESTIONS = 60;

const SETTINGS = groupSettings({
  target: count(20, 50),
});

const ShownSchema = v.object({ target: Count });
export type RaceView = v.InferOutput<typeof ShownSchema>;

export const mode = defineWordGame<null, RaceView, ValuesOf<typeof SETTINGS>>({
  card: raceToTopCard,
  settings: SETTINGS,
  own: v.null(),
  shown: ShownSchema,
  start: () => null,
  ask,
  play: answerTogether,
  ownClocks: { phase: 'question' },
  score: tally,
  isDecided: ({ log, players, settings }) =>
    log.length >= MAX_QUESTIONS || players.some(({ score }) => score >= settings.target),
  view: ({ settings }) => ({ target: settings.target }),
  bot: answeringBot,
  flow: {
    // A latecomer starts at the foot, and may answer the open word.
    seatLatecomer: () => {},
  },
});
