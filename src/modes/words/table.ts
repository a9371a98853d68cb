import {
  isEveryoneDone,
  refuse,
  seatsOf,
  type Context,
  type MatchEvent,
  type Presence,
  type Refusal,
  type SeatId,
} from '../../engine';
import type { Deck } from '../../words/deck';
import { nextQuestion, type QuestionWish } from '../../words/questions';
import {
  isMiss,
  MARKS,
  type Action,
  type Game,
  type Marks,
  type Phase,
  type Player,
  type Reason,
} from './state';

// The steps from which each mode builds its rules. They change the draft that they are given.

export type Ctx = Context<Deck>;
export type Event = MatchEvent<Action>;
export type ActionEvent = Extract<Event, { type: 'action' }>;
/** What an event did to the open question. */
export type Outcome = 'open' | 'closed' | Refusal<Reason>;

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
  game.startedAt = ctx.now;
  game.endsAt = ctx.now + Math.round(durationMs);
}

export function drawQuestion(game: Game, ctx: Ctx, wish?: QuestionWish): void {
  const history = game.log.map(({ word, marks }) => ({ word, misses: countMisses(marks) }));
  game.question = nextQuestion(ctx.content, history, ctx.random, wish);
  game.answers = [];
}

export function ask(game: Game, ctx: Ctx, ms = game.settings.seconds * 1000): void {
  drawQuestion(game, ctx);
  enter(game, 'question', ms, ctx);
}

/** The full time at first, and with every round a step nearer to three tenths of it. */
export const shrunkMs = (game: Game, rounds: number, rate: number): number =>
  Math.round(game.settings.seconds * 1000 * (0.3 + 0.7 * rate ** rounds));

/** Notes an answer from one of `answerers`, or says why not. */
export function takeAnswer(
  game: Game,
  event: ActionEvent,
  answerers: SeatId[],
): Refusal<Reason> | null {
  const { seat, action, reactionMs } = event;
  if (action.type !== 'answer' || action.choice >= game.question!.choices.length) {
    return refuse('malformed');
  }
  if (!answerers.includes(seat)) return refuse('not-your-turn');
  if (game.answers.some((answer) => answer.seat === seat)) return refuse('already-answered');
  game.answers.push({ seat, choice: action.choice, ms: Math.round(reactionMs) });
  return null;
}

/** A long explanation by the owner makes a whole class idle, so the last word answered counts too. */
function presenceInClass(game: Game, seat: SeatId, ctx: Ctx): Presence {
  if (ctx.presence(seat) !== 'idle') return ctx.presence(seat);
  const mark = game.log.at(-1)?.marks[game.players.indexOf(playerAt(game, seat))];
  return mark === MARKS.right || mark === MARKS.wrong ? 'here' : 'idle';
}

/** Everyone still in answers. The question closes once nobody who is here is missing. */
export function answerTogether(game: Game, event: Event, ctx: Ctx): Outcome {
  if (event.type === 'wake') return 'closed';
  const seats = standingSeats(game);
  const refusal = event.type === 'action' && takeAnswer(game, event, seats);
  if (refusal) return refusal;
  const presence = (seat: SeatId): Presence => presenceInClass(game, seat, ctx);
  return isEveryoneDone(seats, seatsOf(game.answers), { presence }) ? 'closed' : 'open';
}

/** One player answers. Waiting for a turn makes people idle, so only leaving cuts it short. */
export function answerAlone(game: Game, event: Event, ctx: Ctx, seat: SeatId): Outcome {
  if (event.type === 'action') return takeAnswer(game, event, [seat]) ?? 'closed';
  return event.type === 'wake' || ctx.presence(seat) === 'left' ? 'closed' : 'open';
}

/** A point for each right answer. No answer counts as the whole time. */
export function tally(game: Game, seats: SeatId[]): Marks {
  const marks: Marks = new Map();
  for (const seat of seats) {
    const player = playerAt(game, seat);
    const answer = game.answers.find((given) => given.seat === seat);
    const isRight = answer?.choice === rightChoice(game);
    player.timeMs += answer?.ms ?? game.endsAt - game.startedAt;
    player.right += Number(isRight);
    player.score += Number(isRight);
    marks.set(seat, isRight ? MARKS.right : answer ? MARKS.wrong : MARKS.silent);
  }
  return marks;
}

/** Puts players out over the word that is being settled. */
export function putOut(game: Game, seats: SeatId[]): void {
  for (const seat of seats) playerAt(game, seat).out = game.log.length + 1;
}

export const missedBy = (marks: Marks): SeatId[] =>
  [...marks.keys()].filter((seat) => isMiss(marks.get(seat)));
