import { seatsOf, type SeatId } from '../../../../engine';
import { countAnswers } from '../../../../words/answers/rulings';
import { isSpelledOut, isTyped, type Entry } from '../../../../words/decks/entry';
import { voiceFor } from '../../../../words/kind';
import { wordKey } from '../../../../words/word';
import type { Content } from '../model/content';
import { markIn, playedBy, playedIn } from '../model/log';
import { countMisses, needsReview, wasAsked } from '../model/marks';
import { flashcardKind, mayListen } from '../model/settings';
import { solutionOf, type Solution } from '../model/solution';
import type { Game } from '../model/state';
import type { Results, ShownQuestion, View } from '../model/view';
import { deadlineOf, runsOwnClocks } from '../steps/extra-time';
import { deckAsked, deckOf } from '../steps/languages';
import { answerOf, doneSeats, gradeTry, textOf, triesOf } from '../steps/marking';
import { rightChoice } from '../steps/questions';
import { doneSeenBy, playersSeenBy, type SeenPlayers } from './anonymity';
import { isSolo, type AnyRules } from './contract';
import { namedRanking, rankPlayers } from './results';

/** A spectator has missed nothing, and sees this many of the room's most missed words. */
const HARDEST_WORDS = 8;

function question(rules: AnyRules, game: Game, seat: SeatId | null, deck: Content): ShownQuestion {
  const { choices } = game.question!;
  const { entryAsked, cueOf, choiceText, specialLetters, needsArticle, labelsOf } = deck.tools;
  const entry = entryAsked(deck, game.question!);
  const { from, to, level, part } = entry.word;
  const isWritten = isSpelledOut({ choices, kind: entry.kind });
  const offered = choices.map((index) => deck.entries[index]!);
  const labels = labelsOf(entry, offered);
  const readable = (choice: number): boolean =>
    game.phase === 'reveal' || (rules.secrecy?.mayRead?.(game, choice, seat) ?? true);
  return {
    ...cueOf(entry),
    from,
    to,
    level,
    part,
    letters: isWritten ? specialLetters(entry.family) : '',
    needsArticle: isWritten && needsArticle(entry),
    choices: offered.map((other, choice) => (readable(choice) ? choiceText(entry, other) : null)),
    ...(labels && { labels }),
  };
}

/** Away from its choices, "A and C" or "All of the above" would teach nothing. */
function solutionAlone(entry: Entry, deck: Content): Solution {
  const [solution, meant] = [solutionOf(entry), deck.tools.choicesMeantBy(entry)];
  if (meant.length === 0) return solution;
  return { ...solution, answer: `${solution.answer} (${meant.join('; ')})` };
}

function voiceNeeded(game: Game, seat: SeatId | null, deck: Content): string | null {
  if (game.step > 1 || !mayListen(game.settings)) return null;
  const { entries } = deckOf(game, seat, deck);
  const heard = deck.askable
    .map(({ index }) => entries[index]!)
    .filter(({ family }) => family.ownSide !== 'from');
  return voiceFor(heard.map(({ word }) => word));
}

function reviewOf(game: Game, deck: Content): NonNullable<View['reveal']>['review'] {
  const { prompt, answer, promptMedia } = deck.entries[game.question!.word]!.word;
  const tries = game.answers
    .flatMap((one) => (one.first ? [one.first, one] : [one]))
    .map(({ given, grade }) => ({ text: textOf(game.question!, given, deck), grade }));
  return {
    word: { prompt, answer, ...(promptMedia && { promptMedia }) },
    answers: countAnswers(tries),
  };
}

function judgementOf(
  game: Game,
  given: string,
  deck: Content,
): NonNullable<View['reveal']>['judgement'] {
  const isStrict = game.settings.spelling === 'strict';
  const judged = deck.tools.judgeTyped(
    deck.tools.entryAsked(deck, game.question!),
    given,
    isStrict,
  );
  const grade = gradeTry(game, { given, verdict: judged.verdict }, deck);
  // After a ruling there is no fault to point out.
  if (grade === 'right') return { verdict: 'right', nearest: given };
  return judged.verdict === 'right'
    ? { verdict: 'wrong', nearest: given, isRejected: true }
    : judged;
}

function reveal(
  game: Game,
  seen: SeenPlayers,
  judgement: NonNullable<View['reveal']>['judgement'],
  deck: Content,
  isTeacher: boolean,
): View['reveal'] {
  const { choices } = game.question!;
  const picks = choices.map((_, choice) =>
    seatsOf(game.answers.filter((answer) => answer.given === choice)),
  );
  return {
    right: isTyped({ choices }) ? null : rightChoice(game),
    judgement,
    overruled: [...choices.keys()].filter((given) => {
      const verdict = given === rightChoice(game) ? 'right' : 'wrong';
      return gradeTry(game, { given, verdict }, deck) !== verdict;
    }),
    review: isTeacher && game.unsettled ? reviewOf(game, deck) : null,
    counts: picks.map(({ length }) => length),
    picks: game.settings.anonymous ? picks.map(() => []) : picks,
    marks: seen.players.map(({ seat }) => seen.markOf(seat)).join(''),
  };
}

function hardestWords(game: Game): number[] {
  const misses = new Map<number, number>();
  for (const { row, seats } of playedIn(game)) {
    const ofPeople = [...row.marks].filter((_, column) => !game.bots.includes(seats[column]!));
    misses.set(row.word, (misses.get(row.word) ?? 0) + countMisses(ofPeople.join('')));
  }
  return [...misses]
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, HARDEST_WORDS)
    .map(([word]) => word);
}

/** The different words for which a seat got such a mark. */
function wordsMarked(
  game: Game,
  seat: SeatId,
  counts: (mark: string | undefined) => boolean,
): number[] {
  const rows = playedBy(game, seat).filter((played) => counts(markIn(played, seat)));
  return [...new Set(rows.map(({ row }) => row.word))];
}

function results(game: Game, seat: SeatId | null, deck: Content): Results {
  const ranking = rankPlayers(game);
  const own = ranking.find((row) => row.seat === seat);
  return {
    ranking: namedRanking(game),
    own: own ? { ...own, asked: wordsMarked(game, own.seat, wasAsked).length } : null,
    missed: (seat === null ? hardestWords(game) : wordsMarked(game, seat, needsReview)).map(
      (word) => {
        const entry = deck.tools.askedAs(deck.entries[word]!, flashcardKind(game.settings));
        const { from, to } = entry.word;
        return {
          key: wordKey(entry.word),
          cue: deck.tools.cueOf(entry),
          from,
          to,
          solution: solutionAlone(entry, deck),
        };
      },
    ),
  };
}

function answeredIn(
  rules: AnyRules,
  game: Game,
  seen: SeenPlayers,
  viewer: SeatId | null,
): SeatId[] {
  const seats = doneSeenBy(game, viewer);
  if (!game.settings.anonymous) return seats;
  // Only one of a team picks, so showing who has answered would give the picker away.
  if (rules.team) return seats.filter((seat) => seat === viewer);
  return seats.map(seen.alias).sort((a, b) => a - b);
}

export function view(
  rules: AnyRules,
  game: Game,
  seat: SeatId | null,
  deck: Content,
  isOwner = false,
): View {
  const { phase, step, startedAt, settings } = game;
  // An owner who plays along must not see the others' answers, or be their judge.
  const isTeacher = isOwner && seat === null;
  const answer = answerOf(game, seat);
  const tries = answer ? triesOf(answer) : [];
  const mine = answer?.isOpen ? null : (tries.at(-1)?.given ?? null);
  const nearMiss = (answer?.isOpen || tries.length > 1) && tries[0]!;
  const isTold = phase === 'reveal' || phase === 'flashcard';
  const tell = phase === 'flashcard' ? solutionAlone : solutionOf;
  const seen = playersSeenBy(rules, game, seat);
  const asked = deckAsked(game, seat, deck);
  const judgement =
    phase === 'reveal' && typeof mine === 'string' ? judgementOf(game, mine, asked) : null;
  const table = phase === 'tables' && game.tables.find(({ seats }) => seats.includes(seat!));
  return {
    phase,
    step,
    number: game.log.length + Number(phase !== 'reveal' && phase !== 'results'),
    startedAt,
    // At tables it is the next deadline of any of them, which is nobody else's business.
    endsAt: phase === 'tables' ? startedAt : deadlineOf(game, seat),
    hasOwnClocks: runsOwnClocks(game),
    ownerPaced: settings.ownerPaced || game.isHeld,
    alone: isSolo(rules),
    anonymous: settings.anonymous ?? false,
    players: seen.players.map(({ seat, score, out }) => ({
      seat: seen.alias(seat),
      score,
      out: out !== null,
    })),
    question: game.question && question(rules, game, seat, asked),
    voiceNeeded: voiceNeeded(game, seat, deck),
    answered: answeredIn(rules, game, seen, seat),
    answerCount: runsOwnClocks(game) && !settings.anonymous ? null : doneSeats(game).length,
    mine,
    nearMiss: nearMiss ? { text: String(nearMiss.given), verdict: nearMiss.verdict } : null,
    solution: isTold ? tell(deck.tools.entryAsked(asked, game.question!), asked) : null,
    reveal: phase === 'reveal' ? reveal(game, seen, judgement, deck, isTeacher) : null,
    results: phase === 'results' ? results(game, seat, deckOf(game, seat, deck)) : null,
    own: rules.view(game, seat, seen.alias, isTeacher),
    table: table ? rules.tables!.view(table, seat, deck) : null,
  };
}
