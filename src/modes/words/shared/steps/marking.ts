// What the answers to the open word count as, by the settings and by any ruling.
import type { SeatId } from '../../../../engine';
import { ruled } from '../../../../words/answers/rulings';
import { gradeOf, type Grade } from '../../../../words/answers/verdict';
import type { Deck } from '../../../../words/decks/entry';
import { MARKS, type Mark } from '../model/marks';
import type { Answer, Game, Try } from '../model/state';

/** A choice is known by its text, so that a ruling on it holds however the choices are dealt. */
export const textOf = (
  { choices }: { choices: number[] },
  given: Try['given'],
  deck: Deck,
): string => (typeof given === 'string' ? given : deck.entries[choices[given]!]!.answer);

export function gradeTry(game: Game, { given, verdict }: Omit<Try, 'grade'>, deck: Deck): Grade {
  const { question, settings, rulings } = game;
  const grade = gradeOf(verdict, settings.spelling ?? 'exact');
  return ruled(rulings, question!.word, textOf(question!, given, deck), grade);
}

/** The tries that count. After a first one that was ruled right, the second is moot. */
export function triesOf({ first, given, verdict, grade }: Answer): Try[] {
  if (!first) return [{ given, verdict, grade }];
  return first.grade === 'wrong' ? [first, { given, verdict, grade }] : [first];
}

export const MARKS_BY_TRY: Record<Grade, Mark[]> = {
  right: [MARKS.right, MARKS.rightAgain],
  forgiven: [MARKS.forgiven, MARKS.forgivenAgain],
  wrong: [MARKS.wrong, MARKS.wrong],
};

export const answerOf = (game: Game, seat: SeatId | null): Answer | undefined =>
  game.answers.find((answer) => answer.seat === seat);

/** How the open question has gone for a seat that was asked. */
export function markOf(game: Game, seat: SeatId): Mark {
  const answer = answerOf(game, seat);
  if (!answer) return game.absent.includes(seat) ? MARKS.absent : MARKS.silent;
  const tries = triesOf(answer);
  return MARKS_BY_TRY[tries.at(-1)!.grade][tries.length - 1]!;
}

/** Those whose answer is final. */
export const doneSeats = ({ answers }: Game): SeatId[] =>
  answers.filter(({ isOpen }) => !isOpen).map(({ seat }) => seat);
