import type { Language, Localised } from '../../engine';
import { art } from '../art';
import type { Picture } from '../picture';

export type Gender = 'm' | 'f' | 'n';

export interface Sprite {
  /** The English name in kebab case. */
  id: string;
  picture: Picture;
  name: Localised;
  /** Of the German name. */
  gender: Gender;
  /** Other words that count as a right guess. */
  synonyms: Record<Language, string[]>;
}

const GENDERS = { der: 'm', die: 'f', das: 'n' } as const;

/** Each language lists the name first, then its synonyms. The article gives the gender. */
export function sprite(
  english: string,
  german: `${keyof typeof GENDERS} ${string}`,
  rows: string,
): Sprite {
  const [en, ...enSynonyms] = english.split(', ');
  const [de, ...deSynonyms] = german.slice(4).split(', ');
  return {
    id: en!.toLowerCase().replaceAll(' ', '-'),
    picture: art(rows),
    name: { en: en!, de: de! },
    gender: GENDERS[german.slice(0, 3) as keyof typeof GENDERS],
    synonyms: { en: enSynonyms, de: deSynonyms },
  };
}
