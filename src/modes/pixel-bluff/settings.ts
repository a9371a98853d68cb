import type { SettingList, ValuesOf } from '../../engine';
import { canvasSetting } from '../../kit/drawing/size';
import { drawSeconds, resultSeconds, seconds, writeSeconds } from '../../kit/phases/settings';
import { promptSettings } from '../../kit/prompts';
import { writingSettings } from '../../kit/writing';

export const settings = {
  ...writingSettings,
  rounds: { kind: 'choice', default: 'auto', options: ['auto', '1', '2', '3'] },
  ...promptSettings,
  canvas: canvasSetting('large'),
  drawSeconds: drawSeconds(90),
  writeSeconds: writeSeconds(45),
  pickSeconds: seconds(30, 5, 120),
  resultsSeconds: resultSeconds(30),
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
