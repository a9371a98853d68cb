// The Cooperative Challenge's rules, which each team of a Team Race plays too.
import * as v from 'valibot';
import { refuse, type SeatId, type ValuesOf } from '../../../engine';
import { CHOICE_COUNT } from '../../../words/decks/entry';
import { wordCoopCard } from '../cards';
import type { WordRules } from '../shared/flow/contract';
import type { Ctx } from '../shared/model/content';
import { MARKS, type Marks } from '../shared/model/marks';
import {
  ANONYMITY_SETTINGS,
  count,
  GROUP_WORD_SETTINGS,
  PACE_SETTINGS,
} from '../shared/model/settings';
import {
  Count,
  Seats,
  type Game,
  type QuestionStatus,
  type WordEvent,
} from '../shared/model/state';
import { takeAnswer } from '../shared/steps/answers';
import { afterThinking, lookUpChoice, thinkingMs, type Bot } from '../shared/steps/bot';
import { markOf } from '../shared/steps/marking';
import { isAround, seatsStillIn } from '../shared/steps/players';
import { drawQuestion, enter } from '../shared/steps/questions';

/** Words that nobody was there for cost no life, so something else has to end the game. */
const MAX_WORDS = 100;

/** In a race, a team that runs out of lives pays this many steps for new ones. */
export const SETBACK = 2;

export const TEAM_SETTINGS = {
  ...GROUP_WORD_SETTINGS,
  target: count(15, 50),
  lives: count(3, 5),
  ...PACE_SETTINGS,
  ...ANONYMITY_SETTINGS,
};
type Settings = ValuesOf<typeof TEAM_SETTINGS>;

const OwnSchema = v.object({
  right: Count,
  lives: Count,
  /** Who holds each choice. */
  holders: Seats,
  /** Who has said that the answer is not theirs. */
  passed: Seats,
});
type Own = v.InferOutput<typeof OwnSchema>;
export type Team = Game<Own, Settings>;

const ShownSchema = v.object({ ...OwnSchema.entries, bots: Seats, target: Count, maxLives: Count });
export type CoopView = v.InferOutput<typeof ShownSchema>;

const present = (game: Team, ctx: Ctx): SeatId[] =>
  seatsStillIn(game).filter((seat) => isAround(seat, ctx));

/** Deals the open question's choices and starts its clock: more choices take longer to talk over. */
function deal(game: Team, ctx: Ctx): void {
  const here = present(game, ctx);
  const seats = ctx.random.shuffled(here.length > 0 ? here : seatsStillIn(game));
  const { choices } = game.question!;
  game.own.holders = choices.map((_, choice) => seats[choice % seats.length]!);
  game.own.passed = [];
  const stretch = Math.max(1, choices.length / CHOICE_COUNT);
  enter(game, 'question', game.settings.seconds * 1000 * stretch, ctx);
}

function mayUse({ own, bots }: Team, choice: number, seat: SeatId | null): boolean {
  const holder = own.holders[choice];
  return holder === seat || bots.some((bot) => bot === holder);
}

function play(game: Team, event: WordEvent, ctx: Ctx): QuestionStatus {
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
  return takeAnswer(game, event, ctx, seatsStillIn(game)) ?? 'closed';
}

/** Never guesses with the team's lives, and leaves people the first half of the time. */
const bot: Bot<CoopView> = (view, memory, ctx) => {
  if (view.phase !== 'question') return {};
  return afterThinking(view, memory, ctx, thinkingMs(ctx), (knows) => {
    if (!knows) return {};
    const choice = lookUpChoice(view, ctx);
    if (view.own.holders[choice] !== ctx.seat) return { action: { type: 'pass' } };
    const waitMs = (view.startedAt + view.endsAt) / 2 - ctx.now;
    return waitMs > 0 ? { againInMs: waitMs } : { action: { type: 'answer', choice } };
  });
};

/** A pick is right or wrong for the one who made it. The others only share what comes of it. */
function marksOf(game: Team): Marks {
  const picker = game.answers[0]?.seat;
  const isRight = picker !== undefined && markOf(game, picker) === MARKS.right;
  const shared = isRight ? MARKS.teamRight : MARKS.teamWrong;
  return new Map(
    seatsStillIn(game).map((seat) => {
      const mark = markOf(game, seat);
      return [seat, picker !== undefined && mark === MARKS.silent ? shared : mark];
    }),
  );
}

/** In an anonymous game, the others' hands keep their sizes but not their cards. */
function shownHolders(game: Team, seat: SeatId | null): SeatId[] {
  const { holders } = game.own;
  if (!game.settings.anonymous) return holders;
  const hidden = holders.filter((_, choice) => !mayUse(game, choice, seat)).sort((a, b) => a - b);
  return holders.map((holder, choice) => (mayUse(game, choice, seat) ? holder : hidden.shift()!));
}

export const teamRules: WordRules<Own, CoopView, Settings> = {
  card: wordCoopCard,
  settings: TEAM_SETTINGS,
  team: { hasWon: ({ own, settings }) => own.right >= settings.target },
  own: OwnSchema,
  shown: ShownSchema,
  start: ({ lives }) => ({ right: 0, lives, holders: [], passed: [] }),
  ask(game, ctx) {
    drawQuestion(game, ctx, { choices: Math.max(CHOICE_COUNT, present(game, ctx).length) });
    deal(game, ctx);
  },
  play,
  score(game) {
    const { own, players } = game;
    const marks = marksOf(game);
    const all = [...marks.values()];
    if (all.includes(MARKS.right)) own.right++;
    else if (all.some((mark) => mark !== MARKS.absent)) own.lives--;
    // The team wins or loses as one, so all hold the same figures.
    for (const player of players) player.score = player.right = own.right;
    return marks;
  },
  isDecided: ({ own, log, settings }) =>
    own.lives === 0 || own.right >= settings.target || log.length >= MAX_WORDS,
  view: (game, seat) => ({
    ...game.own,
    bots: game.bots,
    holders: shownHolders(game, seat),
    target: game.settings.target,
    maxLives: game.settings.lives,
  }),
  bot,
  secrecy: { mayRead: mayUse },
};
