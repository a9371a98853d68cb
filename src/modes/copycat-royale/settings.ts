import type { SettingList, ValuesOf } from '../../engine';
import {
  drawSeconds,
  memoriseSeconds,
  resultSeconds,
  seconds,
  strict,
} from '../../kit/copying/settings';

export const SETTINGS = {
  originalSeconds: seconds(30, 5, 180),
  memoriseSeconds,
  drawSeconds: drawSeconds(25),
  resultSeconds: resultSeconds(8),
  winnerSeconds: seconds(15, 5, 120),
  strict,
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof SETTINGS>;
