import type { SettingList, ValuesOf } from '../../engine';

export const MAX_ROUNDS = 50;

export const settings = {
  order: { kind: 'choice', default: 'fair', options: ['fair', 'classic'] },
  figures: { kind: 'choice', default: 'balanced', options: ['balanced', 'original'] },
  spinSeconds: { kind: 'number', default: 60, min: 10, max: 300, step: 5, unit: 'seconds' },
  pickSeconds: { kind: 'number', default: 90, min: 10, max: 300, step: 5, unit: 'seconds' },
  rounds: { kind: 'number', default: MAX_ROUNDS, min: 1, max: MAX_ROUNDS },
} as const satisfies SettingList;

export type Settings = ValuesOf<typeof settings>;
