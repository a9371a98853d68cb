import { ranked, remembered, winnersOf, type Result, type SeatId } from '../../../../engine';
import { wayOf, type Deck } from '../../../../words/decks/entry';
import type { StudyWord } from '../../../../words/word';
import type { Content } from '../model/content';
import { markIn, playedBy } from '../model/log';
import { isPass, isSecondTry, needsReview } from '../model/marks';
import type { WordRecord } from '../model/record';
import type { Game, Player, Row } from '../model/state';
import type { Results } from '../model/view';
import { deckOf } from '../steps/languages';
import { seatsStillIn } from '../steps/players';
import { headOf } from './anonymity';
import type { AnyRules } from './contract';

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

function studyWord({ word, choices, kind }: Row, deck: Deck): StudyWord {
  // A sentence's wrong orders are no wrong translations.
  const wrong = kind === 'order' ? [] : choices.filter((choice) => choice !== word);
  return {
    ...deck.entries[word]!.word,
    // In their row's order, on which "A and C" relies.
    decoys: wrong.sort((a, b) => a - b).map((choice) => deck.entries[choice]!.answer),
  };
}

/** A solo run has them from its first answer on, so that closing the app loses nothing. */
const hasResults = (rules: AnyRules, game: Game): boolean =>
  game.phase === 'results' || (!!rules.run && game.log.length > 0);

export function record(
  rules: AnyRules,
  game: Game,
  seat: SeatId,
  content: Content,
): WordRecord | null {
  if (!hasResults(rules, game)) return null;
  const deck = deckOf(game, seat, content);
  const run = rules.run?.(game) ?? null;
  const answers = playedBy(game, seat).flatMap((played) => {
    const mark = markIn(played, seat);
    if (!needsReview(mark) && !(run && isPass(mark))) return [];
    // After a party game, a word that took two tries is due like any miss.
    const right = !!run && isPass(mark);
    const { row } = played;
    const way = wayOf(row, deck);
    return [{ word: studyWord(row, deck), right, ...way, isSecondTry: isSecondTry(mark) }];
  });
  return { run, answers };
}

/** Goes by the whole ranking, since an anonymous game names only its top. Being wrong faster wins nothing. */
function winnersIn({ team }: AnyRules, game: Game): readonly SeatId[] {
  if (team) return team.hasWon(game) ? seatsStillIn(game) : [];
  const [one] = game.players;
  const isLevel = game.players.every(
    (player) => player.right === 0 && player.score === one!.score && player.out === one!.out,
  );
  return isLevel ? [] : winnersOf({ ranking: rankPlayers(game) });
}

export function result(rules: AnyRules, game: Game): Result | null {
  if (!hasResults(rules, game)) return null;
  return {
    ranking: namedRanking(game).map(({ seat, place, score }) => ({ seat, place, score })),
    winners: winnersIn(rules, game),
  };
}
