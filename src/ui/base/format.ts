// Puts values into words, in the language on the screen.
import { t } from '../messages';
import { formatters } from './formatters';
import { language } from './language';

export const formatNumber = (value: number, maximumFractionDigits = 1): string =>
  formatters.getNumberFormat(language.value, { maximumFractionDigits }).format(value);

export const formatDate = (time: number | Date, options: Intl.DateTimeFormatOptions): string =>
  new Date(time).toLocaleString(language.value, options);

/** "Ann, Bo, and Cy". */
export const formatList = (items: readonly string[], options?: Intl.ListFormatOptions): string =>
  new Intl.ListFormat(language.value, options).format(items);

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
