import { clone, refuse, Refusal, seatsOf, type Seat, type SeatId } from '../../../../engine';
import { excuse, noteAbsent } from '../steps/absence';
import { deckProblem } from '../model/content';
import { markOf } from '../steps/marking';
import type { CommonSettings } from '../model/settings';
import { overruleLate } from './late-rulings';
import { logWord, overrule, settleWord } from './scoring';
import type { AnyShow } from './contract';
import type { Action, Game, Player, Reason } from '../model/state';
import {
  enter,
  isAround,
  standing,
  tally,
  type ActionEvent,
  type Ctx,
  type Event,
} from '../steps/questions';

const COUNTDOWN_MS = 3000;
const RESULTS_MS = 60_000;
/** How long the game waits for someone who sets its pace. */
export const PATIENCE_MS = 300_000;

const newPlayer = (seat: SeatId): Player => ({
  seat,
  score: 0,
  right: 0,
  timeMs: 0,
  out: null,
  awayFor: 0,
});

export function setup(
  show: AnyShow,
  settings: CommonSettings,
  seats: Seat[],
  ctx: Ctx,
): Game | Refusal<Reason> {
  const problem = deckProblem(ctx.content, settings);
  if (problem) return refuse(problem);
  const game: Game = {
    settings,
    phase: 'countdown',
    step: 0,
    startedAt: ctx.now,
    endsAt: ctx.now + (show.isUntimed?.(settings) ? 1 : COUNTDOWN_MS),
    over: false,
    players: seats.map(({ id }) => newPlayer(id)),
    question: null,
    answers: [],
    absent: [],
    log: [],
    tables: [],
    order: [],
    bots: seats.filter(({ bot }) => bot).map(({ id }) => id),
    rulings: [],
    unsettled: null,
    isHeld: false,
    own: show.start(settings, seats, ctx),
  };
  show.begin?.(game, ctx);
  return game;
}

/** A copy to change. Rows and tables are only ever replaced, so a long game is not copied whole. */
const draftOf = ({ log, tables, order, ...rest }: Game): Game => ({
  ...clone(rest),
  log: [...log],
  tables: [...tables],
  order,
});

function revealMs(show: AnyShow, game: Game): number {
  const { ownerPaced, revealSeconds } = game.settings;
  return show.revealMs?.(game) ?? (ownerPaced ? PATIENCE_MS : revealSeconds * 1000);
}

function reveal(show: AnyShow, game: Game, ctx: Ctx): void {
  const unsettled = settleWord(show, game, ctx);
  enter(game, 'reveal', revealMs(show, game), ctx);
  if (game.answers.length > 0) game.unsettled = unsettled;
}

const isAsking = ({ question, phase }: Game): boolean => question !== null && phase !== 'reveal';
const isApart = ({ phase }: Game): boolean => phase === 'teams' || phase === 'tables';

function showResults(show: AnyShow, game: Game, ctx: Ctx): void {
  // When the game is cut short, answers to the open word count, and the others were not asked.
  if (isAsking(game) && game.answers.length > 0) {
    const seats = seatsOf(game.answers);
    // The quiz has scored each of its answers as it came.
    if (game.phase === 'question') tally(game, seats, show.scores);
    logWord(game, new Map(seats.map((seat) => [seat, markOf(game, seat)])));
  }
  show.close?.(game, ctx);
  game.question = null;
  game.answers = [];
  enter(game, 'results', RESULTS_MS, ctx);
}

function goOn(show: AnyShow, game: Game, ctx: Ctx): void {
  for (const player of standing(game)) if (isAround(player.seat, ctx)) player.awayFor = 0;
  const leavers = standing(game).filter(({ seat }) => ctx.presence(seat) === 'left');
  // A match saved by an older version may have no word that today's would ask.
  const cannotGoOn = leavers.length === standing(game).length || ctx.content.askable.length === 0;
  // Someone who leaves after winning keeps the win.
  if (!show.isDecided(game) && !show.keepsLeavers) {
    for (const player of leavers) player.out = game.log.length;
  }
  if (cannotGoOn || show.isDecided(game)) return showResults(show, game, ctx);
  show.ask(game, ctx);
  game.absent = [];
  if (isAsking(game)) noteAbsent(game, ctx);
}

function play(show: AnyShow, game: Game, event: Event, ctx: Ctx): Refusal<Reason> | undefined {
  if (isAsking(game)) noteAbsent(game, ctx);
  const outcome = show.play(game, event, ctx);
  if (outcome instanceof Refusal) return outcome;
  if (outcome === 'closed') (isApart(game) ? showResults : reveal)(show, game, ctx);
}

/** The owner's actions: call the next word, hold a reveal, overrule an answer, end the match or its results. */
function direct(
  show: AnyShow,
  game: Game,
  event: ActionEvent,
  ctx: Ctx,
): Refusal<Reason> | undefined {
  const { action } = event;
  const { type } = action;
  if (type === 'rule' && !action.text.trim()) return refuse('malformed');
  if (type === 'rule' && action.word) return overruleLate(show, game, action, ctx);
  if ((type === 'next' || type === 'rule') && isApart(game)) return play(show, game, event, ctx);
  if (type === 'next' && game.phase === 'reveal') goOn(show, game, ctx);
  else if (type === 'finish' && game.phase === 'results') game.over = true;
  else if (type === 'finish') showResults(show, game, ctx);
  else if (type === 'hold' && game.phase === 'reveal') {
    game.isHeld = true;
    game.endsAt = ctx.now + PATIENCE_MS;
  } else if (type === 'rule') {
    const refusal = overrule(show, game, action, ctx);
    if (refusal) return refusal;
    game.endsAt = ctx.now + (game.isHeld ? PATIENCE_MS : revealMs(show, game));
  } else return refuse('late');
}

export const DIRECTING_ACTIONS: Action['type'][] = ['next', 'finish', 'hold', 'rule'];

function handle(show: AnyShow, game: Game, event: Event, ctx: Ctx): Refusal<Reason> | undefined {
  if (event.type === 'action' && DIRECTING_ACTIONS.includes(event.action.type)) {
    return direct(show, game, event, ctx);
  }
  // Nobody has touched a flashcard for minutes.
  if (game.phase === 'flashcard' && event.type === 'wake') showResults(show, game, ctx);
  else if (isAsking(game) || isApart(game)) return play(show, game, event, ctx);
  else if (event.type === 'action') return refuse('late');
  else if (event.type === 'away' && game.phase === 'reveal') excuse(show, game, event.seat, ctx);
  else if (event.type === 'wake' && game.phase === 'results') game.over = true;
  else if (event.type === 'wake') goOn(show, game, ctx);
}

/** All that a change of presence can change at a single table. */
const isAsBefore = (game: Game, before: Game): boolean =>
  game.step === before.step &&
  game.absent.length === before.absent.length &&
  game.log.at(-1) === before.log.at(-1);

export function reduce(show: AnyShow, state: Game, event: Event, ctx: Ctx): Game | Refusal<Reason> {
  const game = draftOf(state);
  const refusal = handle(show, game, event, ctx);
  if (refusal) return refusal;
  const isPresence = event.type !== 'action' && event.type !== 'wake';
  return isPresence && !isApart(game) && isAsBefore(game, state) ? state : game;
}

export function finish(show: AnyShow, state: Game, ctx: Ctx): Game {
  if (state.phase === 'results') return state;
  const game = draftOf(state);
  showResults(show, game, ctx);
  return game;
}

export function seatLatecomer(show: AnyShow, state: Game, seat: SeatId, ctx: Ctx): Game | null {
  if (state.phase === 'results') return null;
  const game = draftOf(state);
  game.players.push(newPlayer(seat));
  show.welcome!(game, seat, ctx);
  return game;
}
