import type { SavedReport } from '../shelves/reports';
import { language, percentage } from '../../../ui';
import type { Score } from '../../../words/reports/gradebook';
import { modeName } from '../../../shell/modes/names';
import { t } from './messages';

export const percentOf = ({ right, asked }: Score): string =>
  asked > 0 ? `${percentage(right, asked)} %` : '–';

const DATES = {
  en: new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' }),
  de: new Intl.DateTimeFormat('de', { dateStyle: 'medium' }),
};

export const dateOf = (at: number): string => DATES[language.value].format(at);

const MOMENTS = {
  en: new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
  de: new Intl.DateTimeFormat('de', { dateStyle: 'medium', timeStyle: 'short' }),
};

/** With the time, since a day has several games. */
export const momentOf = (at: number): string => MOMENTS[language.value].format(at);

export const gameOf = ({ mode }: SavedReport): string => modeName(mode);

export const listOf = ({ listName }: SavedReport): string => listName ?? t.builtIn;
