// The settings that say how long phases last.
import type { NumberSetting } from '../../engine';

export const seconds = (value: number, min: number, max: number): NumberSetting => ({
  kind: 'number',
  unit: 'seconds',
  default: value,
  min,
  max,
});

export const drawSeconds = (value: number): NumberSetting => seconds(value, 5, 600);
export const writeSeconds = (value: number): NumberSetting => seconds(value, 10, 300);
export const resultSeconds = (value: number): NumberSetting => seconds(value, 2, 60);
