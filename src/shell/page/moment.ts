import { language } from '../../ui';

/** A date with its time of day. */
export const formatMoment = (time: number): string =>
  new Date(time).toLocaleString(language.value === 'en' ? 'en-GB' : language.value, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
