import { signal } from '@preact/signals';
import { LANGUAGE_CODES, LANGUAGES, type InterfaceLanguage } from '../../text/languages';
import { preference } from './preferences';

export { LANGUAGE_CODES, LANGUAGES, type InterfaceLanguage };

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
