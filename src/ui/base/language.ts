import type { Language, Localised } from '../../engine';
import { preference } from './preferences';

export const language = preference<Language>(
  'language',
  globalThis.navigator?.language?.startsWith('de') ? 'de' : 'en',
  (value) => value === 'en' || value === 'de',
);

/** A component that calls this is drawn again when the language changes. */
export const say = (text: Localised): string => text[language.value];

/** Entries may be strings, functions or nested tables. German must match the English table. */
export function defineStrings<Table>(tables: { en: Table; de: NoInfer<Table> }): () => Table {
  return () => tables[language.value];
}

/** Making one takes far longer than using it, and a ranking has a hundred numbers. */
const numberFormats: Record<string, Intl.NumberFormat> = {};

export function formatNumber(value: number, maximumFractionDigits = 1): string {
  const format = (numberFormats[language.value + maximumFractionDigits] ??= new Intl.NumberFormat(
    language.value,
    { maximumFractionDigits },
  ));
  return format.format(value);
}

const PLURAL_RULES: Record<Language, Intl.PluralRules> = {
  en: new Intl.PluralRules('en'),
  de: new Intl.PluralRules('de'),
};

/**
 * The wording that suits `count`, with the number in place of `#`: `plural(n, '# vote', '# votes')`.
 * Keep players' text out of the wordings, since it may hold a `#`.
 */
export function plural(count: number, one: string, other: string): string {
  const wording = PLURAL_RULES[language.value].select(count) === 'one' ? one : other;
  return wording.replace('#', formatNumber(count));
}

/** In whole percent. Only all is 100, so 199 of 200 is 99. */
export const percentage = (part: number, whole: number): number =>
  Math.min(Math.round((100 * part) / whole), part < whole ? 99 : 100);
