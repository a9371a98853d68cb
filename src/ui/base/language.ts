import { signal } from '@preact/signals';
import { isolatedIn, type Direction } from '../../text/direction';
import {
  LANGUAGE_CODES,
  LANGUAGES,
  preferredLanguage,
  type InterfaceLanguage,
} from '../../text/languages';
import { preference } from './preferences';

export { LANGUAGE_CODES, LANGUAGES, type InterfaceLanguage };

/** Set this to change the language. It is the browser's until somebody does. */
export const chosenLanguage = preference<InterfaceLanguage>(
  'language',
  preferredLanguage(globalThis.navigator?.languages),
  (value) => LANGUAGE_CODES.includes(value as InterfaceLanguage),
);

/** The language on the screen. It follows the chosen one as soon as its messages have loaded. */
export const language = signal(chosenLanguage.peek());

export const direction = (): Direction => LANGUAGES[language.value].dir as Direction;

/** For a name or line that is joined to other text outside a message, which does this by itself. */
export const isolated = (text: string): string => isolatedIn(direction(), text);

/** For content that not every language has: the interface's language, or else the first of `codes`. */
export const languageAmong = <Code extends string>(codes: readonly Code[]): Code =>
  codes.find((code) => code === language.value) ?? codes[0]!;
