import { ranked, type Result, type SeatId } from '../../engine';
import type { Deck } from '../../words/entry';
import { isTyped } from '../../words/questions';
import type { StudyWord } from '../../words/word';
import type { RunFacts, WordRecord } from './record';
import type { AnyShow } from './show';
import { isMiss, MARKS, type Game, type Player } from './state';

const lasted = ({ out }: Player): number => out ?? Number.MAX_SAFE_INTEGER;

export const rankPlayers = (game: Game): (Player & { place: number })[] =>
  ranked(
    game.players,
    (a, b) =>
      lasted(b) - lasted(a) || b.score - a.score || b.right - a.right || a.timeMs - b.timeMs,
  );

function studyWord({ word, choices }: Game['log'][number], deck: Deck): StudyWord {
  const wrong = choices.filter((choice) => choice !== word);
  return {
    ...deck.entries[word]!.word,
    decoys: wrong.map((choice) => deck.entries[choice]!.answer),
  };
}

function records(game: Game, deck: Deck, run: RunFacts | null): Record<SeatId, WordRecord> {
  const words = game.log.map((played) => studyWord(played, deck));
  const answersOf = (column: number): WordRecord['answers'] =>
    game.log.flatMap(({ marks, choices }, row) =>
      isMiss(marks[column]) || (run && marks[column] === MARKS.right)
        ? [{ word: words[row]!, right: marks[column] === MARKS.right, typed: isTyped({ choices }) }]
        : [],
    );
  return Object.fromEntries(
    game.players.map(({ seat }, column) => [seat, { run, answers: answersOf(column) }]),
  );
}

/** A solo run has one from its first answer on, so that closing the app loses nothing. */
export function result(show: AnyShow, game: Game, deck: Deck): Result | null {
  if (game.phase !== 'results' && !(show.run && game.log.length > 0)) return null;
  return {
    ranking: rankPlayers(game).map(({ seat, place, score }) => ({ seat, place, score })),
    records: records(game, deck, show.run?.(game) ?? null),
  };
}
