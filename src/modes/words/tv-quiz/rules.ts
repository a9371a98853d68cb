import * as v from 'valibot';
import { refuse, SeatIdSchema, type SeatId, type ValuesOf } from '../../../engine';
import { CHOICE_COUNT } from '../../../words/decks/entry';
import { tvQuizCard } from '../cards';
import { defineWordGame } from '../shared/flow/define';
import type { Ctx } from '../shared/model/content';
import { isPass, isRightAtOnce, MARKS, type Marks } from '../shared/model/marks';
import { count, groupSettings, seconds } from '../shared/model/settings';
import {
  Count,
  Seats,
  type ActionEvent,
  type Game,
  type Player,
  type QuestionStatus,
  type WordEvent,
} from '../shared/model/state';
import { answerAlone, tally } from '../shared/steps/answers';
import { afterThinking, answer, isStillIn, thinkingMs, type Bot } from '../shared/steps/bot';
import { countedMs, longestMs } from '../shared/steps/extra-time';
import { markOf } from '../shared/steps/marking';
import { isAround, playerAt, putOut, seatsStillIn, stillIn } from '../shared/steps/players';
import { answerMs, drawQuestion, enter, rightChoice } from '../shared/steps/questions';

export const OPENS_AFTER_MS = 1000;
export const EARLY_LOCK_MS = 1000;
/** The most delay that a room credits to a link. No quicker buzz can arrive later than this. */
export const BUZZ_WINDOW_MS = 400;
const MAX_SUDDEN_DEATH = 5;

const SETTINGS = groupSettings({
  rounds: count(10, 50),
  answerSeconds: seconds(5, 2),
});
type Settings = ValuesOf<typeof SETTINGS>;

/** `ms` is the time since the player's own device showed the word. */
const Press = v.object({ seat: SeatIdSchema, ms: v.number() });

const OwnSchema = v.object({
  buzzes: v.array(Press),
  /** When each early presser's buzzer works again. */
  locks: v.array(Press),
  /** Who has won the buzzer for this word, in order. All but the last were wrong. */
  turns: v.array(Press),
});
type Own = v.InferOutput<typeof OwnSchema>;
type Quiz = Game<Own, Settings>;

const ShownSchema = v.object({
  rounds: Count,
  /** Who is answering, or did last, and how soon after the buzzer opened they pressed. */
  turn: v.nullable(Press),
  lockedOut: Seats,
  /** Choices that have been tried and were wrong. */
  struck: v.array(Count),
  buzzed: v.boolean(),
});
export type QuizView = v.InferOutput<typeof ShownSchema>;

const hasPressed = (presses: Own['turns'], seat: SeatId | null): boolean =>
  presses.some((press) => press.seat === seat);

const mayBuzz = (game: Quiz): SeatId[] =>
  seatsStillIn(game).filter((seat) => !hasPressed(game.own.turns, seat));

const struck = (game: Quiz): number[] =>
  game.answers.flatMap(({ given }) =>
    typeof given === 'number' && given !== rightChoice(game) ? [given] : [],
  );

function openBuzzer(game: Quiz, ctx: Ctx): void {
  game.own.buzzes = [];
  game.own.locks = [];
  enter(game, 'buzzer', OPENS_AFTER_MS + game.settings.seconds * 1000, ctx);
}

function press(game: Quiz, { seat, action, reactionMs }: ActionEvent, ctx: Ctx): QuestionStatus {
  const { own } = game;
  const ms = Math.round(reactionMs);
  if (action.type !== 'buzz' || !mayBuzz(game).includes(seat)) return refuse('not-your-turn');
  if (hasPressed(own.buzzes, seat)) return refuse('already-answered');
  if (ms < OPENS_AFTER_MS) {
    own.locks = [
      ...own.locks.filter((lock) => lock.seat !== seat),
      { seat, ms: ms + EARLY_LOCK_MS },
    ];
  } else if (own.locks.some((lock) => lock.seat === seat && ms < lock.ms)) {
    return refuse('buzzer-locked');
  } else {
    own.buzzes.push({ seat, ms: countedMs(game, seat, ms) });
    const quickestMs = Math.min(...own.buzzes.map((buzz) => buzz.ms)) - OPENS_AFTER_MS;
    // Until then, a pupil with extra time can still count as quicker.
    const beatenByMs = OPENS_AFTER_MS + longestMs(game, quickestMs);
    game.endsAt = Math.max(ctx.now, game.startedAt + beatenByMs + BUZZ_WINDOW_MS);
  }
  return 'open';
}

function playBuzzer(game: Quiz, event: WordEvent, ctx: Ctx): QuestionStatus {
  if (event.type === 'action') return press(game, event, ctx);
  if (event.type !== 'wake') return 'open';
  // Shuffled first, so that the order of arrival does not even break a tie.
  const [quickest] = ctx.random.shuffled(game.own.buzzes).sort((a, b) => a.ms - b.ms);
  if (!quickest) return 'closed';
  game.own.turns.push({ seat: quickest.seat, ms: quickest.ms - OPENS_AFTER_MS });
  enter(game, 'answering', answerMs(game, game.settings.answerSeconds * 1000), ctx);
  return 'open';
}

function playAnswer(game: Quiz, event: WordEvent, ctx: Ctx): QuestionStatus {
  const { seat, ms } = game.own.turns.at(-1)!;
  if (event.type === 'action' && event.action.type === 'answer') {
    if (struck(game).includes(event.action.choice)) return refuse('struck-out');
  }
  const outcome = answerAlone(game, event, ctx, seat);
  if (outcome !== 'closed') return outcome;
  const player = playerAt(game, seat);
  player.timeMs += ms;
  if (isPass(tally(game, [seat]).get(seat))) return 'closed';
  player.score--;
  // With one choice left the word is given away. A typed word gets as many tries.
  const isSpent = game.answers.length >= (game.question!.choices.length || CHOICE_COUNT) - 1;
  const anyoneLeft = mayBuzz(game).some((other) => isAround(other, ctx));
  if (isSpent || !anyoneLeft) return 'closed';
  openBuzzer(game, ctx);
  return 'open';
}

/** A word that nobody got counts as missed by all who could have buzzed. */
function marksOf(game: Quiz): Marks {
  const marks: Marks = new Map(game.own.turns.map(({ seat }) => [seat, markOf(game, seat)]));
  const isSolved = [...marks.values()].some(isPass);
  for (const seat of mayBuzz(game))
    if (!isSolved || game.absent.includes(seat)) marks.set(seat, markOf(game, seat));
  return marks;
}

/** A phone that drops after the buzz gets its point back. */
function refund({ own }: Quiz, player: Player): void {
  if (hasPressed(own.turns, player.seat)) player.score++;
}

/** After the last round only the leaders play on. */
function keepLeaders(game: Quiz): void {
  const best = Math.max(...stillIn(game).map(({ score }) => score));
  const behind = stillIn(game).filter(({ score }) => score < best);
  putOut(
    game,
    behind.map(({ seat }) => seat),
  );
}

const bot: Bot<QuizView> = (view, memory, ctx) => {
  const { turn, lockedOut, struck } = view.own;
  if (view.phase === 'answering' && turn?.seat === ctx.seat) {
    return answer(view, memory, ctx, struck);
  }
  if (view.phase !== 'buzzer' || !isStillIn(view, ctx.seat) || lockedOut.includes(ctx.seat)) {
    return {};
  }
  return afterThinking(view, memory, ctx, OPENS_AFTER_MS + thinkingMs(ctx), (knows) =>
    knows || ctx.random.chance(0.15) ? { action: { type: 'buzz' } } : {},
  );
};

export const mode = defineWordGame<Own, QuizView, Settings>({
  card: tvQuizCard,
  settings: SETTINGS,
  own: OwnSchema,
  shown: ShownSchema,
  start: () => ({ buzzes: [], locks: [], turns: [] }),
  ask(game, ctx) {
    drawQuestion(game, ctx);
    game.own.turns = [];
    openBuzzer(game, ctx);
  },
  play: (game, event, ctx) => (game.phase === 'buzzer' ? playBuzzer : playAnswer)(game, event, ctx),
  ownClocks: { phase: 'buzzer', leadMs: OPENS_AFTER_MS },
  score(game) {
    const marks = marksOf(game);
    for (const player of game.players)
      if (marks.get(player.seat) === MARKS.absent) refund(game, player);
    if (game.log.length + 1 >= game.settings.rounds) keepLeaders(game);
    return marks;
  },
  isDecided(game) {
    const extraRounds = game.log.length - game.settings.rounds;
    return extraRounds >= MAX_SUDDEN_DEATH || (extraRounds >= 0 && stillIn(game).length <= 1);
  },
  view(game, seat, alias) {
    const { buzzes } = game.own;
    const turns = game.own.turns.map((turn) => ({ ...turn, seat: alias(turn.seat) }));
    const wrong = game.phase === 'buzzer' ? turns : turns.slice(0, -1);
    return {
      rounds: game.settings.rounds,
      turn: turns.at(-1) ?? null,
      lockedOut: wrong.map((turn) => turn.seat),
      struck: struck(game),
      buzzed: game.phase === 'buzzer' && hasPressed(buzzes, seat),
    };
  },
  bot,
  corrections: {
    excuse: refund,
    rescore(player, before, now) {
      // A point won, and another not lost.
      player.score += 2 * (Number(isPass(now)) - Number(isPass(before)));
      player.right += Number(isRightAtOnce(now)) - Number(isRightAtOnce(before));
    },
  },
  secrecy: {
    mayRead: ({ own }) => own.turns.length > 0,
    turnOf: ({ own }, seat) => own.turns.findIndex((turn) => turn.seat === seat),
  },
});
