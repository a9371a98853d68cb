import type { SettingList, ValuesOf } from '../../engine';

export const MAX_ROUNDS = 50;

export const settings = {
  order: {
    kind: 'choice',
    default: 'fair',
    label: { en: 'Order of play', de: 'Reihenfolge' },
    hint: {
      en: 'Fair: both sides take each step together. Classic: one side, drawn by lot, goes first all game.',
      de: 'Fair: Beide machen jeden Schritt gemeinsam. Klassisch: Eine ausgeloste Seite ist immer zuerst dran.',
    },
    options: [
      { value: 'fair', label: { en: 'Fair', de: 'Fair' } },
      { value: 'classic', label: { en: 'Classic', de: 'Klassisch' } },
    ],
  },
  figures: {
    kind: 'choice',
    default: 'balanced',
    label: { en: 'Heroes’ strength', de: 'Stärke der Helden' },
    hint: {
      en: 'Balanced: every pair of heroes has a fair chance. Original: the Priest and the Engineer are weaker.',
      de: 'Ausgewogen: Jedes Heldenpaar hat faire Chancen. Original: Priesterin und Tüftler sind schwächer.',
    },
    options: [
      { value: 'balanced', label: { en: 'Balanced', de: 'Ausgewogen' } },
      { value: 'original', label: { en: 'Original', de: 'Original' } },
    ],
  },
  spinSeconds: {
    kind: 'number',
    default: 60,
    min: 10,
    max: 300,
    step: 5,
    unit: 'seconds',
    label: { en: 'Time to spin', de: 'Zeit zum Drehen' },
  },
  pickSeconds: {
    kind: 'number',
    default: 90,
    min: 10,
    max: 300,
    step: 5,
    unit: 'seconds',
    label: { en: 'Time to pick heroes', de: 'Zeit für die Heldenwahl' },
  },
  rounds: {
    kind: 'number',
    default: MAX_ROUNDS,
    min: 1,
    max: MAX_ROUNDS,
    label: { en: 'Round limit', de: 'Rundenlimit' },
    hint: { en: 'After it, the higher crown wins.', de: 'Danach gewinnt die stärkere Krone.' },
  },
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
