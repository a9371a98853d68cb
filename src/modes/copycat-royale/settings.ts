import type { SettingList, ValuesOf } from '../../engine';
import { memoriseSeconds, strict } from '../../kit/copying/settings';
import { drawSeconds, resultSeconds, seconds } from '../../kit/phases/settings';

export const SETTINGS = {
  originalSeconds: seconds(30, 5, 180),
  memoriseSeconds,
  drawSeconds: drawSeconds(25),
  resultSeconds: resultSeconds(8),
  winnerSeconds: seconds(15, 5, 120),
  strict,
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof SETTINGS>;
