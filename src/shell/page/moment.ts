import { language } from '../../ui';
import { formatters } from '../../ui/base/formatters';

/** English puts the day first here, as most other languages do. */
const format = (time: number, options: Intl.DateTimeFormatOptions): string =>
  formatters
    .getDateTimeFormat(language.value === 'en' ? 'en-GB' : language.value, options)
    .format(time);

export const formatDay = (time: number): string => format(time, { dateStyle: 'medium' });

/** A date with its time of day. */
export const formatMoment = (time: number): string =>
  format(time, { dateStyle: 'medium', timeStyle: 'short' });
