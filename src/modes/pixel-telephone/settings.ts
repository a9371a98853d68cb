import type { SettingList, ValuesOf } from '../../engine';
import { canvasSetting } from '../../kit/drawing/size';
import { drawSeconds, resultSeconds, seconds, writeSeconds } from '../../kit/phases/settings';
import { writingSettings } from '../../kit/writing';

export const settings = {
  ...writingSettings,
  longestChain: { kind: 'number', default: 7, min: 3, max: 20 },
  canvas: canvasSetting('large'),
  drawSeconds: drawSeconds(90),
  writeSeconds: writeSeconds(45),
  pace: { kind: 'choice', default: 'timer', options: ['timer', 'owner'] },
  stepSeconds: seconds(4, 2, 30),
  resultsSeconds: resultSeconds(45),
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
