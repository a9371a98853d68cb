import type { SettingList, ValuesOf } from '../../engine';
import { memoriseSeconds, strict } from '../../kit/copying/settings';
import { drawSeconds, resultSeconds, seconds } from '../../kit/phases/settings';

export const SETTINGS = {
  memoriseSeconds,
  drawSeconds: drawSeconds(30),
  resultSeconds: resultSeconds(10),
  rematchSeconds: seconds(15, 5, 60),
  strict,
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof SETTINGS>;
