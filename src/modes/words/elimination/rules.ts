import * as v from 'valibot';
import { eliminationCard } from '../cards';
import { defineWordGame } from '../shared/flow/define';
import { levelsFrom, risenLevel } from '../shared/model/content';
import { isPass, missedBy } from '../shared/model/marks';
import { groupSettings, type CommonSettings } from '../shared/model/settings';
import { Count } from '../shared/model/state';
import { contenders, rankAbsentees } from '../shared/steps/absence';
import { answerTogether, tally } from '../shared/steps/answers';
import { answeringBot } from '../shared/steps/bot';
import { putOut } from '../shared/steps/players';
import { ask, shrunkMs } from '../shared/steps/questions';

const MAX_ROUNDS = 20;
export const MAX_STALEMATES = 3;
const ROUNDS_PER_LEVEL = 3;
/** A list has no levels and B2 has none above it, so the time runs shorter too. */
const SHRINK_PER_ROUND = 0.93;

/** Rounds running in which all who remain were wrong. */
const OwnSchema = v.object({ stalemates: Count });
export type EliminationView = v.InferOutput<typeof OwnSchema>;

export const mode = defineWordGame<EliminationView, EliminationView, CommonSettings>({
  card: eliminationCard,
  settings: groupSettings({}),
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
  ownClocks: { phase: 'question' },
  score(game) {
    const marks = tally(game);
    const failed = missedBy(marks);
    const allFailed = ![...marks.values()].some(isPass);
    if (allFailed) game.own.stalemates += Number(failed.length > 0);
    else {
      game.own.stalemates = 0;
      putOut(game, failed);
    }
    return marks;
  },
  isDecided: (game) =>
    contenders(game).length <= 1 ||
    game.own.stalemates >= MAX_STALEMATES ||
    game.log.length >= MAX_ROUNDS,
  view: ({ own }) => own,
  bot: answeringBot,
  flow: { close: rankAbsentees },
  corrections: { excuse: (_, player) => void (player.out = null) },
});
