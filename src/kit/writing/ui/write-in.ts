import { languageName } from '../../../ui/words/languages';
import { t } from './messages';

/** "Write in German.", in the language on the screen. */
export const writeIn = (code: string): string => t.writeIn({ language: languageName(code) });
