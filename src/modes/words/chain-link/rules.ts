import * as v from 'valibot';
import { SeatIdSchema, type ValuesOf } from '../../../engine';
import { chainLinkCard } from '../cards';
import { defineWordGame } from '../shared/flow/define';
import { isPass, missedBy } from '../shared/model/marks';
import { groupSettings, toggle } from '../shared/model/settings';
import { Count, Seats, type Game } from '../shared/model/state';
import { contenders, rankAbsentees } from '../shared/steps/absence';
import { answerAlone, tally } from '../shared/steps/answers';
import { answer } from '../shared/steps/bot';
import { isAround, putOut, seatsStillIn } from '../shared/steps/players';
import { ask, shrunkMs } from '../shared/steps/questions';

const MAX_LAPS = 20;
const SHRINK_PER_LAP = 0.85;

const SETTINGS = groupSettings({
  firstMistakeEnds: toggle(false),
});

/** `turns` counts places in `order` round after round, those of players who are out included. */
const OwnSchema = v.object({ order: Seats, turns: v.number(), links: Count, broken: v.boolean() });
type Own = v.InferOutput<typeof OwnSchema>;

const ShownSchema = v.object({ order: Seats, turn: SeatIdSchema, lap: Count, links: Count });
export type ChainView = v.InferOutput<typeof ShownSchema>;

const seatAt = ({ order }: Own, turns: number): number => order[turns % order.length]!;
const lapsBefore = ({ order }: Own, turns: number): number => Math.floor(turns / order.length);

function nextTurn(game: Game<Own>, among = seatsStillIn(game)): number {
  let turns = game.own.turns + 1;
  while (!among.includes(seatAt(game.own, turns))) turns++;
  return turns;
}

export const mode = defineWordGame<Own, ChainView, ValuesOf<typeof SETTINGS>>({
  card: chainLinkCard,
  settings: SETTINGS,
  own: OwnSchema,
  shown: ShownSchema,
  start: (_, seats, { random }) => ({
    order: random.shuffled(seats.map(({ id }) => id)),
    turns: -1,
    links: 0,
    broken: false,
  }),
  ask(game, ctx) {
    // The chain passes over those who are away.
    const around = seatsStillIn(game).filter((seat) => isAround(seat, ctx));
    game.own.turns = nextTurn(game, around.length > 0 ? around : undefined);
    ask(game, ctx, shrunkMs(game, lapsBefore(game.own, game.own.turns), SHRINK_PER_LAP));
  },
  play: (game, event, ctx) => answerAlone(game, event, ctx, seatAt(game.own, game.own.turns)),
  score(game) {
    const { own } = game;
    const marks = tally(game, [seatAt(own, own.turns)]);
    const failed = missedBy(marks);
    putOut(game, failed);
    if (failed.length > 0) own.broken = true;
    if ([...marks.values()].some(isPass)) own.links++;
    return marks;
  },
  isDecided: (game) =>
    contenders(game).length <= 1 ||
    (game.own.broken && game.settings.firstMistakeEnds) ||
    lapsBefore(game.own, nextTurn(game)) >= MAX_LAPS,
  view({ own }, _, alias) {
    const turns = Math.max(0, own.turns);
    return {
      order: own.order.map(alias),
      turn: alias(seatAt(own, turns)),
      lap: lapsBefore(own, turns) + 1,
      links: own.links,
    };
  },
  bot: (view, memory, ctx) =>
    view.phase === 'question' && view.own.turn === ctx.seat ? answer(view, memory, ctx) : {},
  flow: { close: rankAbsentees },
  corrections: {
    excuse({ own }, player) {
      player.out = null;
      own.broken = false;
    },
  },
  secrecy: { turnOf: ({ own }, seat) => own.order.indexOf(seat) },
});
