import * as v from 'valibot';
import type { ToggleSetting } from '../../engine';
import { seconds } from '../phases/settings';

export const memoriseSeconds = seconds(5, 2, 30);

export const strict: ToggleSetting = { kind: 'toggle', default: false };

/** The schema entries of the settings that every CopyCat mode keeps in its state. */
export const ROUND_SETTINGS = {
  memoriseSeconds: v.number(),
  drawSeconds: v.number(),
  resultSeconds: v.number(),
  strict: v.boolean(),
};
