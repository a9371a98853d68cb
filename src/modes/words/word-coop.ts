import * as v from 'valibot';
import { refuse, type SeatId, type ValuesOf } from '../../engine';
import { CHOICE_COUNT } from '../../words/choices';
import { afterThinking, lookUpChoice, thinkingMs, type Bot } from './bot';
import { wordCoopCard } from './cards';
import { defineShow } from './define';
import { count, PACE_SETTINGS, WORD_SETTINGS } from './settings';
import { Count, MARKS, Seats, type Game } from './state';
import {
  drawQuestion,
  enter,
  isAround,
  markOfAnswer,
  standingSeats,
  takeAnswer,
  type Ctx,
  type Event,
  type Outcome,
} from './table';

const SETTINGS = {
  ...WORD_SETTINGS,
  target: count({ en: 'Right answers to win', de: 'Richtige Antworten zum Sieg' }, 15, 50),
  lives: count({ en: 'Shared lives', de: 'Gemeinsame Leben' }, 3, 5),
  ...PACE_SETTINGS,
};
type Settings = ValuesOf<typeof SETTINGS>;

const OwnSchema = v.object({
  right: Count,
  lives: Count,
  bots: Seats,
  /** Who holds each choice. */
  holders: Seats,
  /** Who has said that the answer is not theirs. */
  passed: Seats,
});
type Own = v.InferOutput<typeof OwnSchema>;
type Coop = Game<Own, Settings>;

const ShownSchema = v.object({ ...OwnSchema.entries, target: Count, maxLives: Count });
export type CoopView = v.InferOutput<typeof ShownSchema>;

const present = (game: Coop, ctx: Ctx): SeatId[] =>
  standingSeats(game).filter((seat) => isAround(seat, ctx));

/** Deals the open question's choices and starts its clock: more choices take longer to talk over. */
function deal(game: Coop, ctx: Ctx): void {
  const here = present(game, ctx);
  const seats = ctx.random.shuffled(here.length > 0 ? here : standingSeats(game));
  const { choices } = game.question!;
  game.own.holders = choices.map((_, choice) => seats[choice % seats.length]!);
  game.own.passed = [];
  const stretch = Math.max(1, choices.length / CHOICE_COUNT);
  enter(game, 'question', game.settings.seconds * 1000 * stretch, ctx);
}

function mayUse({ own }: Coop, choice: number, seat: SeatId | null): boolean {
  const holder = own.holders[choice];
  return holder === seat || own.bots.some((bot) => bot === holder);
}

function play(game: Coop, event: Event, ctx: Ctx): Outcome {
  const { own } = game;
  if (event.type === 'wake') return 'closed';
  if (event.type !== 'action') {
    const stranded = own.holders.some((holder) => !isAround(holder, ctx));
    if (stranded && present(game, ctx).length > 0) deal(game, ctx);
    return 'open';
  }
  const { action, seat } = event;
  if (action.type === 'pass') {
    if (!own.passed.includes(seat)) own.passed.push(seat);
    return 'open';
  }
  if (action.type === 'answer' && !mayUse(game, action.choice, seat))
    return refuse('not-your-card');
  return takeAnswer(game, event, ctx, standingSeats(game)) ?? 'closed';
}

/** Never guesses with the team's lives, and leaves people the first half of the time. */
const bot: Bot<CoopView> = (view, memory, ctx) => {
  if (view.phase !== 'question') return {};
  return afterThinking(view, memory, ctx, thinkingMs(ctx), (knows) => {
    if (!knows) return {};
    const choice = lookUpChoice(view, ctx);
    if (view.show.holders[choice] !== ctx.seat) return { action: { type: 'pass' } };
    const waitMs = (view.startedAt + view.endsAt) / 2 - ctx.now;
    return waitMs > 0 ? { againInMs: waitMs } : { action: { type: 'answer', choice } };
  });
};

export const mode = defineShow<Own, CoopView, Settings>({
  card: wordCoopCard,
  settings: SETTINGS,
  own: OwnSchema,
  shown: ShownSchema,
  start: ({ lives }, seats) => ({
    right: 0,
    lives,
    bots: seats.filter(({ bot }) => bot).map(({ id }) => id),
    holders: [],
    passed: [],
  }),
  ask(game, ctx) {
    drawQuestion(game, ctx, { choices: Math.max(CHOICE_COUNT, present(game, ctx).length) });
    deal(game, ctx);
  },
  play,
  settle(game) {
    const { own, players } = game;
    const mark = markOfAnswer(game, game.answers[0]);
    if (mark === MARKS.right) own.right++;
    else own.lives--;
    // The team wins or loses as one, so all hold the same figures.
    for (const player of players) player.score = player.right = own.right;
    return new Map(standingSeats(game).map((seat) => [seat, mark]));
  },
  isDecided: ({ own, settings }) => own.lives === 0 || own.right >= settings.target,
  mayRead: mayUse,
  view: ({ own, settings }) => ({ ...own, target: settings.target, maxLives: settings.lives }),
  bot,
});
