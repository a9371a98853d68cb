import type { SettingList, ValuesOf } from '../../engine';
import { memoriseSeconds, strict } from '../../kit/copying/settings';
import { drawSeconds } from '../../kit/phases/settings';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const SETTINGS = {
  level: { kind: 'choice', default: 'easy', options: LEVELS },
  memoriseSeconds,
  drawSeconds: drawSeconds(30),
  strict,
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof SETTINGS>;
