// Recognises a language by its name, in itself and in the languages that lists are mostly written in.

const NAMED_IN = 'en de fr es it pt nl pl tr ru uk ar zh zh-Hant ja ko'.split(' ');
const LANGUAGES =
  'en de fr es it pt nl pl tr ru uk ar zh ja ko la el grc he hi bn ur fa th vi id ms fil sw sv da no fi is et lv lt cs sk sl hr sr bs bg mk sq ro hu ca eu gl cy ga eo ka hy ku ta af'.split(
    ' ',
  );
/** Short forms that no common word shares, and everyday names that `Intl` lacks. */
// eslint-disable-next-line messages/no-inline-text -- These are read in files, and never shown.
const OTHER_NAMES = {
  en: 'en eng engl 英文',
  de: 'de ger deu dt',
  fr: 'fr frz',
  es: 'es castellano',
  it: 'it',
  pt: 'pt',
  nl: 'nl',
  pl: 'pl',
  ru: 'ru',
  la: 'latein lateinisch',
  zh: 'zh mandarin 汉语 漢語',
  ja: 'ja jp 日文',
  ko: 'ko',
};

function collectNames(): Map<string, string> {
  const names = new Map<string, string>();
  const learn = (locale: string, tags: readonly string[]): void => {
    const display = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
    for (const tag of tags) names.set(display.of(tag)?.toLowerCase() ?? '', tag);
  };
  for (const tag of LANGUAGES) learn(tag, [tag, 'en', 'de']);
  for (const locale of NAMED_IN) learn(locale, LANGUAGES);
  for (const [tag, list] of Object.entries(OTHER_NAMES)) {
    for (const name of list.split(' ')) names.set(name, tag);
  }
  names.delete('');
  return names;
}

let tagsByName: Map<string, string> | undefined;

/** The tag of the language that has this lower-case name. */
export const languageNamed = (name: string): string | undefined =>
  (tagsByName ??= collectNames()).get(name);
