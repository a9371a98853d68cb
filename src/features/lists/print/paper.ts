// What a list's flashcards and its test say. The key is read from the same questions as the test.
import { Random } from '../../../engine';
import { listDeck } from '../../../words/decks/deck';
import type { Deck, Entry } from '../../../words/decks/entry';
import { labelsOf } from '../../../words/decks/kind-quiz';
import { cueOf } from '../../../words/decks/kinds';
import { questionAbout } from '../../../words/decks/questions';
import { kindOf, type QuestionKind } from '../../../words/kind';
import { cellOf, mediaOf, OR, textOf, type Cell } from '../../../words/list';
import { distinctRows, wordOfRow, type PlayedList } from '../../../words/lists/list-words';

export interface PaperChoice {
  /** A letter, or a number where one choice says "1 and 3". */
  label: string;
  text: string;
}

export interface PaperQuestion {
  kind: QuestionKind;
  prompt: Cell;
  answer: string;
  languages: [prompt: string | null, answer: string | null];
  /** None where the answer is written. */
  choices: PaperChoice[];
  /** The place of `answer` among them. */
  right: number;
}

export interface Flashcard {
  front: Cell;
  choices: PaperChoice[];
  back: Cell;
}

/** Rows from 1, both included. */
export type Range = [first: number, last: number];

export const letterOf = (choice: number): string => String.fromCharCode(65 + choice);

function questionOf(deck: Deck, entry: Entry, random: Random): PaperQuestion {
  const { word, kind } = entry;
  const cue = cueOf(entry);
  const choices = word.isQuiz ? questionAbout(entry, random).choices : [];
  const offered = choices.map((index) => deck.entries[index]!);
  const labels = labelsOf(entry, offered);
  return {
    kind,
    prompt: cellOf(cue.kind === 'order' ? cue.tiles.join(OR) : entry.prompt, word.promptMedia),
    answer: word.answer,
    languages: [word.from, word.to],
    choices: offered.map(({ answer }, at) => ({
      label: labels?.[at] ?? letterOf(at),
      text: answer,
    })),
    right: choices.indexOf(entry.index),
  };
}

/** For each row of the range, the ways in which the games ask it. */
function entriesByRow({ askable }: Deck, [first, last]: Range): Map<number, Entry[]> {
  const rows = new Map<number, Entry[]>();
  for (const entry of askable.filter(({ row }) => row >= first - 1 && row < last))
    rows.set(entry.row, [...(rows.get(entry.row) ?? []), entry]);
  return rows;
}

/** The same list and version give the same test. A row is asked one way only, or it would answer itself. */
export function testOf(list: PlayedList, range: Range, version: number): PaperQuestion[] {
  const [deck, random] = [listDeck(list), Random.from(`${version} ${list.id}`)];
  const rows = [...entriesByRow(deck, range)].sort(([a], [b]) => a - b);
  return (list.inOrder ? rows : random.shuffled(rows)).map(([, entries]) =>
    questionOf(deck, random.pick(entries), random),
  );
}

/** A term that is only a recording has nothing to print. */
export function flashcardsOf(list: PlayedList, range: Range): Flashcard[] {
  const rows = distinctRows(list.rows).slice(range[0] - 1, range[1]);
  // A long list's deck takes a while to make, and plain pairs of words need none.
  if (rows.every((row) => kindOf(wordOfRow(list, row, 'forwards')) === 'translate'))
    return rows.map(([front, back]) => ({ front, choices: [], back }));
  const [deck, random] = [listDeck({ ...list, direction: 'forwards' }), Random.from(`${list.id}`)];
  const entries = entriesByRow(deck, range);
  return rows
    .map(([term, back], at): Flashcard => {
      const entry = entries.get(range[0] - 1 + at)?.[0];
      const question = entry && questionOf(deck, entry, random);
      const isAsWritten = !question || question.kind === 'translate';
      return {
        front: isAsWritten ? term : question.prompt,
        choices: question?.choices ?? [],
        back,
      };
    })
    .filter(({ front }) => textOf(front) || mediaOf(front).picture);
}
