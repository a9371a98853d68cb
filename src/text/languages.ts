// The languages of the interface, which are also those that a room can write in. English is first.
import LANGUAGES from './languages.json' with { type: 'json' };

export { LANGUAGES };

export type InterfaceLanguage = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as InterfaceLanguage[];

/** The first of a browser's languages that the interface has. */
export const preferredLanguage = (tags: readonly string[] = []): InterfaceLanguage =>
  tags.flatMap((tag) =>
    LANGUAGE_CODES.filter((code) => `${tag.toLowerCase()}-`.startsWith(`${code}-`)),
  )[0] ?? 'en';
