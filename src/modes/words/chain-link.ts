import * as v from 'valibot';
import { SeatIdSchema, type ValuesOf } from '../../engine';
import { answer } from './bot';
import { chainLinkCard } from './cards';
import { defineShow } from './define';
import { PACE_SETTINGS, toggle, TYPING_SETTINGS, WORD_SETTINGS } from './settings';
import { Count, Seats, type Game } from './state';
import { answerAlone, ask, missedBy, playerAt, putOut, shrunkMs, standing, tally } from './table';

const MAX_LAPS = 20;
const SHRINK_PER_LAP = 0.85;

const SETTINGS = {
  ...WORD_SETTINGS,
  ...TYPING_SETTINGS,
  firstMistakeEnds: toggle(
    { en: 'The first mistake ends the game', de: 'Der erste Fehler beendet das Spiel' },
    false,
  ),
  ...PACE_SETTINGS,
};

/** `turns` counts places in `order` round after round, those of players who are out included. */
const OwnSchema = v.object({ order: Seats, turns: v.number(), links: Count, broken: v.boolean() });
type Own = v.InferOutput<typeof OwnSchema>;

const ShownSchema = v.object({ order: Seats, turn: SeatIdSchema, lap: Count, links: Count });
export type ChainView = v.InferOutput<typeof ShownSchema>;

const seatAt = ({ order }: Own, turns: number): number => order[turns % order.length]!;
const lapsBefore = ({ order }: Own, turns: number): number => Math.floor(turns / order.length);

function nextTurn(game: Game<Own>): number {
  let turns = game.own.turns + 1;
  while (playerAt(game, seatAt(game.own, turns)).out !== null) turns++;
  return turns;
}

export const mode = defineShow<Own, ChainView, ValuesOf<typeof SETTINGS>>({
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
    game.own.turns = nextTurn(game);
    ask(game, ctx, shrunkMs(game, lapsBefore(game.own, game.own.turns), SHRINK_PER_LAP));
  },
  play: (game, event, ctx) => answerAlone(game, event, ctx, seatAt(game.own, game.own.turns)),
  settle(game) {
    const { own } = game;
    const marks = tally(game, [seatAt(own, own.turns)]);
    const failed = missedBy(marks);
    putOut(game, failed);
    if (failed.length > 0) own.broken = true;
    else own.links++;
    return marks;
  },
  isDecided: (game) =>
    standing(game).length <= 1 ||
    (game.own.broken && game.settings.firstMistakeEnds) ||
    lapsBefore(game.own, nextTurn(game)) >= MAX_LAPS,
  view({ own }) {
    const turns = Math.max(0, own.turns);
    const { order, links } = own;
    return { order, turn: seatAt(own, turns), lap: lapsBefore(own, turns) + 1, links };
  },
  bot: (view, memory, ctx) =>
    view.phase === 'question' && view.show.turn === ctx.seat ? answer(view, memory, ctx) : {},
});
