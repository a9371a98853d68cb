import * as v from 'valibot';
import type { Language, Localised, Random } from '../engine';
import { PREFIXES, SUFFIXES } from './prompt-words';
import { SPRITES } from './sprites';

const indexInto = (list: readonly unknown[]) =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(list.length - 1));

const SpriteIndexSchema = indexInto(SPRITES);

/** Indices, so that each device words the same prompt in its own language. */
export const PromptSchema = v.object({
  prefix: v.nullable(indexInto(PREFIXES)),
  subject: SpriteIndexSchema,
  suffix: v.nullable(indexInto(SUFFIXES)),
});
export type Prompt = v.InferOutput<typeof PromptSchema>;

/** Strong declension in the nominative: blauer Hund, blaue Katze, blaues Haus. */
const ENDINGS = { m: 'er', f: 'e', n: 'es' };

export function randomPrompt(random: Random): Prompt {
  const indexOf = (list: readonly unknown[]): number => random.int(0, list.length - 1);
  return {
    prefix: random.chance(0.7) ? indexOf(PREFIXES) : null,
    subject: indexOf(SPRITES),
    suffix: random.chance(0.5) ? indexOf(SUFFIXES) : null,
  };
}

export function promptText({ prefix, subject, suffix }: Prompt): Localised {
  const { name, gender } = SPRITES[subject]!;
  const inLanguage = (language: Language, ending: string): string =>
    [
      prefix !== null && PREFIXES[prefix]![language] + ending,
      name[language],
      suffix !== null && SUFFIXES[suffix]![language],
    ]
      .filter(Boolean)
      .join(' ');
  return { en: inLanguage('en', ''), de: inLanguage('de', ENDINGS[gender]) };
}
