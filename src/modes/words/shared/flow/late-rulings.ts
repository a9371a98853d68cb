// A ruling that the teacher makes in the report, while the game runs or its results are up.
import { refuse, seatsOf, type Refusal } from '../../../../engine';
import { ruled, withRuling, type Ruling } from '../../../../words/answers/rulings';
import type { Grade } from '../../../../words/answers/verdict';
import type { Deck } from '../../../../words/decks/entry';
import { haveSameMedia, promptCell } from '../../../../words/lists/list-words';
import type { Ctx } from '../model/content';
import { playedIn } from '../model/log';
import { hasAnswered, isForgiven, isPass, isRightAtOnce } from '../model/marks';
import type { Action, Game, Player, Reason, Row } from '../model/state';
import { MARKS_BY_TRY, textOf } from '../steps/marking';
import type { AnyRules } from './contract';
import { overrule } from './scoring';

function markedAgain(row: Row, rulings: Ruling[], deck: Deck): Row {
  const asPlayed: Record<string, string> = {};
  let answered = 0;
  const marks = [...row.marks].map((now, column) => {
    const mark = row.asPlayed?.[column] ?? now;
    if (!hasAnswered(mark)) return mark;
    const [nearMiss, given] = [row.nearMisses?.[answered], row.given[answered++]];
    if (given === undefined) return mark;
    const played: Grade = isForgiven(mark) ? 'forgiven' : isPass(mark) ? 'right' : 'wrong';
    const first = nearMiss === undefined ? null : ruled(rulings, row.word, nearMiss, 'wrong');
    const last = ruled(rulings, row.word, textOf(row, given, deck), played);
    const next = first === 'right' ? MARKS_BY_TRY.right[0]! : MARKS_BY_TRY[last][first ? 1 : 0]!;
    if (next !== mark) asPlayed[column] = mark;
    return next;
  });
  return { ...row, marks: marks.join(''), asPlayed };
}

/** Marks the ruling's word again in the log, and adds to `gains` each seat's points for its first asking. */
function withLateRuling(
  game: Game,
  log: Row[],
  ruling: Ruling,
  deck: Deck,
  gains: Map<number, number>,
): Pick<Game, 'log' | 'rulings'> {
  const rulings = withRuling(game.rulings, ruling);
  const marked = log.map((row) =>
    row.word === ruling.word ? markedAgain(row, rulings, deck) : row,
  );
  const first = log.findIndex(({ word }) => word === ruling.word);
  seatsOf(game.players).forEach((seat, column) => {
    const [before, after] = [log, marked].map((rows) => isRightAtOnce(rows[first]?.marks[column]));
    gains.set(seat, (gains.get(seat) ?? 0) + Number(after) - Number(before));
  });
  return { log: marked, rulings };
}

export function overruleLate(
  rules: AnyRules,
  game: Game,
  action: Extract<Action, { type: 'rule' }>,
  ctx: Ctx,
): Refusal<Reason> | undefined {
  const { text, isRight } = action;
  const word = playedIn({ ...game }).find(({ row }) => {
    const [one, named] = [ctx.content.entries[row.word]!.word, action.word!];
    const isWritten = one.prompt === named.prompt && one.answer === named.answer;
    return isWritten && haveSameMedia(promptCell(one), promptCell(named));
  })?.row.word;
  if (word === undefined) return refuse('malformed');
  const ruling = { word, text, isRight };
  const isRevealed = game.unsettled !== null && game.question?.word === word;
  if (isRevealed) overrule(rules, game, action, ctx);

  const gains = new Map<number, number>();
  const scored = (players: Player[]): Player[] =>
    players.map((player) => {
      const gain = rules.isLesson ? (gains.get(player.seat) ?? 0) : 0;
      return { ...player, score: player.score + gain, right: player.right + gain };
    });
  game.tables = game.tables.map(({ state, ...table }) => {
    const marked = withLateRuling(state, state.log, ruling, ctx.content, gains);
    const players = scored(state.players);
    return { ...table, state: { ...state, ...marked, players, unsettled: null } };
  });
  const [earlier, revealed] = isRevealed
    ? [game.log.slice(0, -1), game.log.slice(-1)]
    : [game.log, []];
  const { log, rulings } = withLateRuling(game, earlier, ruling, ctx.content, gains);
  Object.assign(game, { log: [...log, ...revealed], rulings, players: scored(game.players) });
  if (game.unsettled) game.unsettled.players = scored(game.unsettled.players);
}
