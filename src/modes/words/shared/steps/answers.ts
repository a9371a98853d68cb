// Taking and counting answers. These steps change the game that they are given.
import { isEveryoneDone, Refusal, refuse, type Presence, type SeatId } from '../../../../engine';
import { tidy } from '../../../../text/tidy';
import { isFault } from '../../../../words/answers/verdict';
import { isTyped } from '../../../../words/decks/entry';
import { MAX_CELL_LENGTH } from '../../../../words/list';
import type { Ctx } from '../model/content';
import { hasAnswered, isPass, isRightAtOnce, type Marks } from '../model/marks';
import type {
  Action,
  ActionEvent,
  Game,
  QuestionStatus,
  Reason,
  Try,
  WordEvent,
} from '../model/state';
import { allowSecondTry, countedMs, missedMs, runsOwnClocks } from './extra-time';
import { deckAsked, holdLanguages } from './languages';
import { answerOf, doneSeats, gradeTry, markOf } from './marking';
import { isAround, playerAt, seatsStillIn } from './players';
import { rightChoice } from './questions';

/** Refuses an action that is no answer to the open question. */
function judge(
  game: Game,
  seat: SeatId,
  action: Action,
  ctx: Ctx,
): Omit<Try, 'grade'> | Refusal<Reason> {
  const question = game.question!;
  if (action.type === 'write' && isTyped(question)) {
    const { entryAsked, isOtherName, judgeTyped } = ctx.content.tools;
    const entry = entryAsked(deckAsked(game, seat, ctx.content), question);
    const { verdict } = judgeTyped(entry, action.text, game.settings.spelling === 'strict');
    if (verdict === 'wrong' && isOtherName(entry, action.text)) return refuse('other-name');
    return { given: tidy(action.text).slice(0, MAX_CELL_LENGTH), verdict };
  }
  if (action.type !== 'answer' || action.choice >= question.choices.length)
    return refuse('malformed');
  return { given: action.choice, verdict: action.choice === rightChoice(game) ? 'right' : 'wrong' };
}

/** Notes an answer from one of `answerers`, or says why not. A near miss stays open for one more try. */
export function takeAnswer(
  game: Game,
  { seat, action, reactionMs }: ActionEvent,
  ctx: Ctx,
  answerers: SeatId[],
): Refusal<Reason> | null {
  const judged = judge(game, seat, action, ctx);
  if (judged instanceof Refusal) return judged;
  if (!answerers.includes(seat)) return refuse('not-your-turn');
  holdLanguages(game, ctx.content, [seat]);
  const made = {
    ...judged,
    grade: gradeTry(game, judged, ctx.content),
    ms: countedMs(game, seat, reactionMs),
  };
  const before = answerOf(game, seat);
  if (!before) {
    const isOpen = made.grade === 'wrong' && isFault(made.verdict);
    game.answers.push({ seat, ...made, ...(isOpen && { isOpen }) });
    if (isOpen) allowSecondTry(game, game.answers.at(-1)!, ctx);
    // The order of the answers would tell who came last.
    if (runsOwnClocks(game)) game.answers.sort((a, b) => a.seat - b.seat);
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
export const takeOnlyAnswer = (
  game: Game,
  event: ActionEvent,
  ctx: Ctx,
  seat: SeatId,
): QuestionStatus =>
  takeAnswer(game, event, ctx, [seat]) ?? (doneSeats(game).includes(seat) ? 'closed' : 'open');

/** A long explanation makes a whole class idle, so whoever answered the last word counts as here. */
function presenceInClass(game: Game, seat: SeatId, ctx: Ctx): Presence {
  if (ctx.presence(seat) !== 'idle') return ctx.presence(seat);
  const mark = game.log.at(-1)?.marks[game.players.indexOf(playerAt(game, seat))];
  return hasAnswered(mark) ? 'here' : 'idle';
}

/** Everyone still in answers. The question closes once nobody who is here is missing. */
export function answerTogether(game: Game, event: WordEvent, ctx: Ctx): QuestionStatus {
  if (event.type === 'wake') return 'closed';
  const seats = seatsStillIn(game);
  const refusal = event.type === 'action' && takeAnswer(game, event, ctx, seats);
  if (refusal) return refusal;
  const presence = (seat: SeatId): Presence => presenceInClass(game, seat, ctx);
  return isEveryoneDone(seats, doneSeats(game), { presence }) ? 'closed' : 'open';
}

/** One player answers. Waiting for a turn makes people idle, so only being away cuts it short. */
export function answerAlone(game: Game, event: WordEvent, ctx: Ctx, seat: SeatId): QuestionStatus {
  if (event.type === 'action') return takeOnlyAnswer(game, event, ctx, seat);
  return event.type === 'wake' || !isAround(seat, ctx) ? 'closed' : 'open';
}

/** A point for each mark that `scores`. */
export function tally(game: Game, seats = seatsStillIn(game), scores = isPass): Marks {
  const marks: Marks = new Map();
  for (const seat of seats) {
    const player = playerAt(game, seat);
    const mark = markOf(game, seat);
    player.timeMs += answerOf(game, seat)?.ms ?? missedMs(game);
    player.right += Number(isRightAtOnce(mark));
    player.score += Number(scores(mark));
    marks.set(seat, mark);
  }
  return marks;
}
