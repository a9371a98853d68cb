import type { SettingList, ValuesOf } from '../../engine';
import { canvasSetting } from '../../kit/drawing/size';
import { drawSeconds, resultSeconds, seconds } from '../../kit/copying/settings';

export const settings = {
  laps: {
    kind: 'number',
    label: { en: 'Turns for each player', de: 'Runden pro Person' },
    default: 1,
    min: 1,
    max: 5,
  },
  drawSeconds: drawSeconds(45),
  canvasSize: canvasSetting('small'),
  hints: {
    kind: 'toggle',
    label: { en: 'Letter hints', de: 'Buchstaben als Tipp' },
    default: true,
  },
  customOnly: {
    kind: 'toggle',
    label: { en: 'Only your own words', de: 'Nur eigene Wörter' },
    hint: {
      en: 'Otherwise they are mixed with ours. Bots draw and guess only ours.',
      de: 'Sonst werden sie mit unseren gemischt. Bots malen und erraten nur unsere.',
    },
    default: false,
  },
  chooseSeconds: seconds({ en: 'Time to pick a word', de: 'Zeit für die Wortwahl' }, 10, 3, 60),
  countdownSeconds: seconds({ en: 'Countdown', de: 'Countdown' }, 3, 1, 10),
  revealSeconds: seconds({ en: 'Time for the answer', de: 'Zeit für die Auflösung' }, 5, 2, 30),
  resultsSeconds: resultSeconds(15),
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
