// The languages of the interface, which are also those that a room can write in. English is first.
import LANGUAGES from './languages.json' with { type: 'json' };

export { LANGUAGES };

export type InterfaceLanguage = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as InterfaceLanguage[];
