import type { Localised, SettingList, ValuesOf } from '../../engine';
import { drawSeconds, memoriseSeconds, strict } from '../../kit/copying/settings';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Record<Level, Localised> = {
  easy: { en: 'Easy', de: 'Leicht' },
  normal: { en: 'Normal', de: 'Normal' },
  hard: { en: 'Hard', de: 'Schwer' },
};

export const SETTINGS = {
  level: {
    kind: 'choice',
    default: 'easy',
    label: { en: 'Pictures', de: 'Bilder' },
    options: LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] })),
  },
  memoriseSeconds,
  drawSeconds: drawSeconds(30),
  strict,
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof SETTINGS>;
