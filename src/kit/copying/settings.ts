import * as v from 'valibot';
import type { Localised, NumberSetting, ToggleSetting } from '../../engine';

export const seconds = (
  label: Localised,
  value: number,
  min: number,
  max: number,
): NumberSetting => ({
  kind: 'number',
  unit: 'seconds',
  label,
  default: value,
  min,
  max,
});

export const memoriseSeconds = seconds({ en: 'Time to memorise', de: 'Zeit zum Merken' }, 5, 2, 30);

export const drawSeconds = (value: number): NumberSetting =>
  seconds({ en: 'Time to draw', de: 'Zeit zum Zeichnen' }, value, 5, 600);

export const resultSeconds = (value: number): NumberSetting =>
  seconds({ en: 'Time for the result', de: 'Zeit für das Ergebnis' }, value, 2, 60);

export const strict: ToggleSetting = {
  kind: 'toggle',
  default: false,
  label: { en: 'Strict scoring', de: 'Strenge Wertung' },
  hint: {
    en: 'Only cells painted in either picture count.',
    de: 'Nur Felder, die in einem der Bilder bemalt sind, zählen.',
  },
};

/** The schema entries of the settings that every CopyCat mode keeps in its state. */
export const ROUND_SETTINGS = {
  memoriseSeconds: v.number(),
  drawSeconds: v.number(),
  resultSeconds: v.number(),
  strict: v.boolean(),
};
