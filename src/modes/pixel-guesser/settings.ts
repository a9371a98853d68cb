import type { SettingList, ValuesOf } from '../../engine';
import { canvasSetting } from '../../kit/drawing/size';
import { drawSeconds, resultSeconds, seconds } from '../../kit/phases/settings';
import { DIFFICULTIES, THEMES } from '../../pixels/words';

export const settings = {
  laps: { kind: 'number', default: 1, min: 1, max: 5 },
  theme: { kind: 'choice', default: 'all', options: ['all', ...THEMES] },
  difficulty: { kind: 'choice', default: 'mixed', options: ['mixed', ...DIFFICULTIES] },
  drawSeconds: drawSeconds(45),
  canvasSize: canvasSetting('small'),
  hints: { kind: 'toggle', default: true },
  customOnly: { kind: 'toggle', default: false },
  chooseSeconds: seconds(10, 3, 60),
  countdownSeconds: seconds(3, 1, 10),
  revealSeconds: seconds(5, 2, 30),
  resultsSeconds: resultSeconds(15),
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
