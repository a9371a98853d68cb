// Prompts such as "red cat on fire": a sprite, with words before and after it or without.
import type { Phrase, Random } from '../engine';
import { SPRITES } from './sprites';

/** The ids of the three parts. Their words are in `phrases/`. */
export interface Prompt {
  prefix: string | null;
  subject: string;
  suffix: string | null;
}

/** The palette index that a prefix names or suggests. */
// prettier-ignore
export const PREFIX_COLOURS: Record<string, number> = {
  red: 5, blue: 12, green: 9, yellow: 8, pink: 14, purple: 13, golden: 7, silver: 3, frozen: 11,
  poisonous: 9, rusty: 15, glowing: 8, angry: 5, magic: 13, spooky: 4,
};

// Add new ones at the ends, since saves of Pixel Battle's version 2 name them by their positions.
// prettier-ignore
export const PREFIXES = [
  'red', 'blue', 'green', 'yellow', 'pink', 'purple', 'golden', 'silver', 'frozen', 'poisonous',
  'rusty', 'glowing', 'angry', 'magic', 'spooky', 'tiny', 'giant', 'happy', 'sad', 'sleepy',
  'evil', 'cute', 'royal', 'flying', 'dancing', 'melting', 'broken', 'striped', 'spotted',
  'colourful', 'square', 'ancient', 'hungry', 'spiky',
];
// prettier-ignore
export const SUFFIXES = [
  'on-fire', 'in-space', 'under-water', 'in-the-rain', 'in-the-snow', 'at-night', 'at-sunset',
  'on-the-beach', 'in-the-desert', 'in-the-forest', 'on-the-moon', 'on-a-cloud', 'in-a-box',
  'in-a-cage', 'in-a-bubble', 'in-a-storm', 'in-a-cave', 'in-the-bath', 'at-a-party',
  'on-a-plate', 'on-wheels', 'on-a-skateboard', 'with-a-hat', 'with-a-crown', 'with-wings',
  'with-horns', 'with-sunglasses', 'with-a-moustache', 'with-a-halo', 'with-laser-eyes',
  'made-of-candy', 'upside-down',
];

export const randomPrompt = (random: Random, subject = random.pick(SPRITES)): Prompt => ({
  prefix: random.chance(0.7) ? random.pick(PREFIXES) : null,
  subject: subject.id,
  suffix: random.chance(0.5) ? random.pick(SUFFIXES) : null,
});

export const promptPhrase = ({ prefix, subject, suffix }: Prompt): Phrase => ({
  id: `prompt:${prefix ?? ''}:${subject}:${suffix ?? ''}`,
});

/** Reads the id that `promptPhrase` gives. */
export function promptWithId(id: string): Prompt {
  const [, prefix, subject = '', suffix] = id.split(':');
  return { prefix: prefix || null, subject, suffix: suffix || null };
}
