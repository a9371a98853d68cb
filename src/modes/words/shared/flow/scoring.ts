// Scores and logs a word that has closed, and does so again when a person overrules an answer.
import { clone, refuse, seatsOf, type Refusal } from '../../../../engine';
import { withRuling } from '../../../../words/answers/rulings';
import { answerOf, gradeTry, markOf, triesOf } from '../steps/marking';
import type { AnyShow } from './contract';
import {
  hasAnswered,
  MARKS,
  type Action,
  type Game,
  type Marks,
  type Reason,
} from '../model/state';
import { isAround, playerAt, type Ctx } from '../steps/questions';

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

/** Returns what it was settled from. */
export function settleWord(show: AnyShow, game: Game, ctx: Ctx): Game['unsettled'] {
  const { players, own, startedAt, endsAt } = game;
  const unsettled = clone({ players, own, startedAt, endsAt });
  logWord(game, show.settle(game));
  for (const player of game.players)
    player.awayFor = isAround(player.seat, ctx) ? 0 : player.awayFor + 1;
  return unsettled;
}

/** Accepts or rejects an answer to the revealed word. The game goes on as if it had always been so. */
export function overrule(
  show: AnyShow,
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
    show.rescore?.(playerAt(game, answer.seat), before, markOf(game, answer.seat));
  }
  game.unsettled = settleWord(show, game, ctx);
  Object.assign(game, { startedAt, endsAt, players: [...game.players, ...latecomers] });
}
