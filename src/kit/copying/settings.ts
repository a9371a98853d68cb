import * as v from 'valibot';
import type { NumberSetting, ToggleSetting } from '../../engine';

export const seconds = (value: number, min: number, max: number): NumberSetting => ({
  kind: 'number',
  unit: 'seconds',
  default: value,
  min,
  max,
});

export const memoriseSeconds = seconds(5, 2, 30);

export const drawSeconds = (value: number): NumberSetting => seconds(value, 5, 600);

export const resultSeconds = (value: number): NumberSetting => seconds(value, 2, 60);

export const strict: ToggleSetting = { kind: 'toggle', default: false };

/** The schema entries of the settings that every CopyCat mode keeps in its state. */
export const ROUND_SETTINGS = {
  memoriseSeconds: v.number(),
  drawSeconds: v.number(),
  resultSeconds: v.number(),
  strict: v.boolean(),
};
