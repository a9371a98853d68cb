// What players can do while the artist draws.
import { refuse, type Phrase, type Refusal, type SeatId } from '../../engine';
import { lengthOf } from '../../text/characters';
import { tidy } from '../../text/tidy';
import { wordingIn, type Phrasebook } from '../../pixels/phrasebook';
import type { HideAction } from '../../kit/hiding';
import type { Move } from '../../kit/phases';
import { namesFor } from '../../kit/writing/naming';
import { HINT_TIMES } from './hints';
import { isGuessable, isPartOf, judge, type Verdict } from './matching';
import { guessPoints } from './scoring';
import { MAX_GUESS_LENGTH, type InPhase, type Reason, type Action } from './state';
import { withPlayer, type Ctx } from './turns';
import { LIBRARY, namesOf, type Word } from './words';

type Guessing = InPhase<'guessing'>;

const FLOOD = { guesses: 5, withinMs: 4000 };
const MISSES_KEPT = 30;

export const hasSolved = (state: Guessing, seat: SeatId | null): boolean =>
  state.solved.some((solve) => solve.seat === seat);

export function paint(
  state: Guessing,
  { seat, action: { cells } }: Move<Action & { type: 'paint' }>,
): Guessing | Refusal<Reason> {
  if (seat !== state.artist) return refuse('not-artist');
  if (cells.some(([cell]) => cell >= state.canvas.length)) return refuse('malformed');
  const canvas = [...state.canvas];
  for (const [cell, colour] of cells) canvas[cell] = colour;
  return { ...state, canvas, startBy: null };
}

/** A bot's guess is shown only if it is wrong in every language, and not even a part of the word. */
export function judgeBot(said: Phrase, word: Word, book: Phrasebook): Verdict {
  const names = namesOf(word, book);
  const wordings = 'id' in said ? namesFor(said.id, book).names : [said.text];
  const verdicts = wordings.map((text) => judge(text, names, book));
  // It means one thing, even if some language has one name for two.
  const isOther = 'id' in said && 'id' in word.name && said.id !== word.name.id;
  if (verdicts.includes('right')) return isOther ? 'close' : 'right';
  const isPart = wordings.some((text) => isPartOf(text, names));
  return verdicts.includes('close') || isPart ? 'close' : 'wrong';
}

export function guess(
  state: Guessing,
  { seat, action: { text }, reactionMs }: Move<Action & { type: 'guess' }>,
  { now, content: { phrasebook } }: Ctx,
): Guessing | Refusal<Reason> {
  if (seat === state.artist) return refuse('artist-guessing');
  if (hasSolved(state, seat)) return refuse('already-solved');
  if (lengthOf(text) > MAX_GUESS_LENGTH) return refuse('guess-too-long');
  if (!isGuessable(text)) return refuse('guess-empty');
  const { guessedAt } = state.players.find((player) => player.seat === seat)!;
  const recent = guessedAt.filter((time) => now - time < FLOOD.withinMs);
  if (recent.length >= FLOOD.guesses) return refuse('guess-flood');

  const isBot = state.bots.includes(seat);
  const typed = tidy(text);
  // A bot names a built-in word in English, and each device shows that in its own language.
  const named = isBot && LIBRARY.find(({ name }) => wordingIn(phrasebook, name, 'en') === typed);
  const said = named ? named.name : { text: typed };
  const verdict = isBot
    ? judgeBot(said, state.word, phrasebook)
    : judge(typed, namesOf(state.word, phrasebook), phrasebook);
  const tookMs = Math.floor(reactionMs);
  const points = verdict === 'right' ? guessPoints(tookMs, state.solved.length) : 0;
  const players = withPlayer(state.players, seat, ({ score }) => ({
    score: score + points,
    guessedAt: [...recent, now],
    close: verdict === 'close' ? typed : null,
  }));
  if (verdict === 'close') return { ...state, players };
  if (verdict === 'right') {
    return { ...state, players, solved: [...state.solved, { seat, tookMs, points }] };
  }
  const id = state.missCount;
  const misses = state.misses.toSpliced(id % MISSES_KEPT, 1, { id, seat, text: said });
  return { ...state, players, misses, missCount: id + 1 };
}

/** Its text is gone for good. */
export function hideGuess(state: Guessing, { id, hidden }: HideAction): Guessing | null {
  const index = state.misses.findIndex((miss) => miss.id === id);
  if (index < 0 || !hidden) return null;
  return { ...state, misses: state.misses.with(index, { ...state.misses[index]!, text: null }) };
}

export function nextHintAt({ settings, hints, startsAt, endsAt }: Guessing): number {
  const share = settings.hints ? HINT_TIMES[hints] : undefined;
  return share === undefined ? Infinity : startsAt + Math.round((endsAt - startsAt) * share);
}

export const giveHint = (state: Guessing): Guessing => ({ ...state, hints: state.hints + 1 });
