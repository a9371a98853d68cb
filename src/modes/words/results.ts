import * as v from 'valibot';
import { ranked, type Result, type SeatId } from '../../engine';
import type { Deck } from '../../words/deck';
import { StudyWordSchema, type StudyWord } from '../../words/word';
import { isMiss, MARKS, type Game, type Player } from './state';

/** What a seat's device keeps: every answer of a solo run, and the misses of a party game. */
export const RecordSchema = v.object({
  solo: v.boolean(),
  answers: v.array(v.object({ word: StudyWordSchema, right: v.boolean() })),
});
export type WordRecord = v.InferOutput<typeof RecordSchema>;

const lasted = ({ out }: Player): number => out ?? Number.MAX_SAFE_INTEGER;

export const rankPlayers = (game: Game): (Player & { place: number })[] =>
  ranked(
    game.players,
    (a, b) =>
      lasted(b) - lasted(a) || b.score - a.score || b.right - a.right || a.timeMs - b.timeMs,
  );

function studyWord({ word, choices }: Game['log'][number], deck: Deck): StudyWord {
  const wrong = choices.filter((choice) => choice !== word).slice(0, 3);
  return {
    ...deck.entries[word]!.word,
    decoys: wrong.map((choice) => deck.entries[choice]!.word.answer),
  };
}

function records(game: Game, deck: Deck, solo: boolean): Record<SeatId, WordRecord> {
  const words = game.log.map((played) => studyWord(played, deck));
  const answersOf = (column: number): WordRecord['answers'] =>
    game.log.flatMap(({ marks }, row) =>
      isMiss(marks[column]) || (solo && marks[column] === MARKS.right)
        ? [{ word: words[row]!, right: marks[column] === MARKS.right }]
        : [],
    );
  return Object.fromEntries(
    game.players.map(({ seat }, column) => [seat, { solo, answers: answersOf(column) }]),
  );
}

/** A solo run has one from its first answer on, so that closing the app loses nothing. */
export function result(game: Game, deck: Deck, solo: boolean): Result | null {
  if (game.phase !== 'results' && !(solo && game.log.length > 0)) return null;
  return {
    ranking: rankPlayers(game).map(({ seat, place, score }) => ({ seat, place, score })),
    records: records(game, deck, solo),
  };
}
