import * as v from 'valibot';
import { contenders, rankAbsentees } from '../shared/steps/absence';
import { answeringBot } from '../shared/steps/bot';
import { eliminationCard } from '../cards';
import { levelsFrom, risenLevel } from '../shared/model/content';
import { defineShow } from '../shared/flow/define';
import { ANONYMITY_SETTINGS, COMMON_SETTINGS, type CommonSettings } from '../shared/model/settings';
import { Count, isPass } from '../shared/model/state';
import {
  answerTogether,
  ask,
  missedBy,
  putOut,
  shrunkMs,
  standingSeats,
  tally,
} from '../shared/steps/questions';

const MAX_ROUNDS = 20;
export const MAX_STALEMATES = 3;
const ROUNDS_PER_LEVEL = 3;
/** A list has no levels and B2 has none above it, so the time runs shorter too. */
const SHRINK_PER_ROUND = 0.93;

/** Rounds running in which all who remain were wrong. */
const OwnSchema = v.object({ stalemates: Count });
export type EliminationView = v.InferOutput<typeof OwnSchema>;

export const mode = defineShow<EliminationView, EliminationView, CommonSettings>({
  card: eliminationCard,
  settings: { ...COMMON_SETTINGS, ...ANONYMITY_SETTINGS },
  own: OwnSchema,
  shown: OwnSchema,
  widen: ({ level }) => ({ levels: levelsFrom(level) }),
  start: () => ({ stalemates: 0 }),
  ask(game, ctx) {
    const rounds = game.log.length;
    const level = risenLevel(game.settings, rounds / ROUNDS_PER_LEVEL);
    ask(game, ctx, shrunkMs(game, rounds, SHRINK_PER_ROUND), { level });
  },
  play: answerTogether,
  settle(game) {
    const marks = tally(game, standingSeats(game));
    const failed = missedBy(marks);
    const allFailed = ![...marks.values()].some(isPass);
    if (allFailed) game.own.stalemates += Number(failed.length > 0);
    else {
      game.own.stalemates = 0;
      putOut(game, failed);
    }
    return marks;
  },
  excuse: (_, player) => void (player.out = null),
  close: rankAbsentees,
  isDecided: (game) =>
    contenders(game).length <= 1 ||
    game.own.stalemates >= MAX_STALEMATES ||
    game.log.length >= MAX_ROUNDS,
  view: ({ own }) => own,
  bot: answeringBot,
});
