import { signal } from '@preact/signals';
import LANGUAGES from './languages.json';
import { preference } from './preferences';

export { LANGUAGES };

export type InterfaceLanguage = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as InterfaceLanguage[];

const browserLanguage = `${globalThis.navigator?.language}-`;

/** Set this to change the language. It is the browser's until somebody does. */
export const chosenLanguage = preference<InterfaceLanguage>(
  'language',
  LANGUAGE_CODES.find((code) => browserLanguage.startsWith(`${code}-`)) ?? 'en',
  (value) => LANGUAGE_CODES.includes(value as InterfaceLanguage),
);

/** The language on the screen. It follows the chosen one as soon as its messages have loaded. */
export const language = signal(chosenLanguage.peek());

/** For content that not every language has: the interface's language, or else the first of `codes`. */
export const languageAmong = <Code extends string>(codes: readonly Code[]): Code =>
  codes.find((code) => code === language.value) ?? codes[0]!;

/** Making a formatter takes far longer than using it, and a ranking has a hundred numbers. */
function cached<Options, Formatter>(
  Kind: new (locale: string, options?: Options) => Formatter,
): (locale?: unknown, options?: Options) => Formatter {
  const made: Record<string, Formatter> = {};
  return (locale, options) =>
    (made[locale + JSON.stringify(options ?? {})] ??= new Kind(locale as string, options));
}

const numberFormat = cached(Intl.NumberFormat);

export const formatters = {
  getNumberFormat: (
    locale?: unknown,
    options: Intl.NumberFormatOptions = { maximumFractionDigits: 1 },
  ): Intl.NumberFormat => numberFormat(locale, options),
  getDateTimeFormat: cached(Intl.DateTimeFormat),
  getPluralRules: cached(Intl.PluralRules),
};

export const formatNumber = (value: number, maximumFractionDigits = 1): string =>
  numberFormat(language.value, { maximumFractionDigits }).format(value);

export const formatDate = (time: number | Date, options: Intl.DateTimeFormatOptions): string =>
  new Date(time).toLocaleString(language.value, options);

/** "Ann, Bo, and Cy". */
export const formatList = (items: readonly string[], options?: Intl.ListFormatOptions): string =>
  new Intl.ListFormat(language.value, options).format(items);

/** In whole percent. Only all is 100, so 199 of 200 is 99. */
export const percentage = (part: number, whole: number): number =>
  Math.min(Math.round((100 * part) / whole), part < whole ? 99 : 100);
