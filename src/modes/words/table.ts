import {
  isEveryoneDone,
  refuse,
  seatsOf,
  tidy,
  type Context,
  type MatchEvent,
  type Presence,
  type Refusal,
  type SeatId,
} from '../../engine';
import { MAX_CELL_LENGTH } from '../../words/list';
import { passes } from '../../words/verdict';
import { isTyped } from '../../words/entry';
import type { QuestionWish } from '../../words/questions';
import type { Content } from './content';
import {
  hasAnswered,
  isMiss,
  MARKS,
  type Action,
  type Answer,
  type Game,
  type Mark,
  type Marks,
  type Phase,
  type Player,
  type Reason,
} from './state';

// The steps from which each mode builds its rules. They change the draft that they are given.

export type Ctx = Context<Content>;
export type Event = MatchEvent<Action>;
export type ActionEvent = Extract<Event, { type: 'action' }>;
/** What an event did to the open question. */
export type Outcome = 'open' | 'closed' | Refusal<Reason>;

const TYPING_TIME_FACTOR = 2;

export const standing = (game: Game): Player[] => game.players.filter(({ out }) => out === null);

/** Includes the idle: in some modes a player goes a minute without needing to touch anything. */
export const isAround = (seat: SeatId, ctx: Ctx): boolean =>
  ['here', 'idle'].includes(ctx.presence(seat));

export const standingSeats = (game: Game): SeatId[] => seatsOf(standing(game));

export const playerAt = (game: Game, seat: SeatId): Player =>
  game.players.find((player) => player.seat === seat)!;

export const rightChoice = ({ question }: Game): number =>
  question!.choices.indexOf(question!.word);

export const isRight = ({ settings }: Game, answer: Answer | undefined): boolean =>
  answer !== undefined && passes(answer.verdict, settings.spelling ?? 'exact');

/** How the open question has gone for a seat that was asked. */
export function markOf(game: Game, seat: SeatId): Mark {
  const answer = game.answers.find((given) => given.seat === seat);
  if (answer) return isRight(game, answer) ? MARKS.right : MARKS.wrong;
  return game.absent.includes(seat) ? MARKS.absent : MARKS.silent;
}

export const countMisses = (marks: string): number => [...marks].filter(isMiss).length;

export function enter(game: Game, phase: Phase, durationMs: number, ctx: Ctx): void {
  game.phase = phase;
  game.step++;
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
function judge(game: Game, action: Action, ctx: Ctx): Pick<Answer, 'given' | 'verdict'> | null {
  const question = game.question!;
  if (action.type === 'write' && isTyped(question)) {
    const { verdict } = ctx.content.asking.judgeTyped(
      ctx.content.entries[question.word]!,
      action.text,
    );
    return { given: tidy(action.text).slice(0, MAX_CELL_LENGTH), verdict };
  }
  if (action.type !== 'answer' || action.choice >= question.choices.length) return null;
  return { given: action.choice, verdict: action.choice === rightChoice(game) ? 'right' : 'wrong' };
}

/** Notes an answer from one of `answerers`, or says why not. */
export function takeAnswer(
  game: Game,
  { seat, action, reactionMs }: ActionEvent,
  ctx: Ctx,
  answerers: SeatId[],
): Refusal<Reason> | null {
  const judged = judge(game, action, ctx);
  if (!judged) return refuse('malformed');
  if (!answerers.includes(seat)) return refuse('not-your-turn');
  if (game.answers.some((answer) => answer.seat === seat)) return refuse('already-answered');
  game.answers.push({ seat, ...judged, ms: Math.round(reactionMs) });
  return null;
}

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
  return isEveryoneDone(seats, seatsOf(game.answers), { presence }) ? 'closed' : 'open';
}

/** One player answers. Waiting for a turn makes people idle, so only being away cuts it short. */
export function answerAlone(game: Game, event: Event, ctx: Ctx, seat: SeatId): Outcome {
  if (event.type === 'action') return takeAnswer(game, event, ctx, [seat]) ?? 'closed';
  return event.type === 'wake' || !isAround(seat, ctx) ? 'closed' : 'open';
}

/** A point for each right answer. No answer counts as the whole time. */
export function tally(game: Game, seats: SeatId[]): Marks {
  const marks: Marks = new Map();
  for (const seat of seats) {
    const player = playerAt(game, seat);
    const answer = game.answers.find((given) => given.seat === seat);
    const points = Number(isRight(game, answer));
    player.timeMs += answer?.ms ?? game.endsAt - game.startedAt;
    player.right += points;
    player.score += points;
    marks.set(seat, markOf(game, seat));
  }
  return marks;
}

/** Puts players out over the word that is being settled. */
export function putOut(game: Game, seats: SeatId[]): void {
  for (const seat of seats) playerAt(game, seat).out = game.log.length + 1;
}

export const missedBy = (marks: Marks): SeatId[] =>
  [...marks.keys()].filter((seat) => isMiss(marks.get(seat)));
