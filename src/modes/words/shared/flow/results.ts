import { ranked, winnersOf, type Result, type SeatId } from '../../../../engine';
import { isTyped, remembered, type Deck } from '../../../../words/decks/entry';
import type { StudyWord } from '../../../../words/word';
import { headOf } from './anonymity';
import { markIn, playedIn } from '../model/log';
import type { WordRecord } from '../model/record';
import type { AnyShow } from './contract';
import { isPass, isSecondTry, needsReview, type Game, type Player, type Row } from '../model/state';
import type { Results } from '../model/view';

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

/** A solo run has them from its first answer on, so that closing the app loses nothing. */
const hasResults = (show: AnyShow, game: Game): boolean =>
  game.phase === 'results' || (!!show.run && game.log.length > 0);

export function record(show: AnyShow, game: Game, seat: SeatId, deck: Deck): WordRecord | null {
  if (!hasResults(show, game)) return null;
  const run = show.run?.(game) ?? null;
  const answers = playedIn(game).flatMap((played) => {
    const mark = markIn(played, seat);
    if (!needsReview(mark) && !(run && isPass(mark))) return [];
    // After a party game, a word that took two tries is due like any miss.
    const right = !!run && isPass(mark);
    const { row } = played;
    return [
      { word: studyWord(row, deck), right, typed: isTyped(row), isSecondTry: isSecondTry(mark) },
    ];
  });
  return { run, answers };
}

/** From the whole ranking, since its named head may be all in first place. Being wrong faster wins nothing. */
function winnersIn(game: Game): readonly SeatId[] {
  const [one] = game.players;
  const isLevel = game.players.every(
    (player) => player.right === 0 && player.score === one!.score && player.out === one!.out,
  );
  return isLevel ? [] : winnersOf({ ranking: rankPlayers(game) });
}

export function result(show: AnyShow, game: Game): Result | null {
  if (!hasResults(show, game)) return null;
  return {
    ranking: namedRanking(game).map(({ seat, place, score }) => ({ seat, place, score })),
    winners: show.winners?.(game) ?? winnersIn(game),
  };
}
