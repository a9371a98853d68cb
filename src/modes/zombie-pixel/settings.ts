import type { SettingList, ValuesOf } from '../../engine';

export const SETTINGS = {
  lanternNight: { kind: 'toggle', default: false },
  arena: {
    kind: 'choice',
    onlyWith: 'lanternNight',
    default: 'any',
    options: ['any', 'graveyard', 'maze', 'marsh'],
  },
  players: { kind: 'number', default: 100, min: 2, max: 100 },
  personFirst: { kind: 'toggle', default: false },
  roundSeconds: { kind: 'number', unit: 'seconds', default: 90, min: 5, max: 300, step: 5 },
  countdownSeconds: { kind: 'number', unit: 'seconds', default: 3, min: 1, max: 15 },
  resultsSeconds: { kind: 'number', unit: 'seconds', default: 10, min: 3, max: 60 },
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof SETTINGS>;
