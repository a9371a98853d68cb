import type { SettingList, ValuesOf } from '../../engine';
import { canvasSetting } from '../../kit/drawing/size';
import { drawSeconds, resultSeconds, seconds } from '../../kit/copying/settings';
import { promptSettings } from '../../kit/prompts';

export const settings = {
  prompts: {
    kind: 'number',
    label: { en: 'Prompts', de: 'Motive' },
    hint: {
      en: 'With several, each place earns points.',
      de: 'Bei mehreren gibt es für jeden Platz Punkte.',
    },
    default: 1,
    min: 1,
    max: 10,
  },
  drawSeconds: drawSeconds(30),
  canvasSize: canvasSetting('small'),
  ...promptSettings,
  voteSeconds: seconds({ en: 'Time per vote', de: 'Zeit pro Duell' }, 5, 3, 60),
  maxRounds: {
    kind: 'number',
    label: { en: 'Voting rounds, at most', de: 'Duellrunden, höchstens' },
    hint: { en: 'Small groups play fewer.', de: 'Kleine Gruppen spielen weniger.' },
    default: 7,
    min: 1,
    max: 7,
  },
  finaleSeconds: seconds({ en: 'Finale', de: 'Finale' }, 15, 5, 60),
  countdownSeconds: seconds({ en: 'Countdown', de: 'Countdown' }, 5, 1, 10),
  resultsSeconds: resultSeconds(15),
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
