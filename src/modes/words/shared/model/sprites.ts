// Finds the sprite that shows a word of the vocabulary, which is written in English and German.
import { sprites as german } from '../../../../pixels/phrases/de.json';
import { sprites as english } from '../../../../pixels/phrases/en.json';
import type { Phrases } from '../../../../pixels/phrasebook';
import { SPRITES, type Sprite } from '../../../../pixels/sprites';

const ENGLISH: Phrases['sprites'] = english;
const GERMAN: Phrases['sprites'] = german;

/** Both names must agree, since a bat is not always an animal. */
export const spriteNamed = (inEnglish: string, inGerman: string): Sprite | undefined =>
  SPRITES.find(
    ({ id }) =>
      ENGLISH[id]?.name === inEnglish &&
      (GERMAN[id]?.name === inGerman || GERMAN[id]?.synonyms?.includes(inGerman)),
  );
