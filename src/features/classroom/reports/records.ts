// A class's reports and homework, read by pupil.
import { loadHandIns } from '../shelves/classes';
import { loadReports } from '../shelves/reports';
import type { HandIn, Pupil, SchoolClass } from '../shelves/classes';
import type { SavedReport } from '../shelves/reports';
import { scoreOf, sumOf, type Score } from '../../../words/reports/gradebook';

export interface PupilRecord extends Pupil {
  /** By report, for those that have the pupil. */
  scores: Map<SavedReport, Score>;
  total: Score;
  homework: HandIn[];
}

export interface ClassRecord {
  /** The latest first. */
  reports: SavedReport[];
  pupils: PupilRecord[];
}

/** A report has the short names of its day. The teacher reads today's whole ones. */
export const withWholeNames = (report: SavedReport, roster: readonly Pupil[]): SavedReport => ({
  ...report,
  lines: report.lines.map((line) => ({
    ...line,
    name: roster.find(({ id }) => id === line.pupil)?.name ?? line.name,
  })),
});

/** With a pupil's id, it scores only that one. */
export async function loadRecord({ id, roster }: SchoolClass, only?: string): Promise<ClassRecord> {
  const [stored, handIns] = await Promise.all([loadReports(id), loadHandIns(id)]);
  const reports = stored.map((report) => withWholeNames(report, roster));
  const scored = roster.filter((pupil) => pupil.id === (only ?? pupil.id));
  const pupils = scored.map((pupil) => {
    const scores = new Map<SavedReport, Score>();
    for (const report of reports) {
      const line = report.lines.find((other) => other.pupil === pupil.id);
      if (line) scores.set(report, scoreOf(report, line));
    }
    const homework = handIns.filter((one) => one.pupil === pupil.id);
    return { ...pupil, scores, total: sumOf([...scores.values()]), homework };
  });
  return { reports, pupils };
}
