// Takes any word game from its countdown through questions and reveals to its results.
import { clone, refuse, Refusal, seatsOf, type Seat, type SeatId } from '../../../../engine';
import { deckProblem, type Ctx } from '../model/content';
import { isPass, isRightAtOnce } from '../model/marks';
import { learnedSideOf, type CommonSettings } from '../model/settings';
import type { Action, ActionEvent, Game, Player, Reason, WordEvent } from '../model/state';
import { noteAbsent } from '../steps/absence';
import { tally } from '../steps/answers';
import { allowExtraTime, allowLatecomer, deadlineOf, runsOwnClocks } from '../steps/extra-time';
import { languagesAt } from '../steps/languages';
import { markOf } from '../steps/marking';
import { isAround, stillIn } from '../steps/players';
import { enter, PATIENCE_MS } from '../steps/questions';
import type { AnyRules } from './contract';
import { overruleLate } from './late-rulings';
import { excuse, logWord, overrule, scoreWord } from './scoring';

const COUNTDOWN_MS = 3000;
const RESULTS_MS = 60_000;

const newPlayer = (seat: SeatId): Player => ({
  seat,
  score: 0,
  right: 0,
  timeMs: 0,
  out: null,
  awayFor: 0,
});

export function setup(
  rules: AnyRules,
  chosen: CommonSettings,
  seats: Seat[],
  ctx: Ctx,
): Game | Refusal<Reason> {
  const problem = deckProblem(ctx.content, chosen);
  if (problem) return refuse(problem);
  const languages = languagesAt(
    seats.map(({ id }) => id),
    ctx.content,
  );
  // Decided once, so that nobody who comes or goes turns the game round.
  const settings = chosen.learned
    ? { ...chosen, learned: learnedSideOf(chosen, languages) }
    : chosen;
  const game: Game = {
    settings,
    phase: 'countdown',
    step: 0,
    startedAt: ctx.now,
    endsAt: ctx.now + COUNTDOWN_MS,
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
    own: rules.start(settings, seats, ctx),
  };
  rules.flow?.begin?.(game, ctx);
  return game;
}

/** A copy to change. Rows and tables are only ever replaced, so a long game is not copied whole. */
const draftOf = ({ log, tables, order, ...rest }: Game): Game => ({
  ...clone(rest),
  log: [...log],
  tables: [...tables],
  order,
});

function revealMs(rules: AnyRules, game: Game): number {
  const { ownerPaced, revealSeconds } = game.settings;
  return rules.flow?.revealMs?.(game) ?? (ownerPaced ? PATIENCE_MS : revealSeconds * 1000);
}

function reveal(rules: AnyRules, game: Game, ctx: Ctx): void {
  const unsettled = scoreWord(rules, game, ctx);
  enter(game, 'reveal', revealMs(rules, game), ctx);
  if (game.answers.length > 0) game.unsettled = unsettled;
}

const isAsking = ({ question, phase }: Game): boolean => question !== null && phase !== 'reveal';
const isAtTables = ({ phase }: Game): boolean => phase === 'teams' || phase === 'tables';

function showResults(rules: AnyRules, game: Game, ctx: Ctx): void {
  // When the game is cut short, answers to the open word count, and the others were not asked.
  if (isAsking(game) && game.answers.length > 0) {
    const seats = seatsOf(game.answers);
    // The quiz has scored each of its answers as it came.
    if (game.phase === 'question') tally(game, seats, rules.isLesson ? isRightAtOnce : isPass);
    logWord(game, new Map(seats.map((seat) => [seat, markOf(game, seat)])));
  }
  rules.flow?.close?.(game, ctx);
  game.question = null;
  game.answers = [];
  enter(game, 'results', RESULTS_MS, ctx);
}

function goOn(rules: AnyRules, game: Game, ctx: Ctx): void {
  for (const player of stillIn(game)) if (isAround(player.seat, ctx)) player.awayFor = 0;
  const leavers = stillIn(game).filter(({ seat }) => ctx.presence(seat) === 'left');
  // A match saved by an older version may have no word that today's would ask.
  const cannotGoOn = leavers.length === stillIn(game).length || ctx.content.askable.length === 0;
  // Someone who leaves after winning keeps the win.
  if (!rules.isDecided(game) && !rules.isLesson) {
    for (const player of leavers) player.out = game.log.length;
  }
  if (cannotGoOn || rules.isDecided(game)) return showResults(rules, game, ctx);
  rules.ask(game, ctx);
  game.absent = [];
  if (isAsking(game)) noteAbsent(game, ctx);
}

function play(
  rules: AnyRules,
  game: Game,
  event: WordEvent,
  ctx: Ctx,
): Refusal<Reason> | undefined {
  if (event.type === 'action' && runsOwnClocks(game) && ctx.now >= deadlineOf(game, event.seat))
    return refuse('late');
  if (isAsking(game)) noteAbsent(game, ctx);
  const outcome = rules.play(game, event, ctx);
  if (outcome instanceof Refusal) return outcome;
  if (outcome === 'closed') (isAtTables(game) ? showResults : reveal)(rules, game, ctx);
}

/** The owner's actions: call the next word, hold a reveal, overrule an answer, end a solo run or its results. */
function handleOwner(
  rules: AnyRules,
  game: Game,
  event: ActionEvent,
  ctx: Ctx,
): Refusal<Reason> | undefined {
  const { action } = event;
  const { type } = action;
  if (type === 'rule' && !action.text.trim()) return refuse('malformed');
  if (type === 'rule' && action.word) return overruleLate(rules, game, action, ctx);
  if ((type === 'next' || type === 'rule') && isAtTables(game))
    return play(rules, game, event, ctx);
  if (type === 'next' && game.phase === 'reveal') goOn(rules, game, ctx);
  else if (type === 'finish' && game.phase === 'results') game.over = true;
  else if (type === 'finish') showResults(rules, game, ctx);
  else if (type === 'hold' && game.phase === 'reveal') {
    game.isHeld = true;
    game.endsAt = ctx.now + PATIENCE_MS;
  } else if (type === 'rule') {
    const refusal = overrule(rules, game, action, ctx);
    if (refusal) return refusal;
    game.endsAt = ctx.now + (game.isHeld ? PATIENCE_MS : revealMs(rules, game));
  } else return refuse('late');
}

export const OWNER_ACTIONS: Action['type'][] = ['next', 'finish', 'hold', 'rule'];

function handle(
  rules: AnyRules,
  game: Game,
  event: WordEvent,
  ctx: Ctx,
): Refusal<Reason> | undefined {
  if (event.type === 'action' && OWNER_ACTIONS.includes(event.action.type)) {
    return handleOwner(rules, game, event, ctx);
  }
  // Nobody has touched a flashcard for minutes.
  if (game.phase === 'flashcard' && event.type === 'wake') showResults(rules, game, ctx);
  else if (isAsking(game) || isAtTables(game)) return play(rules, game, event, ctx);
  else if (event.type === 'action') return refuse('late');
  else if (event.type === 'away' && game.phase === 'reveal') excuse(rules, game, event.seat, ctx);
  else if (event.type === 'wake' && game.phase === 'results') game.over = true;
  else if (event.type === 'wake') goOn(rules, game, ctx);
}

/** Compares all that a player's coming or going can change in a game without tables. */
const isAsBefore = (game: Game, before: Game): boolean =>
  game.step === before.step &&
  game.absent.length === before.absent.length &&
  game.log.at(-1) === before.log.at(-1);

export function reduce(
  rules: AnyRules,
  state: Game,
  event: WordEvent,
  ctx: Ctx,
): Game | Refusal<Reason> {
  const game = draftOf(state);
  const refusal = handle(rules, game, event, ctx);
  if (refusal) return refusal;
  if (game.step !== state.step && isAsking(game)) allowExtraTime(game, rules.ownClocks, ctx);
  const isPresence = event.type !== 'action' && event.type !== 'wake';
  return isPresence && !isAtTables(game) && isAsBefore(game, state) ? state : game;
}

export function finish(rules: AnyRules, state: Game, ctx: Ctx): Game {
  if (state.phase === 'results') return state;
  const game = draftOf(state);
  showResults(rules, game, ctx);
  return game;
}

export function seatLatecomer(rules: AnyRules, state: Game, seat: SeatId, ctx: Ctx): Game | null {
  if (state.phase === 'results') return null;
  const game = draftOf(state);
  game.players.push(newPlayer(seat));
  allowLatecomer(game, seat, ctx);
  rules.flow!.seatLatecomer!(game, seat, ctx);
  return game;
}
