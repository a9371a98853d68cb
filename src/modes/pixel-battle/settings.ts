import type { SettingList, ValuesOf } from '../../engine';
import { canvasSetting } from '../../kit/drawing/size';
import { drawSeconds, resultSeconds, seconds } from '../../kit/phases/settings';
import { promptSettings } from '../../kit/prompts';

export const settings = {
  listWords: { kind: 'number', default: 5, min: 0, max: 10 },
  prompts: { kind: 'number', default: 1, min: 1, max: 10 },
  drawSeconds: drawSeconds(30),
  canvasSize: canvasSetting('small'),
  ...promptSettings,
  voteSeconds: seconds(5, 3, 60),
  maxRounds: { kind: 'number', default: 7, min: 1, max: 7 },
  finaleSeconds: seconds(15, 5, 60),
  countdownSeconds: seconds(5, 1, 10),
  resultsSeconds: resultSeconds(15),
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
