import type { SettingList, ValuesOf } from '../../engine';
import { canvasSetting } from '../../kit/drawing/size';
import { drawSeconds, resultSeconds, seconds } from '../../kit/copying/settings';

export const settings = {
  longestChain: {
    kind: 'number',
    label: { en: 'Steps in a chain, at most', de: 'Schritte pro Kette, höchstens' },
    hint: { en: 'Never more than there are players.', de: 'Nie mehr, als Leute mitspielen.' },
    default: 7,
    min: 3,
    max: 20,
  },
  canvas: canvasSetting('large'),
  drawSeconds: drawSeconds(90),
  writeSeconds: seconds({ en: 'Time to write', de: 'Zeit zum Schreiben' }, 45, 10, 300),
  pace: {
    kind: 'choice',
    label: { en: 'The reveal moves on', de: 'Die Auflösung geht weiter' },
    default: 'timer',
    options: [
      { value: 'timer', label: { en: 'By itself', de: 'Von selbst' } },
      { value: 'owner', label: { en: 'When I tap', de: 'Wenn ich tippe' } },
    ],
  },
  stepSeconds: seconds(
    { en: 'Time per revealed step', de: 'Zeit pro gezeigtem Schritt' },
    4,
    2,
    30,
  ),
  resultsSeconds: resultSeconds(45),
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
