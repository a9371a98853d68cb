import type { SettingList, ValuesOf } from '../../engine';
import { canvasSetting } from '../../kit/drawing/size';
import { drawSeconds, resultSeconds, seconds } from '../../kit/copying/settings';
import { promptSettings } from '../../kit/prompts';

export const settings = {
  rounds: {
    kind: 'choice',
    label: { en: 'Pictures each', de: 'Bilder pro Person' },
    hint: {
      en: 'Auto is two for up to 5 players, and one for more.',
      de: 'Auto heißt: zwei bei bis zu 5 Leuten, sonst eins.',
    },
    default: 'auto',
    options: [
      { value: 'auto', label: { en: 'Auto', de: 'Auto' } },
      { value: '1', label: { en: '1', de: '1' } },
      { value: '2', label: { en: '2', de: '2' } },
      { value: '3', label: { en: '3', de: '3' } },
    ],
  },
  ...promptSettings,
  canvas: canvasSetting('large'),
  drawSeconds: drawSeconds(90),
  writeSeconds: seconds({ en: 'Time to invent a title', de: 'Zeit zum Erfinden' }, 45, 10, 300),
  pickSeconds: seconds({ en: 'Time to pick', de: 'Zeit zum Wählen' }, 30, 5, 120),
  resultsSeconds: resultSeconds(30),
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
