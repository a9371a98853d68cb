// The words that can be drawn, by theme and difficulty.
import type { Phrase } from '../engine';
import { PACKS } from './packs';
import { spriteById, type Sprite } from './sprites';

export type Theme = keyof typeof PACKS;
export const THEMES = Object.keys(PACKS) as Theme[];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface DrawableWord {
  /** Its phrase's id, which is also what `ctx.deal` takes. */
  id: string;
  theme: Theme;
  difficulty: Difficulty;
  /** Bots can draw only the words that have one. */
  sprite: Sprite | undefined;
}

export const WORDS: readonly DrawableWord[] = THEMES.flatMap((theme) =>
  DIFFICULTIES.flatMap((difficulty, level) =>
    (PACKS[theme][level]!.match(/\S+/g) ?? []).map((key) => {
      const sprite = spriteById(key);
      return { id: `${sprite ? 'sprite' : 'word'}:${key}`, theme, difficulty, sprite };
    }),
  ),
);

const BY_ID = new Map(WORDS.map((word) => [word.id, word]));

export const wordById = (id: string): DrawableWord | undefined => BY_ID.get(id);

/** Undefined for what people wrote. */
export const builtInWord = (name: Phrase): DrawableWord | undefined =>
  'id' in name ? wordById(name.id) : undefined;

export const themePhrase = (theme: Theme): Phrase => ({ id: `theme:${theme}` });
