import { clone, refuse, Refusal, type Seat } from '../../engine';
import { deckProblem } from './content';
import type { CommonSettings } from './settings';
import type { AnyShow } from './show';
import { MARKS, type Game, type Reason } from './state';
import { enter, standing, type ActionEvent, type Ctx, type Event } from './table';

const COUNTDOWN_MS = 3000;
const RESULTS_MS = 60_000;
/** How long the game waits for someone who sets its pace, or is saving the results. */
export const PATIENCE_MS = 300_000;

export function setup(
  show: AnyShow,
  settings: CommonSettings,
  seats: Seat[],
  ctx: Ctx,
): Game | Refusal<Reason> {
  const problem = deckProblem(ctx.content, settings);
  if (problem) return refuse(problem);
  return {
    settings,
    phase: 'countdown',
    step: 0,
    startedAt: ctx.now,
    endsAt: ctx.now + (show.isUntimed?.(settings) ? 1 : COUNTDOWN_MS),
    over: false,
    players: seats.map(({ id }) => ({ seat: id, score: 0, right: 0, timeMs: 0, out: null })),
    question: null,
    answers: [],
    log: [],
    reportFor: null,
    own: show.start(settings, seats, ctx),
  };
}

function reveal(show: AnyShow, game: Game, ctx: Ctx): void {
  const marks = show.settle(game);
  game.log.push({
    ...game.question!,
    marks: game.players.map(({ seat }) => marks.get(seat) ?? MARKS.notAsked).join(''),
  });
  const { ownerPaced, revealSeconds } = game.settings;
  const usualMs = ownerPaced ? PATIENCE_MS : revealSeconds * 1000;
  enter(game, 'reveal', show.revealMs?.(game) ?? usualMs, ctx);
}

function showResults(game: Game, ctx: Ctx): void {
  game.question = null;
  game.answers = [];
  enter(game, 'results', RESULTS_MS, ctx);
}

function goOn(show: AnyShow, game: Game, ctx: Ctx): void {
  // Someone who leaves after winning keeps the win.
  if (!show.isDecided(game)) {
    for (const player of standing(game)) {
      if (ctx.presence(player.seat) === 'left') player.out = game.log.length;
    }
  }
  // A match saved by an older version may have no word that today's would ask.
  const cannotGoOn = standing(game).length === 0 || ctx.content.askable.length === 0;
  if (cannotGoOn || show.isDecided(game)) showResults(game, ctx);
  else show.ask(game, ctx);
}

/** The owner's actions: call the next word, end the match or its results, see all answers. */
function direct(
  show: AnyShow,
  game: Game,
  event: ActionEvent,
  ctx: Ctx,
): Refusal<Reason> | undefined {
  const { type } = event.action;
  if (type === 'next' && game.phase === 'reveal') goOn(show, game, ctx);
  else if (type === 'finish' && game.phase === 'results') game.over = true;
  else if (type === 'finish') showResults(game, ctx);
  else if (type === 'report' && game.phase === 'results') {
    game.reportFor = event.seat;
    game.endsAt = ctx.now + PATIENCE_MS;
  } else return refuse('late');
}

export const DIRECTING_ACTIONS = ['next', 'finish', 'report'];

const isOpen = ({ question, phase }: Game): boolean => question !== null && phase !== 'reveal';

function handle(show: AnyShow, game: Game, event: Event, ctx: Ctx): Refusal<Reason> | undefined {
  if (event.type === 'action' && DIRECTING_ACTIONS.includes(event.action.type)) {
    return direct(show, game, event, ctx);
  }
  // Nobody has touched a flashcard for minutes.
  if (game.phase === 'flashcard' && event.type === 'wake') showResults(game, ctx);
  else if (isOpen(game)) {
    const outcome = show.play(game, event, ctx);
    if (outcome instanceof Refusal) return outcome;
    if (outcome === 'closed') reveal(show, game, ctx);
  } else if (event.type === 'action') return refuse('late');
  else if (event.type === 'wake' && game.phase === 'results') game.over = true;
  else if (event.type === 'wake') goOn(show, game, ctx);
}

export function reduce(show: AnyShow, state: Game, event: Event, ctx: Ctx): Game | Refusal<Reason> {
  const game = clone(state);
  const refusal = handle(show, game, event, ctx);
  if (refusal) return refusal;
  // A change of presence matters only where it ends a phase.
  const isPresence = event.type !== 'action' && event.type !== 'wake';
  return isPresence && game.step === state.step ? state : game;
}
