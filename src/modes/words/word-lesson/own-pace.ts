// One pupil's way through a lesson at their own pace: every word of the deck, then those missed.
import * as v from 'valibot';
import { wordLessonCard } from '../cards';
import { defineWordGame } from '../shared/flow/define';
import { isRightAtOnce, MARKS } from '../shared/model/marks';
import type { CommonSettings } from '../shared/model/settings';
import { Count, type Game } from '../shared/model/state';
import { takeOnlyAnswer, tally } from '../shared/steps/answers';
import { answeringBot, thinkingMs } from '../shared/steps/bot';
import { markOf } from '../shared/steps/marking';
import { enter, PATIENCE_MS, setQuestion, skipCountdown } from '../shared/steps/questions';

/** After this many misses a word is left for the pupil's own review, so that the lesson ends. */
export const MAX_TRIES = 3;
const RIGHT_MS = 1500;

const OwnSchema = v.object({
  words: Count,
  /** Missed words. The first is on screen, or comes next, once all have been asked. */
  again: v.array(Count),
});
type Own = v.InferOutput<typeof OwnSchema>;

const ShownSchema = v.object({ words: Count, done: Count, isRepeat: v.boolean() });
export type OwnPaceView = v.InferOutput<typeof ShownSchema>;

export function wordsDone(game: Game): number {
  const { words, again } = game.own as Own;
  return Math.min(words, game.log.length) - again.length;
}

export const ownPace = defineWordGame<Own, OwnPaceView, CommonSettings>({
  card: { ...wordLessonCard, seats: { min: 1, max: 1 } },
  settings: {},
  own: OwnSchema,
  shown: ShownSchema,
  start: (_, __, { content }) => ({ words: content.askable.length, again: [] }),
  ask(game, ctx) {
    const { askable, inOrder } = ctx.content;
    const asked = new Set(game.log.map(({ word }) => word));
    const fresh = askable.filter(({ index }) => !asked.has(index));
    const next = inOrder || fresh.length === 0 ? fresh[0] : ctx.random.pick(fresh);
    setQuestion(game, next?.index ?? game.own.again[0]!, ctx);
    enter(game, 'question', PATIENCE_MS, ctx);
  },
  play(game, event, ctx) {
    if (event.type === 'action') return takeOnlyAnswer(game, event, ctx, game.players[0]!.seat);
    // A word waits for its pupil for as long as the lesson lasts.
    if (event.type === 'wake') game.endsAt = ctx.now + PATIENCE_MS;
    return 'open';
  },
  score(game) {
    const { own, log, question } = game;
    const { seat } = game.players[0]!;
    const mark = markOf(game, seat);
    // Only a first answer scores.
    if (log.length < own.words) tally(game, [seat], isRightAtOnce);
    else own.again.shift();
    const tries = 1 + log.filter(({ word }) => word === question!.word).length;
    if (!isRightAtOnce(mark) && tries < MAX_TRIES) own.again.push(question!.word);
    return new Map([[seat, mark]]);
  },
  isDecided: ({ log, own }) => log.length >= own.words && own.again.length === 0,
  view: (game) => ({
    words: game.own.words,
    done: wordsDone(game),
    isRepeat: game.log.length - Number(game.phase === 'reveal') >= game.own.words,
  }),
  bot(view, memory, ctx) {
    if (view.phase !== 'reveal') return answeringBot(view, memory, ctx);
    const hasRead = ctx.now - view.startedAt >= RIGHT_MS;
    return hasRead ? { action: { type: 'next' } } : { againInMs: RIGHT_MS + thinkingMs(ctx) };
  },
  flow: {
    begin: skipCountdown,
    revealMs: ({ log }) => (log.at(-1)!.marks === MARKS.right ? RIGHT_MS : PATIENCE_MS),
  },
});
