import type { SettingList, ValuesOf } from '../../engine';
import {
  drawSeconds,
  memoriseSeconds,
  resultSeconds,
  seconds,
  strict,
} from '../../kit/copying/settings';

export const SETTINGS = {
  originalSeconds: seconds(
    { en: 'Time for your own picture', de: 'Zeit für das eigene Bild' },
    30,
    5,
    180,
  ),
  memoriseSeconds,
  drawSeconds: drawSeconds(25),
  resultSeconds: resultSeconds(8),
  winnerSeconds: seconds(
    { en: 'Time for the final ranking', de: 'Zeit für den Endstand' },
    15,
    5,
    120,
  ),
  strict,
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof SETTINGS>;
