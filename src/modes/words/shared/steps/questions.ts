import {
  isEveryoneDone,
  refuse,
  seatsOf,
  type Context,
  type MatchEvent,
  type Presence,
  type Refusal,
  type SeatId,
} from '../../../../engine';
import { tidy } from '../../../../text/tidy';
import { MAX_CELL_LENGTH } from '../../../../words/list';
import { isFault } from '../../../../words/answers/verdict';
import { isTyped } from '../../../../words/decks/entry';
import type { QuestionWish } from '../../../../words/decks/questions';
import type { Content } from '../model/content';
import { answerOf, doneSeats, gradeTry, markOf } from './marking';
import {
  hasAnswered,
  isMiss,
  isPass,
  isRightAtOnce,
  type Action,
  type Game,
  type Marks,
  type Phase,
  type Player,
  type Reason,
  type Try,
} from '../model/state';

// The steps from which each mode builds its rules. They change the draft that they are given.

export type Ctx = Context<Content>;
export type Event = MatchEvent<Action>;
export type ActionEvent = Extract<Event, { type: 'action' }>;
/** What an event did to the open question. */
export type Outcome = 'open' | 'closed' | Refusal<Reason>;

const TYPING_TIME_FACTOR = 2;
/** A near miss at the last moment still leaves this long for the second try. */
export const SECOND_TRY_MS = 6000;

export const standing = (game: Game): Player[] => game.players.filter(({ out }) => out === null);

/** Includes the idle: in some modes a player goes a minute without needing to touch anything. */
export const isAround = (seat: SeatId, ctx: Ctx): boolean =>
  ['here', 'idle'].includes(ctx.presence(seat));

export const standingSeats = (game: Game): SeatId[] => seatsOf(standing(game));

export const playerAt = (game: Game, seat: SeatId): Player =>
  game.players.find((player) => player.seat === seat)!;

export const rightChoice = ({ question }: Game): number =>
  question!.choices.indexOf(question!.word);

export const countMisses = (marks: string): number => [...marks].filter(isMiss).length;

export function enter(game: Game, phase: Phase, durationMs: number, ctx: Ctx): void {
  game.phase = phase;
  game.step++;
  game.isHeld = false;
  game.unsettled = null;
  for (const answer of game.answers) delete answer.isOpen;
  game.startedAt = ctx.now;
  game.endsAt = ctx.now + Math.round(durationMs);
}

export function drawQuestion(game: Game, ctx: Ctx, wish?: QuestionWish): void {
  const history = game.log.map(({ word, marks }) => ({ word, misses: countMisses(marks) }));
  const typed = game.settings.answers === 'type';
  game.question = ctx.content.asking.nextQuestion(ctx.content, history, ctx.random, {
    typed,
    ...wish,
  });
  game.answers = [];
}

/** The time for the open question, where picking a choice would get `ms`. */
export const answerMs = ({ question }: Game, ms: number): number =>
  isTyped(question!) ? TYPING_TIME_FACTOR * ms : ms;

export function ask(
  game: Game,
  ctx: Ctx,
  ms = game.settings.seconds * 1000,
  wish?: QuestionWish,
): void {
  drawQuestion(game, ctx, wish);
  enter(game, 'question', answerMs(game, ms), ctx);
}

/** The full time at first, and with every round a step nearer to three tenths of it. */
export const shrunkMs = (game: Game, rounds: number, rate: number): number =>
  Math.round(game.settings.seconds * 1000 * (0.3 + 0.7 * rate ** rounds));

/** Null for an action that is no answer to the open question. */
function judge(game: Game, action: Action, ctx: Ctx): Omit<Try, 'grade'> | null {
  const question = game.question!;
  if (action.type === 'write' && isTyped(question)) {
    const { verdict } = ctx.content.asking.judgeTyped(
      ctx.content.entries[question.word]!,
      action.text,
      game.settings.spelling === 'strict',
    );
    return { given: tidy(action.text).slice(0, MAX_CELL_LENGTH), verdict };
  }
  if (action.type !== 'answer' || action.choice >= question.choices.length) return null;
  return { given: action.choice, verdict: action.choice === rightChoice(game) ? 'right' : 'wrong' };
}

/** Notes an answer from one of `answerers`, or says why not. A near miss stays open for one more try. */
export function takeAnswer(
  game: Game,
  { seat, action, reactionMs }: ActionEvent,
  ctx: Ctx,
  answerers: SeatId[],
): Refusal<Reason> | null {
  const judged = judge(game, action, ctx);
  if (!judged) return refuse('malformed');
  if (!answerers.includes(seat)) return refuse('not-your-turn');
  const made = {
    ...judged,
    grade: gradeTry(game, judged, ctx.content),
    ms: Math.round(reactionMs),
  };
  const before = answerOf(game, seat);
  if (!before) {
    const isOpen = made.grade === 'wrong' && isFault(made.verdict);
    game.answers.push({ seat, ...made, ...(isOpen && { isOpen }) });
    if (isOpen) game.endsAt = Math.max(game.endsAt, ctx.now + SECOND_TRY_MS);
    return null;
  }
  const { given, verdict, grade, isOpen } = before;
  // A second press of Enter must not spend the second try.
  if (!isOpen || made.given === given) return refuse('already-answered');
  delete before.isOpen;
  if (made.given !== '') Object.assign(before, made, { first: { given, verdict, grade } });
  return null;
}

/** Takes the answer of a player who is asked alone. */
export const takeOnlyAnswer = (game: Game, event: ActionEvent, ctx: Ctx, seat: SeatId): Outcome =>
  takeAnswer(game, event, ctx, [seat]) ?? (doneSeats(game).includes(seat) ? 'closed' : 'open');

/** A long explanation by the owner makes a whole class idle, so the last word answered counts too. */
function presenceInClass(game: Game, seat: SeatId, ctx: Ctx): Presence {
  if (ctx.presence(seat) !== 'idle') return ctx.presence(seat);
  const mark = game.log.at(-1)?.marks[game.players.indexOf(playerAt(game, seat))];
  return hasAnswered(mark) ? 'here' : 'idle';
}

/** Everyone still in answers. The question closes once nobody who is here is missing. */
export function answerTogether(game: Game, event: Event, ctx: Ctx): Outcome {
  if (event.type === 'wake') return 'closed';
  const seats = standingSeats(game);
  const refusal = event.type === 'action' && takeAnswer(game, event, ctx, seats);
  if (refusal) return refusal;
  const presence = (seat: SeatId): Presence => presenceInClass(game, seat, ctx);
  return isEveryoneDone(seats, doneSeats(game), { presence }) ? 'closed' : 'open';
}

/** One player answers. Waiting for a turn makes people idle, so only being away cuts it short. */
export function answerAlone(game: Game, event: Event, ctx: Ctx, seat: SeatId): Outcome {
  if (event.type === 'action') return takeOnlyAnswer(game, event, ctx, seat);
  return event.type === 'wake' || !isAround(seat, ctx) ? 'closed' : 'open';
}

/** A point for each mark that `scores`. No answer counts as the whole time. */
export function tally(game: Game, seats: SeatId[], scores = isPass): Marks {
  const marks: Marks = new Map();
  for (const seat of seats) {
    const player = playerAt(game, seat);
    const mark = markOf(game, seat);
    player.timeMs += answerOf(game, seat)?.ms ?? game.endsAt - game.startedAt;
    player.right += Number(isRightAtOnce(mark));
    player.score += Number(scores(mark));
    marks.set(seat, mark);
  }
  return marks;
}

/** Puts players out over the word that is being settled. */
export function putOut(game: Game, seats: SeatId[]): void {
  for (const seat of seats) playerAt(game, seat).out = game.log.length + 1;
}

export const missedBy = (marks: Marks): SeatId[] =>
  [...marks.keys()].filter((seat) => isMiss(marks.get(seat)));
