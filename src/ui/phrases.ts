// Built-in phrases in the language of the interface.
import type { Phrase } from '../engine';
import { wordingIn, type Phrasebook } from '../pixels/phrasebook';
import { t as files } from '../pixels/phrases+by-language';
import { language } from './base/language';

/** It holds English and the language of the interface. */
export const phrasebook = (): Phrasebook => ({ ...files }) as Phrasebook;

/** A component that calls this is drawn again when the language changes. */
export const wordingOf = (phrase: Phrase): string =>
  wordingIn(phrasebook(), phrase, language.value);
