import type { SavedReport } from '../../storage/reports';
import { outcomeOf, triesOf } from '../../words/gradebook';
import { strings as homeworkStrings } from '../homework/strings';
import type { PupilRecord } from './records';
import { gameOf, listOf, strings } from './strings';

export type Rows = (string | number)[][];

/** The local day, in the form that every spreadsheet reads as a date. */
export const dayOf = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** A row for each pupil and word. */
export function gameRows(report: SavedReport): Rows {
  const t = strings();
  const facts = [dayOf(report.at), gameOf(report), listOf(report)];
  const rows = report.lines.flatMap((line) => {
    const tries = triesOf(line);
    return report.words.flatMap(({ prompt, answer }, place) => {
      const outcome = outcomeOf(tries[place] ?? '');
      if (!outcome) return [];
      const given = line.wrong.filter(([at]) => at === place).map(([, text]) => text);
      const count = tries[place]!.replace(/[^rws]/g, '').length;
      return [[...facts, line.name, prompt, answer, t.outcomes[outcome], count, given.join(' | ')]];
    });
  });
  return [[t.date, t.game, t.list, t.name, t.word, t.answer, t.outcome, t.tries, t.given], ...rows];
}

/** A row for each pupil and game, and for each piece of homework. */
export function pupilRows(pupils: PupilRecord[]): Rows {
  const t = strings();
  const { homework: kind, selfReported } = homeworkStrings();
  const rows = pupils.flatMap(({ name, scores, homework }) => [
    ...[...scores].map(([report, { right, asked }]) => [
      ...[name, dayOf(report.at), gameOf(report), listOf(report)],
      ...[right, asked, t.game],
    ]),
    ...homework.map(({ at, progress }) => [
      ...[name, dayOf(at), kind, progress.listName],
      ...[progress.known, progress.total, selfReported],
    ]),
  ]);
  return [[t.name, t.date, t.game, t.list, t.right, t.asked, t.source], ...rows];
}
