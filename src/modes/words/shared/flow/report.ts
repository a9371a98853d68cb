// What a word game tells its owner's device.
import { isTyped, type Deck } from '../../../../words/decks/entry';
import type { Asked, Outcome, Report } from '../../../../words/reports/report';
import { playedIn, type Played } from '../model/log';
import { hasAnswered, MARKS } from '../model/marks';
import type { Game, Row } from '../model/state';
import { textOf } from '../steps/marking';
import { rankPlayers } from './results';

const OUTCOME_OF: Record<string, Outcome> = {
  [MARKS.right]: 'right',
  [MARKS.rightAgain]: 'right',
  [MARKS.forgiven]: 'forgiven',
  [MARKS.forgivenAgain]: 'forgiven',
  [MARKS.wrong]: 'wrong',
  [MARKS.silent]: 'silent',
  [MARKS.absent]: 'absent',
  [MARKS.teamRight]: 'team-right',
  [MARKS.teamWrong]: 'team-wrong',
};

/** A row is only ever replaced, so its entry keeps its identity and is not sent again. */
const entries = new WeakMap<Row, Asked>();

function entryOf({ row, seats }: Played, deck: Deck): Asked {
  const answers = new Map<string, Asked['answers'][number]>();
  let answered = 0;
  [...row.marks].forEach((mark, column) => {
    const outcome = OUTCOME_OF[row.asPlayed?.[column] ?? mark];
    if (!outcome) return;
    const at = hasAnswered(mark) ? answered++ : -1;
    const raw = row.given[at];
    const given = raw === undefined ? null : textOf(row, raw, deck);
    const same = { outcome, given, nearMiss: row.nearMisses?.[at] ?? null };
    const key = JSON.stringify(same);
    if (!answers.has(key)) answers.set(key, { seats: [], ...same });
    answers.get(key)!.seats.push(seats[column]!);
  });
  const { word, kind, picture } = deck.entries[row.word]!;
  return {
    word,
    ...(row.kind && { kind: row.kind }),
    ...(word.concept && (row.kind ?? kind) === 'picture' && { picture }),
    typed: isTyped(row),
    answers: [...answers.values()],
  };
}

export function report(game: Game, deck: Deck): Report {
  const words = playedIn(game).map((played) => {
    if (!entries.has(played.row)) entries.set(played.row, entryOf(played, deck));
    return entries.get(played.row)!;
  });
  if (game.phase !== 'results' || words.length === 0) return words;
  return [...words, { ranking: rankPlayers(game) }];
}
