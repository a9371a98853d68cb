// Built-in phrases in the language of the interface.
import type { Phrase } from '../engine';
import { wordingIn, type Phrasebook } from '../pixels/phrasebook';
import de from '../pixels/phrases/de.json';
import en from '../pixels/phrases/en.json';
import { language } from './base/language';

/** It holds at least English and the language of the interface. */
export const phrasebook = (): Phrasebook => ({ en, de });

/** A component that calls this is drawn again when the language changes. */
export const wordingOf = (phrase: Phrase): string =>
  wordingIn(phrasebook(), phrase, language.value);
