import * as v from 'valibot';
import { remembered, SeatIdSchema, type SeatId, type ValuesOf } from '../../../engine';
import { Tables } from '../../../engine/tables';
import { wordLessonCard } from '../cards';
import { defineWordGame } from '../shared/flow/define';
import type { Ctx } from '../shared/model/content';
import { isMiss, isRightAtOnce, MARKS, wasAsked } from '../shared/model/marks';
import {
  ANONYMITY_SETTINGS,
  count,
  GROUP_WORD_SETTINGS,
  PACE_SETTINGS,
  toggle,
  TYPING_SETTINGS,
} from '../shared/model/settings';
import { Count, type Game, type QuestionStatus, type WordEvent } from '../shared/model/state';
import { answerTogether, tally } from '../shared/steps/answers';
import { answeringBot } from '../shared/steps/bot';
import { isAround, seatsStillIn } from '../shared/steps/players';
import { answerMs, enter, fairDeck, PATIENCE_MS, setQuestion } from '../shared/steps/questions';
import {
  isDone,
  nextWakeAt,
  openTable,
  playAtTables,
  type WordTables,
} from '../shared/steps/tables';
import { ownPace, wordsDone } from './own-pace';
import { drawWords } from './words';

/** When the last pupil who is here has finished, those who are away get this long to return. */
export const RETURN_MS = 30_000;

const SETTINGS = {
  ...GROUP_WORD_SETTINGS,
  questions: count(20, 100),
  ...TYPING_SETTINGS,
  selfPaced: toggle(false),
  ...PACE_SETTINGS,
  ...ANONYMITY_SETTINGS,
};
type Settings = ValuesOf<typeof SETTINGS>;

/** `activeAt` is when a pupil at their own pace last did something, or arrived. */
const OwnSchema = v.object({ words: v.array(Count), activeAt: v.number() });
type Own = v.InferOutput<typeof OwnSchema>;
type Lesson = Game<Own, Settings>;

const ShownSchema = v.object({
  words: Count,
  /** How often a person was asked a word for the first time, and how often they were right at once. */
  answers: Count,
  right: Count,
  /** At their own pace: how many words each pupil is done with, most first. No seat if anonymous. */
  progress: v.array(v.object({ seat: v.nullable(SeatIdSchema), done: Count })),
  /** For the teacher alone: who is still at work, since when at this step, and their misses running. */
  working: v.array(v.object({ seat: SeatIdSchema, done: Count, since: v.number(), misses: Count })),
});
export type LessonView = v.InferOutput<typeof ShownSchema>;

const tables: WordTables = new Tables(ownPace);

/** Limits each pupil's deck to the words drawn for this lesson. */
const withLessonWords = ({ own }: Lesson, ctx: Ctx): Ctx => ({
  ...ctx,
  content: { ...ctx.content, askable: own.words.map((word) => ctx.content.entries[word]!) },
});

function openTables(game: Lesson, seats: SeatId[], ctx: Ctx): void {
  const lessonCtx = withLessonWords(game, ctx);
  for (const id of seats) openTable(tables, game, [{ id, bot: null }], lessonCtx);
  game.own.activeAt = ctx.now;
  game.endsAt = Math.min(game.endsAt, nextWakeAt(tables, game));
}

function playAtOwnPace(game: Lesson, event: WordEvent, ctx: Ctx): QuestionStatus {
  const refusal = playAtTables(tables, game, event, withLessonWords(game, ctx));
  if (refusal) return refusal;
  if (event.type === 'action' || event.type === 'back') game.own.activeAt = ctx.now;
  for (const { id, state } of game.tables) {
    const { score, right, timeMs } = state.players[0]!;
    Object.assign(game.players[id]!, { score, right, timeMs });
  }
  const working = game.tables.filter((table) => !isDone(table)).map(({ seats }) => seats[0]!);
  if (working.every((seat) => ctx.presence(seat) === 'left')) return 'closed';
  const waitsForAbsent = game.tables.some(isDone) && !working.some((seat) => isAround(seat, ctx));
  // The wait starts again when a pupil drops, or one who drops late would get no time at all.
  if (waitsForAbsent && event.type === 'away' && working.includes(event.seat))
    game.own.activeAt = ctx.now;
  const closesAt = game.own.activeAt + (waitsForAbsent ? RETURN_MS : PATIENCE_MS);
  game.endsAt = Math.min(closesAt, nextWakeAt(tables, game));
  return ctx.now >= closesAt ? 'closed' : 'open';
}

/** Pupils who are away at the end were absent for the words that they never reached. */
function logAbsences(game: Lesson, ctx: Ctx): void {
  const reached = game.tables.map(({ seats, state }) =>
    isAround(seats[0]!, ctx) ? null : new Set(state.log.map(({ word }) => word)),
  );
  for (const word of game.own.words) {
    const marks = reached.map((own) => (own?.has(word) === false ? MARKS.absent : MARKS.notAsked));
    if (marks.includes(MARKS.absent))
      game.log.push({ word, choices: [word], marks: marks.join(''), given: [] });
  }
}

/** Counted as the report counts: no answer is a miss, and absence and bots count neither way. */
const shareOf = remembered(({ own, log, tables, players, bots }: Lesson) => {
  const share = { answers: 0, right: 0 };
  const count = (seat: SeatId, mark: string | undefined): void => {
    if (!wasAsked(mark) || bots.includes(seat)) return;
    share.answers++;
    share.right += Number(isRightAtOnce(mark));
  };
  for (const { marks } of log) players.forEach(({ seat }, column) => count(seat, marks[column]));
  for (const { seats, state } of tables)
    for (const { marks } of state.log.slice(0, own.words.length)) count(seats[0]!, marks);
  return share;
});

const workingIn = ({ tables, bots }: Lesson): LessonView['working'] =>
  tables
    .filter((table) => !isDone(table) && !bots.includes(table.seats[0]!))
    .map(({ seats, state }) => ({
      seat: seats[0]!,
      done: wordsDone(state),
      since: state.startedAt,
      misses: state.log.length - 1 - state.log.findLastIndex(({ marks }) => !isMiss(marks)),
    }));

function view(game: Lesson, isTeacher: boolean): LessonView {
  const progress = game.tables
    .map(({ seats, state }) => ({
      seat: game.settings.anonymous ? null : seats[0]!,
      done: wordsDone(state),
    }))
    .sort((a, b) => b.done - a.done);
  const working = isTeacher && game.phase === 'tables' ? workingIn(game) : [];
  return { words: game.own.words.length, ...shareOf(game), progress, working };
}

export const mode = defineWordGame<Own, LessonView, Settings>({
  card: wordLessonCard,
  settings: SETTINGS,
  own: OwnSchema,
  shown: ShownSchema,
  tables: tables,
  isLesson: true,
  ownClocks: { phase: 'question' },
  start: (settings, seats, ctx) => {
    const content = fairDeck(
      settings,
      seats.map(({ id }) => id),
      ctx.content,
    );
    return { words: drawWords(settings.questions, { ...ctx, content }), activeAt: 0 };
  },
  ask(game, ctx) {
    const { own, settings } = game;
    if (settings.selfPaced) {
      enter(game, 'tables', PATIENCE_MS, ctx);
      return openTables(game, seatsStillIn(game), ctx);
    }
    setQuestion(game, own.words[game.log.length]!, ctx);
    enter(game, 'question', answerMs(game, settings.seconds * 1000), ctx);
  },
  play: (game, event, ctx) =>
    game.phase === 'tables' ? playAtOwnPace(game, event, ctx) : answerTogether(game, event, ctx),
  score: (game) => tally(game, seatsStillIn(game), isRightAtOnce),
  isDecided: ({ log, own }) => log.length >= own.words.length,
  view: (game, _, __, isTeacher) => view(game, isTeacher),
  bot: answeringBot,
  flow: {
    seatLatecomer: (game, seat, ctx) =>
      void (game.phase === 'tables' && openTables(game, [seat], ctx)),
    close: logAbsences,
  },
});
