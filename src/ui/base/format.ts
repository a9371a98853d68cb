// Puts values into words, in the language on the screen.
import { t } from '../messages';
import { formatters } from './formatters';
import { direction, isolated, language } from './language';

export const formatNumber = (value: number, maximumFractionDigits = 1): string =>
  formatters.getNumberFormat(language.value, { maximumFractionDigits }).format(value);

export const formatDate = (time: number | Date, options: Intl.DateTimeFormatOptions): string =>
  formatters.getDateTimeFormat(language.value, options).format(time);

/** "Ann, Bo, and Cy". */
export const formatList = (items: readonly string[], options?: Intl.ListFormatOptions): string =>
  new Intl.ListFormat(language.value, options).format(items.map(isolated));

/** "Ann, Bo, Cy": a list that is no part of a sentence. */
export const commaList = (items: readonly string[]): string =>
  items.map(isolated).join(direction() === 'rtl' ? '، ' : ', ');

/** "5a · Monday · 80%", of those parts that are there. */
export const dottedList = (parts: readonly (string | false | null | undefined)[]): string =>
  parts.flatMap((part) => (part ? isolated(part) : [])).join(' · ');

/** A share of 0.5 is "50%", or in Turkish "%50". */
export const formatPercent = (share: number): string =>
  formatters.getNumberFormat(language.value, { style: 'percent' }).format(share);

/** In whole percent. Only all is 100, so 199 of 200 is 99. */
export const percentage = (part: number, whole: number): number =>
  Math.min(Math.round((100 * part) / whole), part < whole ? 99 : 100);

/** "Edit: Animals", in the language's own order and punctuation. */
export const labelled = (label: string, value: string): string => t.labelled({ label, value });

type ValuesOf<Message> = [Exclude<Message, string>] extends [(values: infer Values) => string]
  ? Values
  : never;

/** For a message picked from a table in which only some take values: `fill(t.problems[id], { max })`. */
export const fill = <Message extends string | ((values: never) => string)>(
  message: Message,
  values: ValuesOf<Message>,
): string => (typeof message === 'string' ? message : message(values as never));
