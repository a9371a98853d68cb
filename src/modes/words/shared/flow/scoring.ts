// Scores and logs a word that has closed, and does so again when a person overrules an answer.
import { clone, refuse, seatsOf, type Refusal, type SeatId } from '../../../../engine';
import { withRuling } from '../../../../words/answers/rulings';
import type { Ctx } from '../model/content';
import { hasAnswered, MARKS, type Marks } from '../model/marks';
import type { Action, Game, Reason } from '../model/state';
import { answerOf, gradeTry, markOf, triesOf } from '../steps/marking';
import { isAround, playerAt } from '../steps/players';
import type { AnyRules } from './contract';

export function logWord(game: Game, marks: Marks): void {
  const seats = seatsOf(game.players);
  const tries = seats
    .filter((seat) => hasAnswered(marks.get(seat)))
    .map((seat) => triesOf(answerOf(game, seat)!));
  const nearMisses = tries.flatMap((own, at) => (own[1] ? [[at, own[0]!.given]] : []));
  game.log.push({
    ...game.question!,
    marks: seats.map((seat) => marks.get(seat) ?? MARKS.notAsked).join(''),
    given: tries.map((own) => own.at(-1)!.given),
    ...(nearMisses.length > 0 && { nearMisses: Object.fromEntries(nearMisses) }),
  });
}

/** Returns how things stood before. */
export function scoreWord(rules: AnyRules, game: Game, ctx: Ctx): Game['unsettled'] {
  const { players, own, startedAt, endsAt } = game;
  const unsettled = clone({ players, own, startedAt, endsAt });
  logWord(game, rules.score(game));
  for (const player of game.players)
    player.awayFor = isAround(player.seat, ctx) ? 0 : player.awayFor + 1;
  return unsettled;
}

/** Accepts or rejects an answer to the revealed word. The game goes on as if it had always been so. */
export function overrule(
  rules: AnyRules,
  game: Game,
  { text, isRight }: Extract<Action, { type: 'rule' }>,
  ctx: Ctx,
): Refusal<Reason> | undefined {
  const { unsettled, startedAt, endsAt, question } = game;
  if (!unsettled) return refuse('late');
  const latecomers = game.players.slice(unsettled.players.length);
  Object.assign(game, unsettled);
  game.log.pop();
  game.rulings = withRuling(game.rulings, { word: question!.word, text, isRight });
  for (const answer of game.answers) {
    const before = markOf(game, answer.seat);
    for (const one of [answer, answer.first]) if (one) one.grade = gradeTry(game, one, ctx.content);
    rules.corrections?.rescore?.(playerAt(game, answer.seat), before, markOf(game, answer.seat));
  }
  game.unsettled = scoreWord(rules, game, ctx);
  Object.assign(game, { startedAt, endsAt, players: [...game.players, ...latecomers] });
}

/** A room calls a silent device away after 5 s, so it may have been gone that much earlier. */
const NOTICED_WITHIN_MS = 5500;

/** Takes back a missing answer that has just been counted, when its phone proves to have been gone. */
export function excuse(rules: AnyRules, game: Game, seat: SeatId, ctx: Ctx): void {
  if (rules.team || ctx.now - game.startedAt > NOTICED_WITHIN_MS) return;
  const row = game.log.at(-1)!;
  const column = game.players.findIndex((player) => player.seat === seat);
  if (row.marks[column] !== MARKS.silent) return;
  const marks = row.marks.slice(0, column) + MARKS.absent + row.marks.slice(column + 1);
  game.log[game.log.length - 1] = { ...row, marks };
  // It must hold if a ruling scores the word again.
  game.absent.push(seat);
  rules.corrections?.excuse(game, game.players[column]!);
}
