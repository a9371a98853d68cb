import type { SeatId } from '../../engine';
import type { Deck } from '../../words/entry';
import { isTyped } from '../../words/questions';
import { judgeTyped, specialLetters } from '../../words/typing';
import { wordKey } from '../../words/word';
import { rankPlayers } from './results';
import type { AnyShow } from './show';
import { solutionOf } from './solution';
import { isMiss, type Game } from './state';
import { countMisses, rightChoice } from './table';
import type { Results, ShownQuestion, View } from './view';

/** A spectator has missed nothing, and sees this many of the room's most missed words. */
const HARDEST_WORDS = 8;

function question(show: AnyShow, game: Game, seat: SeatId | null, deck: Deck): ShownQuestion {
  const { word, choices } = game.question!;
  const {
    prompt,
    hint,
    family,
    word: { from, to, level, part },
  } = deck.entries[word]!;
  const readable = (choice: number): boolean =>
    game.phase === 'reveal' || (show.mayRead?.(game, choice, seat) ?? true);
  return {
    prompt,
    from,
    to,
    level,
    part,
    hint,
    letters: isTyped({ choices }) ? specialLetters(family) : '',
    choices: choices.map((entry, choice) =>
      readable(choice) ? deck.entries[entry]!.answer : null,
    ),
  };
}

function reveal(game: Game, mine: View['mine'], deck: Deck): View['reveal'] {
  const { word, choices } = game.question!;
  return {
    right: isTyped({ choices }) ? null : rightChoice(game),
    judgement: typeof mine === 'string' ? judgeTyped(deck.entries[word]!, mine) : null,
    picks: choices.map((_, choice) =>
      game.answers.filter((answer) => answer.given === choice).map(({ seat }) => seat),
    ),
    marks: game.log.at(-1)!.marks,
  };
}

function missedWords({ log, players }: Game, seat: SeatId | null): number[] {
  const column = players.findIndex((player) => player.seat === seat);
  const rows =
    seat === null
      ? log
          .filter(({ marks }) => countMisses(marks) > 0)
          .sort((a, b) => countMisses(b.marks) - countMisses(a.marks))
          .slice(0, HARDEST_WORDS)
      : log.filter(({ marks }) => isMiss(marks[column]));
  return [...new Set(rows.map(({ word }) => word))];
}

function results(game: Game, seat: SeatId | null, deck: Deck): Results {
  const textOf = (word: number) => {
    const { prompt, answer } = deck.entries[word]!.word;
    return { prompt, answer };
  };
  // An owner without a seat shares the spectators' view.
  const reader = game.players.find((player) => player.seat === game.reportFor)?.seat ?? null;
  return {
    ranking: rankPlayers(game).map(({ seat, place, right, timeMs }) => ({
      seat,
      place,
      right,
      timeMs,
    })),
    missed: missedWords(game, seat).map((word) => {
      const entry = deck.entries[word]!;
      const { from, to } = entry.word;
      return {
        key: wordKey(entry.word),
        prompt: entry.prompt,
        from,
        to,
        solution: solutionOf(entry),
      };
    }),
    report:
      game.reportFor !== null && seat === reader
        ? game.log.map(({ word, marks }) => ({ ...textOf(word), marks }))
        : null,
  };
}

export function view(show: AnyShow, game: Game, seat: SeatId | null, deck: Deck): View {
  const { phase, step, startedAt, endsAt, answers } = game;
  const mine = answers.find((answer) => answer.seat === seat)?.given ?? null;
  const isTold = phase === 'reveal' || phase === 'flashcard';
  return {
    phase,
    step,
    number: game.log.length + Number(phase !== 'reveal' && phase !== 'results'),
    startedAt,
    endsAt,
    ownerPaced: game.settings.ownerPaced,
    players: game.players.map(({ seat, score, out }) => ({ seat, score, out: out !== null })),
    question: game.question && question(show, game, seat, deck),
    answered: answers.map((answer) => answer.seat),
    mine,
    solution: isTold ? solutionOf(deck.entries[game.question!.word]!) : null,
    reveal: phase === 'reveal' ? reveal(game, mine, deck) : null,
    results: phase === 'results' ? results(game, seat, deck) : null,
    show: show.view(game, seat),
  };
}
