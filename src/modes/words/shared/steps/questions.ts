// Opening phases and questions. These steps change the game that they are given.
import { seatsOf, type SeatId } from '../../../../engine';
import { isTyped } from '../../../../words/decks/entry';
import type { Asked, QuestionWish } from '../../../../words/decks/questions';
import type { Content, Ctx } from '../model/content';
import { countMisses } from '../model/marks';
import { picksOnly, type CommonSettings } from '../model/settings';
import type { Game, Phase } from '../model/state';
import { holdLanguages, versionsAt } from './languages';

/** How long the game waits for someone who sets its pace. */
export const PATIENCE_MS = 300_000;
const TYPING_TIME_FACTOR = 2;

export const rightChoice = ({ question }: Game): number =>
  question!.choices.indexOf(question!.word);

export function enter(game: Game, phase: Phase, durationMs: number, ctx: Ctx): void {
  game.phase = phase;
  game.step++;
  game.isHeld = false;
  game.unsettled = null;
  for (const answer of game.answers) delete answer.isOpen;
  game.startedAt = ctx.now;
  game.endsAt = ctx.now + Math.round(durationMs);
}

/** Without a clock there is nothing to get ready for. */
export function skipCountdown(game: Game): void {
  game.endsAt = game.startedAt + 1;
}

const wishOf = (settings: CommonSettings, seats: SeatId[], content: Content): QuestionWish => ({
  typed: settings.answers === 'type',
  picksOnly: picksOnly(settings),
  ask: settings.ask,
  versions: versionsAt(seats, settings, content),
});

/** With only those words to ask that are fair in the languages of all these seats. */
export const fairDeck = (settings: CommonSettings, seats: SeatId[], content: Content): Content => ({
  ...content,
  askable: content.tools.fairWords(content, wishOf(settings, seats, content)),
});

export const historyOf = ({ log }: Game): Asked[] =>
  log.map(({ word, marks }) => ({ word, misses: countMisses(marks) }));

export function drawQuestion(game: Game, ctx: Ctx, wish?: QuestionWish): void {
  const deck = fairDeck(game.settings, seatsOf(game.players), ctx.content);
  const { index } = deck.tools.nextWord(deck, historyOf(game), ctx.random, wish?.level);
  setQuestion(game, index, ctx, wish);
}

/** Like `drawQuestion`, for a game that knows which word comes next. */
export function setQuestion(
  game: Game,
  word: number,
  { content, random }: Ctx,
  wish?: QuestionWish,
): void {
  game.question = content.tools.questionAbout(content.entries[word]!, random, {
    ...wishOf(game.settings, seatsOf(game.players), content),
    ...wish,
  });
  game.answers = [];
  delete game.askedIn;
  holdLanguages(game, content);
}

/** The time for the open question, where picking a choice would get `ms`. */
export const answerMs = ({ question }: Game, ms: number): number =>
  isTyped(question!) ? TYPING_TIME_FACTOR * ms : ms;

export function ask(
  game: Game,
  ctx: Ctx,
  ms = game.settings.seconds * 1000,
  wish?: QuestionWish,
): void {
  drawQuestion(game, ctx, wish);
  enter(game, 'question', answerMs(game, ms), ctx);
}

/** The full time at first, and with every round a step nearer to three tenths of it. */
export const shrunkMs = (game: Game, rounds: number, rate: number): number =>
  Math.round(game.settings.seconds * 1000 * (0.3 + 0.7 * rate ** rounds));
