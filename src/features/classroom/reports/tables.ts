// A report's figures as rows for a spreadsheet. Their columns are public: add new ones at the end.
import { ranked } from '../../../engine';
import type { SavedReport } from '../shelves/reports';
import { countsAsRight, outcomeOf, scoreOf } from '../../../words/reports/gradebook';
import { isGrade, triesOf, type Line, type Try } from '../../../words/reports/sheet';
import type { PupilRecord } from './records';
import { gameOf, kindNames, listOf, promptText, sharedWith } from './wording';
import { t } from './messages';
import { t as homeworkText } from '../homework/messages';

export type Rows = (string | number)[][];

const localOf = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();

/** The local day and time, in the forms that every spreadsheet reads as such. */
export const dayOf = (at: number): string => localOf(at).slice(0, 10);
export const timeOf = (at: number): string => localOf(at).slice(11, 16);

const listed = (texts: string[]): string => [...new Set(texts)].filter(Boolean).join(' | ');
const textsOf = (tries: Try[]): string[] => tries.map(({ given }) => given).filter(Boolean);
const isMiss = ({ outcome }: Try): boolean => outcome === 'wrong' || outcome === 'silent';

/** Right, wrong and no answer, counted as the game scores: a Lesson each word once, a contest each time it is asked. */
function countsOf({ mode }: SavedReport, triesAtWords: Try[][]): number[] {
  const outcomes =
    mode === 'word-lesson'
      ? triesAtWords.map(outcomeOf)
      : triesAtWords.flat().flatMap(({ outcome, isSecond }) => (isSecond ? [] : outcome));
  return [
    outcomes.filter(countsAsRight).length,
    outcomes.filter((outcome) => outcome === 'wrong').length,
    outcomes.filter((outcome) => outcome === 'silent').length,
  ];
}

const typedIn = (report: SavedReport, line: Line): string =>
  listed(
    triesOf(report, line).map((tries, place) => {
      const [word, texts] = [report.words[place], textsOf(tries)];
      return word?.typed && texts.length > 0
        ? `${promptText(word, place)}: ${texts.join(' → ')}`
        : '';
    }),
  );

/** A row for each pupil and word. */
export function gameRows(report: SavedReport): Rows {
  const facts = [dayOf(report.at), gameOf(report), listOf(report)];
  const rows = report.lines.flatMap((line) => {
    const [all, shared] = [triesOf(report, line), sharedWith(report, line.pupil)];
    return report.words.flatMap((word, place) => {
      const { answer, typed } = word;
      const tries = all[place] ?? [];
      const outcome = outcomeOf(tries);
      if (!outcome) return [];
      const count = tries.filter((one) => isGrade(one.outcome) || isMiss(one)).length;
      const wrong = textsOf(tries.filter(isMiss)).join(' | ');
      const texts = typed ? textsOf(tries).join(' | ') : '';
      const cells = [
        line.name,
        promptText(word, place),
        answer,
        t.outcomes[outcome],
        count,
        wrong,
        texts,
      ];
      return [[...facts, ...cells, timeOf(report.at), shared, kindNames(word)]];
    });
  });
  const head = [t.date, t.game, t.list, t.name, t.word, t.answer, t.outcome, t.tries, t.given];
  return [[...head, t.typed, t.time, t.sharedWith, t.kind], ...rows];
}

/** A Lesson ranks by marks alone, so it follows rulings and pupils who changed devices. A contest stands as it was played. */
function standingsOf(report: SavedReport): Line[] {
  const { mode, lines, rulings } = report;
  const isAsPlayed =
    rulings.length === 0 &&
    lines.every(
      (line) => !line.sharedSeats || line.standing?.score === scoreOf(report, line).right,
    );
  if (mode !== 'word-lesson' || isAsPlayed || lines.some(({ standing }) => !standing))
    return lines.toSorted((a, b) => (a.standing?.place ?? 0) - (b.standing?.place ?? 0));
  const scored = lines.map((line) => ({
    line,
    score: scoreOf(report, line).right,
    timeMs: line.standing!.timeMs,
  }));
  return ranked(scored, (a, b) => b.score - a.score || a.timeMs - b.timeMs).map(
    ({ line, ...standing }) => ({ ...line, standing }),
  );
}

export function playerRows(report: SavedReport): Rows {
  const rows = standingsOf(report).map((line) => {
    const { place = '', score = '', timeMs = '' } = line.standing ?? {};
    const tries = triesOf(report, line);
    const words = listed(
      report.words.map((word, at) => (tries[at]?.some(isMiss) ? promptText(word, at) : '')),
    );
    return [
      place,
      line.name,
      score,
      ...countsOf(report, tries),
      timeMs,
      words,
      typedIn(report, line),
      sharedWith(report, line.pupil),
    ];
  });
  return [[...t.playerColumns, t.typed, t.sharedWith], ...rows];
}

export function wordRows(report: SavedReport): Rows {
  const lines = report.lines.map((line) => ({ name: line.name, tries: triesOf(report, line) }));
  const rows = report.words.map((word, place) => {
    const all = lines.map(({ tries }) => tries[place] ?? []);
    const missers = lines.filter(({ tries }) => tries[place]?.some(isMiss));
    const names = missers.map(({ name }) => name).join(' | ');
    return [
      promptText(word, place),
      word.answer,
      ...countsOf(report, all),
      names,
      word.typed ? listed(textsOf(all.flat())) : '',
      kindNames(word),
    ];
  });
  return [[...t.wordColumns, t.typed, t.kind], ...rows];
}

/** A row for each pupil and game, and for each piece of homework. */
export function pupilRows(pupils: PupilRecord[]): Rows {
  const { homework: kind, selfReported } = homeworkText;
  const rows = pupils.flatMap(({ id, name, scores, homework }) => [
    ...[...scores].map(([report, { right, asked }]) => [
      ...[name, dayOf(report.at), gameOf(report), listOf(report), right, asked, t.game],
      typedIn(
        report,
        report.lines.find(({ pupil }) => pupil === id)!,
      ),
      timeOf(report.at),
      sharedWith(report, id),
    ]),
    ...homework.map(({ at, progress }) => [
      ...[name, dayOf(at), kind, progress.listName],
      ...[progress.known, progress.total, selfReported, '', timeOf(at), ''],
    ]),
  ]);
  return [
    [t.name, t.date, t.game, t.list, t.right, t.asked, t.source, t.typed, t.time, t.sharedWith],
    ...rows,
  ];
}
