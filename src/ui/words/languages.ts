import { language } from '../base/language';

const namers: Record<string, Intl.DisplayNames> = {};

/** In the language of the interface. A tag that the browser does not know stands for itself. */
export function languageName(tag: string): string {
  const options = { type: 'language', languageDisplay: 'standard' } as const;
  return (namers[language.value] ??= new Intl.DisplayNames(language.value, options)).of(tag) ?? tag;
}

const RIGHT_TO_LEFT = /^(Arab|Hebr|Thaa|Syrc|Nkoo|Adlm)$/;

/**
 * The attributes for text in a language. Its first letter tells its direction, unless the language
 * runs from right to left and the text is empty or in that script.
 */
export function writtenIn(
  tag: string | null,
  text: string,
): { lang?: string; dir: 'rtl' | 'auto' } {
  if (!tag) return { dir: 'auto' };
  const isRightToLeft = RIGHT_TO_LEFT.test(new Intl.Locale(tag).maximize().script ?? '');
  return {
    lang: tag,
    dir: isRightToLeft && /^$|(?!\p{sc=Latin})\p{L}/u.test(text) ? 'rtl' : 'auto',
  };
}
