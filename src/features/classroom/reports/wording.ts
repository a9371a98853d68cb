import type { SavedReport } from '../shelves/reports';
import { formatList, percentage, formatPercent } from '../../../ui';
import type { Score } from '../../../words/reports/gradebook';
import { kindsOf, sharersOf, type SheetWord } from '../../../words/reports/sheet';
import { modeName } from '../../../shell/modes/names';
import { t } from './messages';

export function percentOf({ right, asked }: Score): string {
  if (asked === 0) return '–';
  // A space keeps a column of figures readable.
  return formatPercent(percentage(right, asked) / 100).replace(/(?<=\d)%$/, ' %');
}

export const gameOf = ({ mode }: SavedReport): string => modeName(mode);

export const listOf = ({ listName }: SavedReport): string => listName ?? t.builtIn;

/** Whether "questions" is the better name for them than "words". */
export const areQuestions = (words: readonly SheetWord[]): boolean =>
  words.some((word) => kindsOf(word).some((kind) => ['quiz', 'gap', 'order'].includes(kind)));

export const kindNames = (word: SheetWord): string =>
  kindsOf(word)
    .map((kind) => t.kinds[kind])
    .join(' | ');

/** For a spreadsheet, which holds no picture or recording. Their numbers are those of the grid. */
export function promptText(word: SheetWord, place: number): string {
  const { prompt, answer, promptMedia: { picture } = {} } = word;
  if (prompt && !(picture && kindsOf(word).includes('quiz'))) return prompt;
  const named = picture ? t.pictureOf : t.recordingOf;
  // A quiz's answer does not say what its picture shows.
  const name = prompt ? t.picture({ number: place + 1 }) : named({ number: place + 1, answer });
  const shown = picture?.kind === 'emoji' ? picture.emoji : name;
  return `${prompt} ${shown}`.trim();
}

/** With whom a pupil shared a device in that game. Empty if they had their own. */
export function sharedWith(report: SavedReport, pupil: string | null): string {
  const line = report.lines.find((other) => other.pupil === pupil);
  if (!line?.sharedSeats) return '';
  return formatList(sharersOf(report, line).map(({ name }) => name)) || t.erasedPupil;
}
