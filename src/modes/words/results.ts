import { ranked, type Result, type SeatId } from '../../engine';
import { isTyped, remembered, type Deck } from '../../words/entry';
import type { StudyWord } from '../../words/word';
import { headOf } from './anonymity';
import { markIn, playedIn } from './log';
import type { RunFacts, WordRecord } from './record';
import type { AnyShow } from './show';
import { MARKS, needsReview, type Game, type Player, type Row } from './state';
import type { Results } from './view';

const lasted = ({ out }: Player): number => out ?? Number.MAX_SAFE_INTEGER;

export const rankPlayers = remembered((game: Game): Results['ranking'] =>
  ranked(
    game.players,
    (a, b) =>
      lasted(b) - lasted(a) || b.score - a.score || b.right - a.right || a.timeMs - b.timeMs,
  ).map(({ seat, place, score, right, timeMs }) => ({ seat, place, score, right, timeMs })),
);

/** The part of the ranking that everyone may see. */
export const namedRanking = (game: Game): Results['ranking'] =>
  game.settings.anonymous ? headOf(rankPlayers(game)) : rankPlayers(game);

function studyWord({ word, choices }: Row, deck: Deck): StudyWord {
  const wrong = choices.filter((choice) => choice !== word);
  return {
    ...deck.entries[word]!.word,
    decoys: wrong.map((choice) => deck.entries[choice]!.answer),
  };
}

function records(game: Game, deck: Deck, run: RunFacts | null): Record<SeatId, WordRecord> {
  const answersOf = (seat: SeatId): WordRecord['answers'] =>
    playedIn(game).flatMap((played) => {
      const mark = markIn(played, seat);
      const right = mark === MARKS.right;
      return needsReview(mark) || (run && right)
        ? [{ word: studyWord(played.row, deck), right, typed: isTyped(played.row) }]
        : [];
    });
  return Object.fromEntries(
    game.players.map(({ seat }) => [seat, { run, answers: answersOf(seat) }]),
  );
}

/** A solo run has one from its first answer on, so that closing the app loses nothing. */
export function result(show: AnyShow, game: Game, deck: Deck): Result | null {
  if (game.phase !== 'results' && !(show.run && game.log.length > 0)) return null;
  return {
    ranking: namedRanking(game).map(({ seat, place, score }) => ({ seat, place, score })),
    records: records(game, deck, show.run?.(game) ?? null),
  };
}
