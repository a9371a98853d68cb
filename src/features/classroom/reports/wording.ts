import type { SavedReport } from '../shelves/reports';
import { formatList, percentage } from '../../../ui';
import type { Score } from '../../../words/reports/gradebook';
import { sharersOf } from '../../../words/reports/sheet';
import { modeName } from '../../../shell/modes/names';
import { t } from './messages';

export const percentOf = ({ right, asked }: Score): string =>
  asked > 0 ? `${percentage(right, asked)} %` : '–';

export const gameOf = ({ mode }: SavedReport): string => modeName(mode);

export const listOf = ({ listName }: SavedReport): string => listName ?? t.builtIn;

/** With whom a pupil shared a device in that game. Empty if they had their own. */
export function sharedWith(report: SavedReport, pupil: string | null): string {
  const line = report.lines.find((other) => other.pupil === pupil);
  if (!line?.sharedSeats) return '';
  return formatList(sharersOf(report, line).map(({ name }) => name)) || t.erasedPupil;
}
